"""Takes the tiles out of a board that is drawn in a box, as our own terminal output is."""

import re

from bogglekit.formats.board_checks import several_boards_error
from bogglekit.support.messages import counted, quoted
from bogglekit.support.notes import note
from bogglekit.tiles import has_letter

_DRAWING = "[\u2500-\u257f\u2190-\u2199\u25b8\u25c2]"  # lines, and the arrows of a path
_WALL = "[│┃║]"
_BOTTOM_CORNER = "[╰└┗╚╘╙]"  # on the left
_BONUS = " ([dt][lw])(?= )"  # in lower case, after a tile that is drawn with a capital


def without_drawing(text: str, name: str) -> str:
    """Return the text with spaces for a box's lines, and without anything outside the box.

    Tiles keep their lines and columns. Bonuses that are drawn beside them become a second grid.
    """
    if text.isascii() or not re.search(_DRAWING, text):
        return text
    lines = text.split("\n")
    if re.search(_BOTTOM_CORNER, text) and re.search(_WALL, text):
        _check_one_box(lines, name)
        lines, outside = map(list, zip(*map(_inside_and_outside, lines), strict=True))
        if remarks := list(filter(has_letter, outside)):
            skipped = counted(len(remarks), "line")
            note(f"{name}: skipped {skipped} outside the box ({quoted(remarks[0].strip())})")
    text = re.sub(_DRAWING, " ", re.sub(_WALL, "|", "\n".join(lines)))
    tiles = re.sub(_BONUS, "   ", text)
    if tiles == text or any(tile.islower() and tile.isascii() for tile in tiles.split()):
        return text
    grid = re.sub(rf"\S+(?:{_BONUS})?", lambda match: match[1] or "-", text.replace("|", " "))
    return tiles + "\n\n" + "\n".join(filter(str.strip, grid.split("\n")))


def _inside_and_outside(line: str) -> tuple[str, str]:
    """Part a line at its first and last walls. With one wall, the right one is taken to be lost."""
    if not (walls := [match.start() for match in re.finditer(_WALL, line)]):
        return "", line
    end = walls[-1] + 1 if len(walls) > 1 else len(line)
    return " " * walls[0] + line[walls[0] : end], line[: walls[0]] + line[end:]


def _check_one_box(lines: list[str], name: str) -> None:
    """Raise `BoggleError` if several boxes hold several rows. A box for each tile is one board."""
    boards = rows = 0
    for line in lines:
        if corners := len(re.findall(_BOTTOM_CORNER, line)):
            boards, rows = boards + (corners if rows > 1 else 0), 0
        elif has_letter(_inside_and_outside(line)[0]):
            rows += 1
    if boards > 1:
        raise several_boards_error(name, boards)
