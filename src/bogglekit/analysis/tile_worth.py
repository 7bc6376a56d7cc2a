"""What a tile gives to a board: its points, and its words."""

from collections.abc import Set

from bogglekit import engine
from bogglekit.board import Board
from bogglekit.engine.batch import Batch
from bogglekit.engine.interface import Search
from bogglekit.formats.tiles import HOLE
from bogglekit.solution import Solution
from bogglekit.solver import solve_within
from bogglekit.support.shapes import Cell


def tile_worth(board: Board, search: Search) -> list[list[int]]:
    """For each tile, row by row, the points that would be lost if it were a hole."""
    score = engine.current().score
    (whole,) = score(Batch.of([board]), search)
    rows, columns = board.shape
    batches = ([_without(board, (r, c)) for c in range(columns)] for r in range(rows))
    return [[whole - less for less in score(Batch.of(boards), search)] for boards in batches]


def paths_through(board: Board, cells: Set[Cell], search: Search) -> tuple[Solution, list[str]]:
    """The words that have a path through all the cells, and a solution that shows those paths.

    With each of the cells doubling a word, its best path is the one that takes in most of them.
    """
    rows, columns = board.shape
    grid = [["DW" if (r, c) in cells else None for c in range(columns)] for r in range(rows)]
    alike = search._replace(rules=search.rules.replace(letter_points={"a": 1}))
    solution = solve_within(board.with_bonuses(grid), alike)
    return solution, [word for word in solution.words if cells <= set(solution.path(word))]


def _without(board: Board, cell: Cell) -> Board:
    rows = list(map(list, board.rows))
    rows[cell[0]][cell[1]] = HOLE
    return Board.literal(rows, wildcards=board.has_wildcards).with_bonuses(board.bonuses)
