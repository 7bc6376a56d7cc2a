"""The results of `make` as JSON. `sheets/` draws them as pages."""

from bogglekit.documents import Document, scored_board_document
from bogglekit.puzzles.making import Made


def puzzles_document(made: Made) -> Document:
    boards = [
        scored_board_document(solution.board, solution.score, len(solution.words))
        | ({"included": hidden} if hidden else {})
        for solution, hidden in zip(made.solutions, made.hidden, strict=True)
    ]
    return {"seed": made.seed, "boards": boards}
