"""Pictures of boards and solutions, for files, notebooks and puzzle sheets."""

from collections.abc import Iterator
from heapq import nsmallest

from bogglekit.board import Board, Path
from bogglekit.drawing import tiles
from bogglekit.drawing.marks import GREY, INK, WHITE, Box, Label, Line, Mark, Page, wrapped
from bogglekit.drawing.svg import svg
from bogglekit.formats.tiles import HOLE
from bogglekit.language import Language
from bogglekit.solution import Solution
from bogglekit.support.messages import counted
from bogglekit.support.shapes import Cell

_PITCH = 16.0  # from one tile to the next
_MARGIN = 5.0
_MOST_SIDE = 100
_MOST_SIDE_IN_A_NOTEBOOK = 20
_WORDS_IN_A_NOTEBOOK = 60
_PATH, _ON_PATH, _START = "#6fd0a0", "#e3f7ec", "#a9e6c7"
_BONUS_COLOURS = {"DL": "#1d6fb8", "TL": "#1c7c45", "DW": "#b45f06", "TW": "#c0262d"}


def board_marks(
    board: Board,
    corner: tuple[float, float],
    pitch: float,
    path: Path = (),
    part: tuple[range, range] | None = None,
    language: Language | None = None,
) -> Iterator[Mark]:
    """The tiles, then the path over them, and the letters over that."""
    rows, columns = part or (range(board.shape[0]), range(board.shape[1]))
    side = 0.9 * pitch
    centres = {
        (r, c): (
            corner[0] + (c - columns[0] + 0.5) * pitch,
            corner[1] + (r - rows[0] + 0.5) * pitch,
        )
        for r in rows
        for c in columns
        if board[r, c] != HOLE
    }
    steps = {cell: number for number, cell in enumerate(path, 1)}
    for cell, (x, y) in centres.items():
        fill = _START if steps.get(cell) == 1 else _ON_PATH if cell in steps else WHITE
        yield Box(x - side / 2, y - side / 2, side, side, fill, INK, 0.14 * pitch, 0.022 * pitch)
    for run in _runs(path, centres):
        yield Line(run, _PATH, 0.16 * pitch)
    for cell, (x, y) in centres.items():
        text = tiles.label(board[cell], language)
        letters = Label(x, y, text, 0.52 * pitch, True, INK, "middle").within(0.76 * pitch)
        yield letters._replace(y=y + 0.365 * letters.size)
        if cell in steps:
            yield Label(x - 0.37 * pitch, y - 0.25 * pitch, str(steps[cell]), 0.15 * pitch)
        if board.bonuses and (bonus := board.bonuses[cell[0]][cell[1]]) in _BONUS_COLOURS:
            at = x + 0.39 * pitch, y + 0.38 * pitch
            yield Label(*at, bonus, 0.16 * pitch, True, _BONUS_COLOURS[bonus], "end")


def _runs(path: Path, centres: dict[Cell, tuple[float, float]]) -> list[list[tuple[float, float]]]:
    """The stretches of a path that are in view."""
    runs: list[list[tuple[float, float]]] = [[]]
    for cell in path:
        if cell in centres:
            runs[-1].append(centres[cell])
        else:
            runs.append([])
    return [run for run in runs if len(run) > 1]


def solution_page(solution: Solution, show: str | None = None, most_side: int = _MOST_SIDE) -> Page:
    language = solution.lexicon.language
    board = tiles.as_played(solution.board, solution.rules, language)
    summary = solution.summary
    if show is None:
        return _page(board, (), [summary], most_side, language)
    word = f"{'/'.join(solution.spellings(show))}: {counted(solution.points(show), 'point')}"
    board = tiles.with_letters(board, solution.wildcards(show))
    return _page(board, solution.path(show), [word, summary], most_side, language)


def _page(
    board: Board, path: Path, captions: list[str], most_side: int, language: Language | None = None
) -> Page:
    rows = tiles.window(board.shape[0], most_side, [row for row, _ in path])
    columns = tiles.window(board.shape[1], most_side, [column for _, column in path])
    captions = [*captions, *filter(None, [tiles.describe_part(board, rows, columns)])]
    pitch = max(_PITCH / 2, min(_PITCH, 160 / max(len(rows), len(columns))))
    width = 2 * _MARGIN + max(len(columns) * pitch, 50 * bool(captions))
    corner = (width - len(columns) * pitch) / 2, _MARGIN
    marks = list(board_marks(board, corner, pitch, path, (rows, columns), language))
    y = _MARGIN + len(rows) * pitch
    for number, caption in enumerate(captions):
        y += 6.5
        size, colour = (3.4, GREY) if number else (4.2, INK)
        label = Label(width / 2, y, caption, size, number == 0, colour, "middle")
        marks.append(label.within(width - 2 * _MARGIN))
    return Page(width, y + _MARGIN, marks)


def notebook_board(board: Board) -> str:
    return svg([_page(board.lower(), (), [], _MOST_SIDE_IN_A_NOTEBOOK)], "A board")


def notebook_solution(solution: Solution) -> str:
    """The board with the path of its best word, and its best words beside it."""
    best = nsmallest(_WORDS_IN_A_NOTEBOOK, solution.words, lambda w: (-solution.points(w), -len(w)))
    width, height, marks = solution_page(solution, next(iter(best), None), _MOST_SIDE_IN_A_NOTEBOOK)
    text = ", ".join(solution.spellings(word)[0] for word in best)
    if more := len(solution.words) - len(best):
        text += f" and {more:,} more"
    y = _MARGIN
    for line in wrapped(text, 3.6, 100):
        y += 5.4
        marks.append(Label(width, y, line, 3.6).within(100))
    return svg([Page(width + 105 * bool(best), max(height, y + _MARGIN), marks)], repr(solution))
