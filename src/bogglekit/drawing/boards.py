"""Pictures of a grid of tiles, for files, notebooks and puzzle sheets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bogglekit.drawing.pages import GREY, INK, WHITE, Box, Label, Line, Mark, Page, wrap_text
from bogglekit.drawing.svg import to_svg
from bogglekit.geometry import Cell, Shape, describe
from bogglekit.language import Language
from bogglekit.support.messages import printable
from bogglekit.tiles import HOLE, Bonuses

_PITCH = 16.0  # millimetres from one tile to the next
_MARGIN = 5.0
_MAX_SIDE = 100
_MAX_NOTEBOOK_SIDE = 20
_MAX_LABEL_LENGTH = 8
_PATH_COLOUR = "#6fd0a0"
_PATH_FILL = "#e3f7ec"
_START_FILL = "#a9e6c7"
_UNSURE_FILL = "#ffe6a8"
_BONUS_COLOURS = {"DL": "#1d6fb8", "TL": "#1c7c45", "DW": "#b45f06", "TW": "#c0262d"}

_Point = tuple[float, float]


class Picture(NamedTuple):
    """What to draw: rows of lower-case tiles, with any bonuses, path and captions."""

    rows: Sequence[Sequence[str]]
    bonuses: Bonuses | None = None
    language: Language | None = None  # for the capitals
    path: Sequence[Cell] = ()
    captions: Sequence[str] = ()
    lower_case: bool = False
    unsure: Sequence[Cell] = ()  # the tiles whose reading from a photo is in doubt

    @property
    def shape(self) -> Shape:
        return len(self.rows), len(self.rows[0])


def board_marks(
    picture: Picture, corner: _Point, pitch: float, window: tuple[range, range] | None = None
) -> Iterator[Mark]:
    """Yield the tiles, then the path over them, and then the letters over that."""
    rows, columns = window or map(range, picture.shape)
    side = 0.9 * pitch
    centres = {
        (r, c): (
            corner[0] + (c - columns[0] + 0.5) * pitch,
            corner[1] + (r - rows[0] + 0.5) * pitch,
        )
        for r in rows
        for c in columns
        if picture.rows[r][c] != HOLE or (r, c) in picture.unsure
    }
    steps = {cell: number for number, cell in enumerate(picture.path, 1)}
    for cell, (x, y) in centres.items():
        fill = _UNSURE_FILL if cell in picture.unsure else WHITE
        if cell in steps:
            fill = _START_FILL if steps[cell] == 1 else _PATH_FILL
        yield Box(x - side / 2, y - side / 2, side, side, fill, INK, 0.14 * pitch, 0.022 * pitch)
    for segment in _visible_segments(picture.path, centres):
        yield Line(segment, _PATH_COLOUR, 0.16 * pitch)
    for (r, c), (x, y) in centres.items():
        text = label(picture.rows[r][c], picture.language, lower_case=picture.lower_case)
        letters = Label(x, y, text, 0.52 * pitch, True, INK, "middle").shrunk_to_fit(0.76 * pitch)
        yield letters._replace(y=y + (0.3 if picture.lower_case else 0.365) * letters.size)
        if (r, c) in steps:
            yield Label(x - 0.37 * pitch, y - 0.25 * pitch, str(steps[r, c]), 0.15 * pitch)
        if (r, c) in picture.unsure:
            yield Label(x + 0.38 * pitch, y - 0.22 * pitch, "?", 0.22 * pitch, True, INK, "end")
        if picture.bonuses and (bonus := picture.bonuses[r][c]) in _BONUS_COLOURS:
            at = x + 0.39 * pitch, y + 0.38 * pitch
            yield Label(*at, bonus, 0.16 * pitch, True, _BONUS_COLOURS[bonus], "end")


def _visible_segments(path: Sequence[Cell], centres: dict[Cell, _Point]) -> list[list[_Point]]:
    """Return the parts of the path that lie inside the window, as lists of points."""
    segments: list[list[_Point]] = [[]]
    for cell in path:
        if cell in centres:
            segments[-1].append(centres[cell])
        else:
            segments.append([])
    return [segment for segment in segments if len(segment) > 1]


def board_page(picture: Picture, max_side: int = _MAX_SIDE) -> Page:
    """Return a page with the board above its captions. A large board is cropped to the path."""
    rows = window(picture.shape[0], max_side, [row for row, _ in picture.path])
    columns = window(picture.shape[1], max_side, [column for _, column in picture.path])
    captions = list(picture.captions)
    if part := describe_window(picture.shape, rows, columns):
        captions.append(part)
    pitch = max(_PITCH / 2, min(_PITCH, 160 / max(len(rows), len(columns))))
    width = 2 * _MARGIN + max(len(columns) * pitch, 50 if captions else 0)
    corner = (width - len(columns) * pitch) / 2, _MARGIN
    marks = list(board_marks(picture, corner, pitch, (rows, columns)))
    y = _MARGIN + len(rows) * pitch
    for number, caption in enumerate(captions):
        y += 6.5
        size, colour = (3.4, GREY) if number > 0 else (4.2, INK)
        label = Label(width / 2, y, caption, size, number == 0, colour, "middle")
        marks.append(label.shrunk_to_fit(width - 2 * _MARGIN))
    return Page(width, y + _MARGIN, marks)


def notebook_svg(picture: Picture, title: str, side_text: str = "") -> str:
    """Return the picture as SVG for a notebook, with any text in a column beside it."""
    width, height, marks = board_page(picture, _MAX_NOTEBOOK_SIDE)
    if side_text:
        y = _MARGIN
        for line in wrap_text(side_text, 3.6, 100):
            y += 5.4
            marks.append(Label(width, y, line, 3.6).shrunk_to_fit(100))
        width, height = width + 105, max(height, y + _MARGIN)
    return to_svg([Page(width, height, marks)], title)


def label(tile: str, language: Language | None = None, *, lower_case: bool = False) -> str:
    """Return the text to draw for a lower-case tile: capitalised, and cut short if it is long."""
    if tile == HOLE:
        return "·"
    # A letter that shares its capital with another (ß, ı, ς) stays as it is.
    capital = tile[0].upper() if tile[0].upper().lower() == tile[0] else tile[0]
    capitals = {lower: upper for upper, lower in language.lower_case} if language else {}
    text = printable(tile if lower_case else capitals.get(tile[0], capital) + tile[1:])
    return text if len(text) <= _MAX_LABEL_LENGTH else text[: _MAX_LABEL_LENGTH - 1] + "…"


def window(size: int, max_size: int, wanted: Sequence[int]) -> range:
    """Return at most `max_size` of `size` rows or columns, centred on those that are wanted."""
    middle = (min(wanted) + max(wanted) + 1) // 2 if wanted else 0
    start = max(0, min(middle - max_size // 2, size - max_size))
    return range(start, min(size, start + max_size))


def describe_window(shape: Shape, rows: range, columns: range) -> str | None:
    """Return a caption that says which part of the board is shown, or None if all of it is."""
    if (len(rows), len(columns)) == shape:
        return None
    return f"rows {rows[0]}-{rows[-1]}, columns {columns[0]}-{columns[-1]} of {describe(shape)}"
