"""Boards and solutions for a terminal. All text goes in as `Text`, so none is taken as markup."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from rich import box
from rich.cells import cell_len, set_cell_size
from rich.console import RenderableType
from rich.panel import Panel
from rich.text import Text

from bogglekit.board import Board, Cell, Path
from bogglekit.errors import counted, printable
from bogglekit.reading.tiles import HOLE
from bogglekit.solution import Solution

_ARROWS = {
    (-1, -1): "↖", (-1, 0): "↑", (-1, 1): "↗",
    (0, -1): "←", (0, 1): "→",
    (1, -1): "↙", (1, 0): "↓", (1, 1): "↘",
}  # fmt: skip
_CROSSING = "\N{BOX DRAWINGS LIGHT DIAGONAL CROSS}"
_MOST_ROWS = 40
_MOST_LETTERS = 8  # of a tile


def draw_solution(solution: Solution, width: int, show: str | None) -> Iterator[RenderableType]:
    """The board, its words by length, and the total. To show a word is to draw it and not the rest,
    which would push the board off the screen.
    """
    yield draw_board(solution.board, solution.path(show) if show else (), width)
    if show:
        yield caption(solution, show)
    else:
        yield from _word_groups(solution, width)
    yield Text()
    yield Text.assemble(
        (f"{counted(len(solution.words), 'word')}, {counted(solution.score, 'point')}", "bold"),
        (f" ({printable(solution.rules.name)} rules)", "dim"),
    )


def caption(solution: Solution, word: str) -> Text:
    spellings = printable("/".join(solution.spellings(word)))
    cells = " ".join(f"({row},{column})" for row, column in solution.path(word))
    points = counted(solution.points(word), "point")
    return Text.assemble((spellings, "bold green"), f", {points}: ", (cells, "dim"))


def draw_board(board: Board, path: Path, width: int) -> RenderableType:
    """A board too large for the terminal is cut down to the part round the path."""
    height, columns = board.shape
    rows = _window(height, _MOST_ROWS // (2 if path else 1), [row for row, _ in path])
    tile_width = max(cell_len(_label(tile)) for r in rows for tile in set(board.rows[r]))
    gap = 3 if path else 2
    fit = max(1, (width - 6 + gap) // (tile_width + gap))
    shown = _window(columns, fit, [column for _, column in path])
    arrows = _arrows(path)
    lines = []
    for r in rows:
        line, below = Text(), Text()
        for c in shown:
            label = set_cell_size(_label(board[r, c]), tile_width)
            line.append(label, _style(board, (r, c), path))
            below.append(arrows.get((2 * r + 1, 2 * c), " ").ljust(tile_width), "green")
            if c != shown[-1]:
                line.append(arrows.get((2 * r, 2 * c + 1), "").center(gap), "green")
                below.append(arrows.get((2 * r + 1, 2 * c + 1), "").center(gap), "green")
        lines += [line, below] if path and r != rows[-1] else [line]
    part = None
    if (len(rows), len(shown)) != board.shape:
        part = Text(
            f"rows {rows[0]}-{rows[-1]}, columns {shown[0]}-{shown[-1]} of {height}x{columns}"
        )
    drawing = Text("\n", no_wrap=True).join(lines)
    return Panel.fit(drawing, box.ROUNDED, subtitle=part, border_style="dim", padding=(0, 2))


def _window(size: int, most: int, wanted: list[int]) -> range:
    middle = (min(wanted) + max(wanted) + 1) // 2 if wanted else 0
    start = max(0, min(middle - most // 2, size - most))
    return range(start, min(size, start + most))


def _label(tile: str) -> str:
    if tile == HOLE:
        return "·"
    # A capital that is not this letter's alone (ß, ı, ς) would show another board.
    capital = tile[0].upper() if tile[0].upper().lower() == tile[0] else tile[0]
    label = printable(capital + tile[1:])
    return label if len(label) <= _MOST_LETTERS else label[: _MOST_LETTERS - 1] + "…"


def _style(board: Board, cell: Cell, path: Path) -> str:
    if cell in path:
        return "bold green reverse" if cell == path[0] else "bold green"
    return "dim" if path or board[cell] == HOLE else "bold"


def _arrows(path: Path) -> dict[Cell, str]:
    """By the sum of the two cells, which names the gap between them."""
    arrows: dict[Cell, str] = {}
    for (row, column), (next_row, next_column) in pairwise(path):
        gap = (row + next_row, column + next_column)
        arrows[gap] = _CROSSING if gap in arrows else _ARROWS[next_row - row, next_column - column]
    return arrows


def _word_groups(solution: Solution, width: int) -> Iterator[Text]:
    groups: dict[int, list[str]] = defaultdict(list)
    for word, spellings in zip(solution.words, solution.all_spellings(), strict=True):
        groups[len(word)].append(printable("/".join(spellings)))
    for length, words in sorted(groups.items()):
        each = counted(solution.rules.points_for(length), "point")
        yield Text()
        yield Text.assemble(
            (counted(length, "letter"), "bold cyan"),
            (f"  {counted(len(words), 'word')}, {each}{' each' * (len(words) > 1)}", "dim"),
        )
        yield Text(_columns(words, width))


def _columns(words: list[str], width: int) -> str:
    """Down and then across. rich's `Columns` would take minutes over a huge board's words."""
    each = max(map(cell_len, words)) + 2
    height = -(-len(words) // max(1, width // each))
    rows = ("".join(set_cell_size(w, each) for w in words[at::height]) for at in range(height))
    return "\n".join("  " + row.rstrip() for row in rows)
