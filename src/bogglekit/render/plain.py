"""Results as plain text, for pipes and files."""

from collections.abc import Iterable, Iterator

from bogglekit.errors import printable
from bogglekit.solution import Solution


def word_lines(solution: Solution) -> Iterator[str]:
    """A word a line, so that lines can be counted. Several spellings of one share its line."""
    for spellings in solution.all_spellings():
        yield printable(" ".join(spellings)) + "\n"


def lab3_lines(rows: Iterable[Iterable[str]], solution: Solution) -> Iterator[str]:
    """The board's rows, a blank line, and the sorted words."""
    for row in rows:
        yield " ".join(row) + "\n"
    yield "\n"
    for word in sorted(spellings[0] for spellings in solution.all_spellings()):
        yield word + "\n"
