"""Draws a board on a terminal, and prints reports, with rich.

All text is passed to rich as `Text`, so none is taken as markup.
"""

import os
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TextIO

from rich import box
from rich.cells import cell_len, set_cell_size
from rich.console import Console, RenderableType
from rich.panel import Panel
from rich.text import Text

from bogglekit.board import Board, Path
from bogglekit.drawing import boards
from bogglekit.geometry import Cell
from bogglekit.language import Language
from bogglekit.tiles import HOLE

_ARROWS = {
    (-1, -1): "↖", (-1, 0): "↑", (-1, 1): "↗",
    (0, -1): "←", (0, 1): "→",
    (1, -1): "↙", (1, 0): "↓", (1, 1): "↘",
}  # fmt: skip
_CROSSING = "\N{BOX DRAWINGS LIGHT DIAGONAL CROSS}"
_MAX_ROWS = 40
_BONUS_STYLES = {"DL": "blue", "TL": "green", "DW": "yellow", "TW": "red"}

Report = Iterator[RenderableType]  # things to print, one below another


def draw_board(
    board: Board, path: Path, width: int, language: Language | None, *, spaced: bool = False
) -> RenderableType:
    """Return the board in a frame, with arrows along the path.

    A board too large for the terminal is cropped to the part around the path. `spaced` leaves room
    for arrows even if there is no path.
    """
    spaced = spaced or bool(path)
    height, columns = board.shape
    max_rows = _MAX_ROWS // 2 if spaced else _MAX_ROWS
    rows = boards.window(height, max_rows, [row for row, _ in path])
    label_width = max(
        cell_len(boards.label(tile, language)) for r in rows for tile in set(board.rows[r])
    )
    label_width += 1 if board.unsure else 0
    tile_width = label_width + 3 if board.bonuses else label_width
    gap = 3 if spaced else 2
    max_columns = max(1, (width - 6 + gap) // (tile_width + gap))
    shown_columns = boards.window(columns, max_columns, [column for _, column in path])
    arrows = _arrows(path)
    lines = []
    for r in rows:
        line, below = Text(), Text()
        for c in shown_columns:
            doubt = "?" if (r, c) in (board.unsure or ()) else ""
            label = set_cell_size(boards.label(board[r, c], language) + doubt, label_width)
            line.append(label, _tile_style(board, (r, c), path))
            if board.bonuses:
                style = _BONUS_STYLES.get(bonus := board.bonuses[r][c])
                line.append(f" {bonus.lower()}" if style else "   ", style)
            below.append(arrows.get((2 * r + 1, 2 * c), " ").ljust(tile_width), "green")
            if c != shown_columns[-1]:
                line.append(arrows.get((2 * r, 2 * c + 1), "").center(gap), "green")
                below.append(arrows.get((2 * r + 1, 2 * c + 1), "").center(gap), "green")
        lines += [line, below] if spaced and r != rows[-1] else [line]
    cropped_to = boards.describe_window(board.shape, rows, shown_columns)
    subtitle = Text(cropped_to) if cropped_to else None
    drawing = Text("\n", no_wrap=True).join(lines)
    return Panel.fit(drawing, box.ROUNDED, subtitle=subtitle, border_style="dim", padding=(0, 2))


def _tile_style(board: Board, cell: Cell, path: Path) -> str:
    if cell in path:
        return "bold green reverse" if cell == path[0] else "bold green"
    if cell in (board.unsure or ()):
        return "bold yellow"
    return "dim" if path or board[cell] == HOLE else "bold"


def _arrows(path: Path) -> dict[Cell, str]:
    """Return the arrow for each gap that the path crosses, keyed by the sum of its two cells."""
    arrows: dict[Cell, str] = {}
    if len(path) == 1:  # point at the one tile, so that it stands out without colour too
        ((row, column),) = path
        return {(2 * row, 2 * column - 1): "▸"} if column else {(2 * row, 1): "◂"}
    for (row, column), (next_row, next_column) in pairwise(path):
        gap = (row + next_row, column + next_column)
        arrows[gap] = _CROSSING if gap in arrows else _ARROWS[next_row - row, next_column - column]
    return arrows


def path_text(path: Path) -> str:
    return " ".join(f"({row},{column})" for row, column in path)


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit by itself, with a status that means "no"


def console_for(stream: TextIO) -> Console:
    """Return a console that uses styles only on a terminal, and not with `NO_COLOR`.

    It never takes text as markup.
    """
    styled = stream.isatty() and not os.environ.get("NO_COLOR")
    return _Console(
        file=stream,
        force_terminal=stream.isatty(),
        color_system="auto" if styled else None,
        legacy_windows=False,  # which rich would take a pipe for, and draw other frames
        markup=False,
        emoji=False,
        highlight=False,
    )


def print_parts(console: Console, parts: Iterable[RenderableType]) -> None:
    """Print each part of a report.

    Text is wrapped only on a terminal and only at spaces, so that a board stays in one piece.
    """
    for part in parts:
        console.print(part, soft_wrap=isinstance(part, Text) and not _can_wrap(part, console))


def _can_wrap(text: Text, console: Console) -> bool:
    is_prose = console.is_terminal and len(text) < 1000
    return is_prose and all(len(word) < console.width for word in text.plain.split())
