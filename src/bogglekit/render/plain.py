"""Results as plain text, for pipes and files."""

from collections.abc import Iterator

from bogglekit.solution import Solution
from bogglekit.support.messages import printable


def word_lines(solution: Solution) -> Iterator[str]:
    """A word a line, so that lines can be counted. Several spellings of one share its line."""
    for spellings in solution.all_spellings():
        yield printable(" ".join(spellings)) + "\n"
