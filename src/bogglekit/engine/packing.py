"""Scores the many boards that `score_boards` is given, a run at a time to bound the memory."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bogglekit import engine
from bogglekit.board import Board, BoardLike, as_board
from bogglekit.engine.batch import Batch
from bogglekit.errors import BadBoardError, BoggleError
from bogglekit.rules import Rules
from bogglekit.search_settings import SearchSettings
from bogglekit.support import limits
from bogglekit.support.messages import quoted
from bogglekit.tiles import HOLE, HOLES, WILDCARD

_ASCII = "".join(map(chr, range(128)))
_ASCII_TILES = [c if c.isalpha() or c == WILDCARD else HOLE for c in _ASCII]
_TILE_CODES = bytes(ord(c) for c in _ASCII if c.isalpha() or c in HOLES)

_BOARDS_IN_A_RUN = 2**15
_CELLS_IN_A_RUN = 2**22


def score_runs(boards: Iterable[Any], search: SearchSettings) -> Iterator[NDArray[np.int64]]:
    """Yield the scores of the boards, a run at a time."""
    if isinstance(boards, np.ndarray) and boards.dtype.kind not in "UO":
        for batch in _batches_of_array(boards, search.rules.wildcards):
            yield np.frombuffer(engine.current().score(batch, search), np.int64)
        return
    remaining, first = iter(boards), 0
    while run := list(islice(remaining, _BOARDS_IN_A_RUN)):
        yield _score_list(run, first, search)
        first += len(run)


def _batches_of_array(boards: NDArray[Any], wildcards: bool) -> Iterator[Batch]:
    if boards.dtype != "uint8" or boards.ndim != 3:
        raise BoggleError(
            "an array of boards must be uint8 and shaped (boards, rows, columns), "
            f"not {boards.dtype} and {boards.shape}"
        )
    step = max(1, _CELLS_IN_A_RUN // max(1, boards.shape[1] * boards.shape[2]))
    for first in range(0, len(boards), step):
        yield _ascii_batch(boards[first : first + step], first, wildcards)


def _ascii_batch(letters: NDArray[Any], first: int, wildcards: bool) -> Batch:
    """Check an array of ASCII codes. `first` is the index of its first board, for messages."""
    _, rows, columns = letters.shape
    limits.check_cells(rows * columns, "each board")
    if rows * columns == 0:
        raise BoggleError("the boards are empty")
    cells = letters.tobytes()
    allowed = _TILE_CODES + WILDCARD.encode() if wildcards else _TILE_CODES
    if bad := cells.translate(None, allowed):
        cause = f"it has {quoted(chr(bad[0]))} (code {bad[0]}), which is not an ASCII letter"
        raise BadBoardError(first + cells.index(bad[0]) // (rows * columns), cause)
    return Batch(_ASCII_TILES, cells, (rows, columns), WILDCARD.encode() in cells)


def _score_list(boards: list[Any], first: int, search: SearchSettings) -> NDArray[np.int64]:
    """Let the engine score the boards that it can read, and give the others to the reader."""
    scores = np.zeros(len(boards), np.int64)
    others: Sequence[int] = range(len(boards))
    if solver := engine.current().solver(search.lexicon, search.rules, search.deadline, whole=True):
        found, others = solver.score_all(boards, search.threads, search.deadline)
        scores[:] = np.frombuffer(found, np.int64)
    groups: dict[object, dict[int, Board]] = defaultdict(dict)
    for index in sorted(others):
        search.deadline.check()
        board = _read(boards[index], first + index, search.rules)
        groups[board.shape, board.has_wildcards, board.bonuses is None][index] = board
    for group in groups.values():
        scores[list(group)] = engine.current().score(Batch.of(list(group.values())), search)
    return scores


def _read(board: BoardLike, index: int, rules: Rules) -> Board:
    try:
        return as_board(board, rules)
    except BoggleError as error:
        raise BadBoardError(index, str(error)) from None
