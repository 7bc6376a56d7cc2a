"""The errors for tiles that do not make one board."""

from collections import Counter
from collections.abc import Sequence
from math import isqrt

from bogglekit.errors import AdviceError, BoggleError
from bogglekit.formats.board_lines import Line, Row
from bogglekit.support.messages import counted, listed, quoted

_MAX_NAMED_ROWS = 3


def several_boards_error(name: str, count: int) -> BoggleError:
    return AdviceError(
        f"{name} has {count:,} boards: give one at a time",
        "`boggle score --batch` takes many, each on a line",
    )


def wrong_count_error(name: str, size: Sequence[int], count: int) -> BoggleError:
    needed = counted(size[0] * size[1], "tile")
    return BoggleError(
        f"{name} announces {size[0]}x{size[1]}, which is {needed}, but has {count:,}"
    )


def unequal_rows_error(bad_rows: list[tuple[Row, int]], width: int, name: str) -> BoggleError:
    """Return the error for some rows, each given with its length, that are not of this width."""
    if width == 0:
        return BoggleError(f"{name} is empty")
    faults = [
        f"{row.place} has {counted(length, 'tile')} ({quoted(' '.join(row.tokens))})"
        for row, length in bad_rows[:_MAX_NAMED_ROWS]
    ]
    problem = f"the rows of {name} are not equally long: {listed(faults)} where others have {width}"
    if len(bad_rows[0][0].tokens) > 1:
        problem += "; a space is not a hole, but * is, and two letters are one tile only as [th]"
    return BoggleError(problem)


def line_break_error(line: Line, name: str) -> BoggleError:
    """Return the error for rows that are parted both by slashes and by line breaks."""
    return AdviceError(
        f"{name} has both a / and a line break between tiles (line {line.number} is "
        f"{quoted(line.text.lower())}): if it is one board, use only one of them, and if it has a "
        "board on each line or a choice of letters, give one at a time",
        "`boggle score --batch` takes many boards",
    )


def nearest_squares(count: int) -> str:
    """Return a clause that gives the square boards just below and above this many tiles."""
    side = isqrt(count)
    larger = f"{side + 1}x{side + 1} needs {(side + 1) ** 2:,}"
    return f"a {side}x{side} board needs {side**2:,} while {larger}"


def shape_error(lines: list[Line], count: int, name: str) -> BoggleError:
    """Return the error for tiles that make neither a square nor a rectangle."""
    summary = f"{name} has {counted(count, 'tile')}"
    if len(lines) == 1:
        return BoggleError(
            f"{summary}, and {nearest_squares(count)}; for another shape, join the rows with /"
        )
    widths = Counter(len(line.tokens) for line in lines)
    width = max(widths, key=lambda n: (widths[n], n == len(lines), n))
    bad = next(line for line in lines if len(line.tokens) != width)
    found = f"only {len(bad.tokens)}" if len(bad.tokens) < width else len(bad.tokens)
    needs = f"a {len(lines)}x{width} board needs {len(lines) * width:,}"
    if len(lines) * width == count or 2 * widths[width] < len(lines):
        needs = nearest_squares(count)
    return BoggleError(
        f"{summary}, and {needs}: line {bad.number} has {found} ({quoted(bad.text)})"
    )
