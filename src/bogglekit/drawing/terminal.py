"""Draws boards and solutions on a terminal, with rich.

All text is passed to rich as `Text`, so none is taken as markup.
"""

import math
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from textwrap import wrap

from rich import box
from rich.cells import cell_len, set_cell_size
from rich.console import RenderableType
from rich.panel import Panel
from rich.text import Text

from bogglekit.board import Board, Path
from bogglekit.documents import Meaning, in_order
from bogglekit.drawing import tiles
from bogglekit.formats.tile_splitting import HOLE
from bogglekit.geometry import Cell
from bogglekit.language import Language
from bogglekit.rules import Rules
from bogglekit.solution import Solution, with_wildcard_letters
from bogglekit.support.messages import counted, printable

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
    rows = tiles.window(height, max_rows, [row for row, _ in path])
    label_width = max(
        cell_len(tiles.label(tile, language)) for r in rows for tile in set(board.rows[r])
    )
    label_width += 1 if board.unsure else 0
    tile_width = label_width + 3 if board.bonuses else label_width
    gap = 3 if spaced else 2
    max_columns = max(1, (width - 6 + gap) // (tile_width + gap))
    shown_columns = tiles.window(columns, max_columns, [column for _, column in path])
    arrows = _arrows(path)
    lines = []
    for r in rows:
        line, below = Text(), Text()
        for c in shown_columns:
            doubt = "?" if (r, c) in (board.unsure or ()) else ""
            label = set_cell_size(tiles.label(board[r, c], language) + doubt, label_width)
            line.append(label, _tile_style(board, (r, c), path))
            if board.bonuses:
                style = _BONUS_STYLES.get(bonus := board.bonuses[r][c])
                line.append(f" {bonus.lower()}" if style else "   ", style)
            below.append(arrows.get((2 * r + 1, 2 * c), " ").ljust(tile_width), "green")
            if c != shown_columns[-1]:
                line.append(arrows.get((2 * r, 2 * c + 1), "").center(gap), "green")
                below.append(arrows.get((2 * r + 1, 2 * c + 1), "").center(gap), "green")
        lines += [line, below] if spaced and r != rows[-1] else [line]
    cropped_to = tiles.describe_window(board.shape, rows, shown_columns)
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


def report_solution(
    solution: Solution,
    width: int,
    show: str | None,
    order: str | None = None,
    meaning: Meaning | None = None,
) -> Report:
    """Yield the board, its words and the total.

    With no order, the words are in groups by length, or by points if those do not follow length.

    With a word to `show`, draw its path and leave out the other words, which would push the board
    off the screen.
    """
    if show:
        board = with_wildcard_letters(solution.board, solution.wildcards(show))
        yield draw_board(board, solution.path(show), width, solution.lexicon.language)
        yield _word_caption(solution, show)
        if meaning and (text := meaning(show)):
            yield Text(text, "dim")
    else:
        yield draw_board(solution.board, (), width, solution.lexicon.language)
        order = order or (None if solution.rules.scores_by_length else "points")
        yield from _words(solution, width, order, meaning)
    yield Text()
    yield Text.assemble(
        (solution.summary, "bold"),
        (f" ({printable(solution.rules.name)} rules)", "dim"),
    )


def _word_caption(solution: Solution, word: str) -> Text:
    spellings = printable("/".join(solution.spellings(word)))
    cells = path_text(solution.path(word))
    points = counted(solution.points(word), "point")
    return Text.assemble((spellings, "bold green"), f", {points}: ", (cells, "dim"))


def _words(
    solution: Solution, width: int, order: str | None, meaning: Meaning | None
) -> Iterator[Text]:
    """Yield the words in columns, or each on a line with its meaning, under any headings."""
    rules = solution.rules
    words = in_order(solution, order) if order else sorted(solution.words, key=len)
    has_headings = order == "length" or (order != "word" and rules.scores_by_length)
    for length, members in groupby(words, len if has_headings else lambda _: 0):
        group = list(members)
        yield Text()
        if has_headings:
            yield _length_heading(rules, length, len(group))
        with_points = not (has_headings and rules.scores_by_length)
        entries = [_entry(solution, word, with_points=with_points) for word in group]
        if meaning:
            yield from meaning_lines(entries, map(meaning, group), width)
            continue
        lines = Text(_in_columns(entries, width))
        if solution.board.has_wildcards or with_points:
            lines.highlight_regex(r" (\?\S+|[\d,]+)", "dim")
        yield lines


def _length_heading(rules: Rules, length: int, word_count: int) -> Text:
    details = counted(word_count, "word")
    if rules.scores_by_length:
        points = counted(rules.points_for(length), "point")
        details += f", {points} each" if word_count > 1 else f", {points}"
    return Text.assemble((counted(length, "letter"), "bold cyan"), (f"  {details}", "dim"))


def _entry(solution: Solution, word: str, *, with_points: bool) -> str:
    entry = "/".join(solution.lexicon.spellings(word))
    if wildcard_letters := "".join(solution.wildcards(word).values()):
        entry += f" ?{wildcard_letters}"
    return printable(f"{entry} {solution.points(word):,}" if with_points else entry)


def meaning_lines(entries: list[str], meanings: Iterable[str | None], width: int) -> Iterator[Text]:
    """Yield each entry with its meaning, which wraps in a column beside it."""
    column_width = max(map(cell_len, entries), default=0) + 2
    for entry, meaning in zip(entries, meanings, strict=True):
        lines = wrap(meaning or "", max(20, width - column_width - 2), break_on_hyphens=False)
        text = ("\n  " + " " * column_width).join(lines)
        yield Text.assemble(
            "  ", (set_cell_size(entry, column_width) if text else entry, "bold"), text
        )


def _in_columns(words: list[str], width: int) -> str:
    """Return the words laid out in columns, which read down and then across.

    rich's `Columns` would take minutes over a huge board's words.
    """
    column_width = max(map(cell_len, words)) + 2
    height = math.ceil(len(words) / max(1, width // column_width))
    rows = (
        "".join(set_cell_size(word, column_width) for word in words[row::height])
        for row in range(height)
    )
    return "\n".join("  " + row.rstrip() for row in rows)
