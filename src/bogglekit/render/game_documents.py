"""A round of the game, as JSON."""

from bogglekit.game.rounds import Summary
from bogglekit.render.solver import Document, board_document, word_documents


def summary_document(summary: Summary) -> Document:
    solution, computer = summary.solution, set(summary.computer_words)

    def words(some: tuple[str, ...]) -> list[Document]:
        return [
            each | {"common": each["word"] in summary.common, "computer": each["word"] in computer}
            for each in word_documents(solution, some)
        ]

    return {
        **board_document(solution.board),
        "result": summary.result,
        "score": summary.score,
        "computer_score": summary.computer_score,
        "possible": solution.score,
        "share": summary.share,
        "level": summary.level,
        "hints": summary.hints,
        "found": words(summary.found),
        "missed": words(summary.missed),
    }
