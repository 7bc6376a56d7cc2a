"""What each tile is worth: the points that the board would lose if it were a hole."""

from bogglekit import engine
from bogglekit.batch import Batch
from bogglekit.board import Board, Cell
from bogglekit.engine.interface import Search
from bogglekit.reading.tiles import HOLE


def tile_worth(board: Board, search: Search) -> list[list[int]]:
    """A row of points for each row of tiles."""
    score = engine.current().score
    (whole,) = score(Batch.of([board]), search)
    rows, columns = board.shape
    batches = ([_without(board, (r, c)) for c in range(columns)] for r in range(rows))
    return [[whole - less for less in score(Batch.of(boards), search)] for boards in batches]


def _without(board: Board, cell: Cell) -> Board:
    rows = list(map(list, board.rows))
    rows[cell[0]][cell[1]] = HOLE
    return Board.literal(rows, wildcards=board.has_wildcards).with_bonuses(board.bonuses)
