"""What a tile contributes to a board: its points, and the words that pass through it."""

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
    """Return the points that would be lost if each tile were a hole, row by row."""
    score = engine.current().score
    (full_score,) = score(Batch.of([board]), search)
    rows, columns = board.shape
    batches = ([_with_hole(board, (r, c)) for c in range(columns)] for r in range(rows))
    return [
        [full_score - reduced for reduced in score(Batch.of(boards), search)] for boards in batches
    ]


def paths_through(solution: Solution, cells: Set[Cell], search: Search) -> Solution:
    """Return the words that have a path through all the cells, each with such a path.

    A word keeps its best path if that is one. To find the others, each of the cells gets a
    double-word bonus, so that a word's best path takes in as many of them as it can.
    """
    board = solution.board
    rows, columns = board.shape
    grid = [["DW" if (r, c) in cells else None for c in range(columns)] for r in range(rows)]
    by_letters = search._replace(rules=search.rules.replace(letter_points={"a": 1}))
    with_bonuses = solve_within(board.with_bonuses(grid), by_letters)
    paths = {
        word: path
        for word in solution.words
        for path in (with_bonuses.path(word), solution.path(word))
        if cells <= set(path)
    }
    return Solution(board, search.lexicon, search.rules, paths)


def _with_hole(board: Board, cell: Cell) -> Board:
    rows = list(map(list, board.rows))
    rows[cell[0]][cell[1]] = HOLE
    return Board.literal(rows, wildcards=board.has_wildcards).with_bonuses(board.bonuses)
