"""The scoring assignment's own solution, written to be read. docs/course.md walks through it."""

from collections.abc import Sequence

from bogglekit.support.word_set import WordSet

MIN_LENGTH = 4


def score_board(board: Sequence[Sequence[str]], lexicon: WordSet) -> int:
    """Return the points of the board's words. Its tiles must be in the same case as the lexicon."""
    rows, columns = len(board), len(board[0])
    marked = [[False] * columns for _ in range(rows)]
    found: set[str] = set()

    def extend(prefix: str, row: int, column: int) -> None:
        """Add a cell to the path that spells `prefix`, and find every word that starts so."""
        if not (0 <= row < rows and 0 <= column < columns) or marked[row][column]:
            return
        prefix += board[row][column]
        closest = lexicon.ceiling(prefix)
        if closest is None or not closest.startswith(prefix):
            return  # prune: no word starts with these letters
        if closest == prefix and len(prefix) >= MIN_LENGTH:
            found.add(prefix)  # a set, so that each word counts once
        marked[row][column] = True
        for next_row in (row - 1, row, row + 1):
            for next_column in (column - 1, column, column + 1):
                extend(prefix, next_row, next_column)
        marked[row][column] = False  # unmark, so that other paths can use the cell

    for row in range(rows):
        for column in range(columns):
            extend("", row, column)
    return sum(len(word) - 3 for word in found)
