"""Turns the boards that `score_boards` is given into batches.

An engine scores a small board in less time than Python takes to look at its tiles. So boards that
come as text or as an array are packed by operations on all of them at once.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bogglekit.board import Board, BoardLike, as_board
from bogglekit.engine.batch import Batch
from bogglekit.engine.text_packing import ASCII_TILES, TILE_CODES, pack_texts
from bogglekit.errors import BadBoardError, BoggleError
from bogglekit.rules import Rules
from bogglekit.support import limits
from bogglekit.support.messages import quoted
from bogglekit.tiles import WILDCARD

# A run of consecutive boards: how many, and its batches, each with its boards' indexes in the run.
Run = tuple[int, Iterable[tuple[Sequence[int], Batch]]]

_BOARDS_IN_A_RUN = 2**15
_CELLS_IN_A_RUN = 2**22


def pack(boards: Iterable[Any], rules: Rules) -> Iterator[Run]:
    """Yield the boards a run at a time, so that memory stays bounded."""
    if isinstance(boards, np.ndarray) and boards.dtype.kind not in "UO":
        yield from _pack_array(boards, rules.wildcards)
        return
    remaining, first = iter(boards), 0
    while run := list(islice(remaining, _BOARDS_IN_A_RUN)):
        yield len(run), _pack_list(run, first, rules)
        first += len(run)


def _pack_array(boards: NDArray[Any], wildcards: bool) -> Iterator[Run]:
    if boards.dtype != "uint8" or boards.ndim != 3:
        raise BoggleError(
            "an array of boards must be uint8 and shaped (boards, rows, columns), "
            f"not {boards.dtype} and {boards.shape}"
        )
    step = max(1, _CELLS_IN_A_RUN // max(1, boards.shape[1] * boards.shape[2]))
    for first in range(0, len(boards), step):
        run = boards[first : first + step]
        yield len(run), [(range(len(run)), _ascii_batch(run, first, wildcards))]


def _ascii_batch(letters: NDArray[Any], first: int, wildcards: bool) -> Batch:
    """Check an array of ASCII codes. `first` is the index of its first board, for messages."""
    _, rows, columns = letters.shape
    limits.check_cells(rows * columns, "each board")
    if rows * columns == 0:
        raise BoggleError("the boards are empty")
    cells = letters.tobytes()
    allowed = TILE_CODES + WILDCARD.encode() if wildcards else TILE_CODES
    if bad := cells.translate(None, allowed):
        cause = f"it has {quoted(chr(bad[0]))} (code {bad[0]}), which is not an ASCII letter"
        raise BadBoardError(first + cells.index(bad[0]) // (rows * columns), cause)
    return Batch(ASCII_TILES, cells, (rows, columns), WILDCARD.encode() in cells)


def _pack_list(
    boards: list[Any], first: int, rules: Rules
) -> Iterator[tuple[Sequence[int], Batch]]:
    """Pack plain text in bulk, and give every other board to the general reader."""
    unpacked: list[int] = []
    for indexes, batch in pack_texts(boards, rules):
        if batch is None:
            unpacked += indexes
        else:
            yield indexes, batch
    groups: dict[object, dict[int, Board]] = defaultdict(dict)
    for index in sorted(unpacked):
        board = _read(boards[index], first + index, rules)
        groups[board.shape, board.has_wildcards, board.bonuses is None][index] = board
    for group in groups.values():
        yield list(group), Batch.of(list(group.values()))


def _read(board: BoardLike, index: int, rules: Rules) -> Board:
    try:
        return as_board(board, rules)
    except BoggleError as error:
        raise BadBoardError(index, str(error)) from None
