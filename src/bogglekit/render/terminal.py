"""Boards and solutions for a terminal. All text goes in as `Text`, so none is taken as markup."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from rich import box
from rich.cells import cell_len, set_cell_size
from rich.console import RenderableType
from rich.panel import Panel
from rich.text import Text

from bogglekit.board import Board, Path
from bogglekit.drawing import tiles
from bogglekit.formats.tiles import HOLE
from bogglekit.solution import Solution, with_wildcard_letters
from bogglekit.support.messages import counted, printable
from bogglekit.support.shapes import Cell

_ARROWS = {
    (-1, -1): "↖", (-1, 0): "↑", (-1, 1): "↗",
    (0, -1): "←", (0, 1): "→",
    (1, -1): "↙", (1, 0): "↓", (1, 1): "↘",
}  # fmt: skip
_CROSSING = "\N{BOX DRAWINGS LIGHT DIAGONAL CROSS}"
_MOST_ROWS = 40
_BONUS_STYLES = {"DL": "blue", "TL": "green", "DW": "yellow", "TW": "red"}

Report = Iterator[RenderableType]


def draw_solution(solution: Solution, width: int, show: str | None) -> Report:
    """The board, its words by length, and the total. To show a word is to draw it and not the rest,
    which would push the board off the screen.
    """
    yield draw_board(
        with_wildcard_letters(solution.board, solution.wildcards(show) if show else {}),
        solution.path(show) if show else (),
        width,
    )
    if show:
        yield caption(solution, show)
    else:
        yield from _word_groups(solution, width)
    yield Text()
    yield Text.assemble(
        (solution.summary, "bold"),
        (f" ({printable(solution.rules.name)} rules)", "dim"),
    )


def caption(solution: Solution, word: str) -> Text:
    spellings = printable("/".join(solution.spellings(word)))
    cells = path_text(solution.path(word))
    points = counted(solution.points(word), "point")
    return Text.assemble((spellings, "bold green"), f", {points}: ", (cells, "dim"))


def path_text(path: Path) -> str:
    return " ".join(f"({row},{column})" for row, column in path)


def draw_board(board: Board, path: Path, width: int, *, spaced: bool = False) -> RenderableType:
    """A board too large for the terminal is cut down to the part round the path.

    There is room for arrows if there is a path, or if it is to be spaced as though there were.
    """
    spaced |= bool(path)
    height, columns = board.shape
    rows = tiles.window(height, _MOST_ROWS // (2 if spaced else 1), [row for row, _ in path])
    letters = max(cell_len(tiles.label(tile)) for r in rows for tile in set(board.rows[r]))
    tile_width = letters + 3 * bool(board.bonuses)
    gap = 3 if spaced else 2
    fit = max(1, (width - 6 + gap) // (tile_width + gap))
    shown = tiles.window(columns, fit, [column for _, column in path])
    arrows = _arrows(path)
    lines = []
    for r in rows:
        line, below = Text(), Text()
        for c in shown:
            label = set_cell_size(tiles.label(board[r, c]), letters)
            line.append(label, _style(board, (r, c), path))
            if board.bonuses:
                style = _BONUS_STYLES.get(bonus := board.bonuses[r][c])
                line.append(f" {bonus.lower()}" if style else "   ", style)
            below.append(arrows.get((2 * r + 1, 2 * c), " ").ljust(tile_width), "green")
            if c != shown[-1]:
                line.append(arrows.get((2 * r, 2 * c + 1), "").center(gap), "green")
                below.append(arrows.get((2 * r + 1, 2 * c + 1), "").center(gap), "green")
        lines += [line, below] if spaced and r != rows[-1] else [line]
    part = Text(tiles.describe_window(board.shape, rows, shown) or "") or None
    drawing = Text("\n", no_wrap=True).join(lines)
    return Panel.fit(drawing, box.ROUNDED, subtitle=part, border_style="dim", padding=(0, 2))


def _style(board: Board, cell: Cell, path: Path) -> str:
    if cell in path:
        return "bold green reverse" if cell == path[0] else "bold green"
    return "dim" if path or board[cell] == HOLE else "bold"


def _arrows(path: Path) -> dict[Cell, str]:
    """By the sum of the two cells, which names the gap between them."""
    arrows: dict[Cell, str] = {}
    if len(path) == 1:  # so that it shows without colour too
        ((row, column),) = path
        return {(2 * row, 2 * column - 1): "▸"} if column else {(2 * row, 1): "◂"}
    for (row, column), (next_row, next_column) in pairwise(path):
        gap = (row + next_row, column + next_column)
        arrows[gap] = _CROSSING if gap in arrows else _ARROWS[next_row - row, next_column - column]
    return arrows


def _word_groups(solution: Solution, width: int) -> Iterator[Text]:
    by_length = solution.rules.scores_by_length
    groups: dict[int, list[str]] = defaultdict(list)
    for word, spellings in zip(solution.words, solution.all_spellings(), strict=True):
        points = "" if by_length else f" {solution.points(word):,}"
        letters = "".join(solution.wildcards(word).values())
        groups[len(word)].append(
            printable("/".join(spellings) + f" ?{letters}" * bool(letters) + points)
        )
    for length, words in sorted(groups.items()):
        each = (
            f", {counted(solution.rules.points_for(length), 'point')}{' each' * (len(words) > 1)}"
        )
        yield Text()
        yield Text.assemble(
            (counted(length, "letter"), "bold cyan"),
            (f"  {counted(len(words), 'word')}{each * by_length}", "dim"),
        )
        lines = Text(_columns(words, width))
        if solution.board.has_wildcards or not by_length:
            lines.highlight_regex(r" (\?\S+|[\d,]+)", "dim")
        yield lines


def _columns(words: list[str], width: int) -> str:
    """Down and then across. rich's `Columns` would take minutes over a huge board's words."""
    each = max(map(cell_len, words)) + 2
    height = -(-len(words) // max(1, width // each))
    rows = ("".join(set_cell_size(w, each) for w in words[at::height]) for at in range(height))
    return "\n".join("  " + row.rstrip() for row in rows)
