"""Boards that the rules can read, but perhaps not as they were meant. Each doubt is a clause."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from bogglekit.formats.board_lines import Line
from bogglekit.formats.tiles import Rows
from bogglekit.support.messages import quoted


def doubts(lines: list[Line], rows: Rows, tiles: Iterable[str]) -> Iterator[str]:
    """`tiles` are the distinct ones."""
    height, width = len(rows), len(rows[0])
    if has_empty_fields(lines):
        yield "empty fields were passed over, so write * for a hole"
    longest = max(tiles, key=len)
    if len(longest) > 2 and (line := next((n for n in lines if longest in n.tokens), None)):
        yield f"{quoted(longest)} on line {line.number} was read as one tile"
    if height > width > 1 and len(lines) == height:
        seams = [at for at, (a, b) in enumerate(pairwise(lines), 1) if b.number > a.number + 1]
        if seams == list(range(width, height, width)):
            yield f"its squares were joined into one {height}x{width} board"
        elif height == width + 1 and lines[0].text.startswith("#"):
            yield f"{quoted(lines[0].text)} was read as a row, not as a comment"
    if width > 2 and width % 2 and all(set(row[1::2]) == {"-"} for row in rows):
        yield "each - was read as a hole, not as a separator"


def has_empty_fields(lines: list[Line]) -> bool:
    """An empty cell of a spreadsheet may have been meant as a hole, and it shifts its row."""
    for separator in ",;\t":
        if all(separator in line.text for line in lines):
            gaps = {tuple(not field for field in line.text.split(separator)) for line in lines}
            if any(True in row[1:-1] for row in gaps) and len(gaps) > 1:
                return True
    return False
