"""What `lab3` writes, and so what a student's program must."""

from collections.abc import Iterable, Iterator

from bogglekit.solution import Solution


def lab3_lines(rows: Iterable[Iterable[str]], solution: Solution) -> Iterator[str]:
    """The board's rows, a blank line, and the sorted words."""
    for row in rows:
        yield " ".join(row) + "\n"
    yield "\n"
    for word in sorted(spellings[0] for spellings in solution.all_spellings()):
        yield word + "\n"
