"""Fuzzes the core: indexes any bytes, and then scores a board made from them.

Every engine must give the same score.
"""

from array import array
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bogglekit import Board
from bogglekit.engine import _core
from bogglekit.support.deadline import Deadline
from fuzz.inputs import tested_inputs


def seeds() -> Iterator[bytes]:
    yield from tested_inputs("words")


def check(data: bytes, folder: Path) -> None:
    index = _core.Index(data, Deadline(None))
    if len(data) < 2:
        return
    letters = data.decode(errors="ignore").replace("\n", "")[:100] or "a"
    assert set(_core.lines_within(data, letters.encode())) <= {*letters.encode(), ord("\n")}
    tiles = [*letters, letters[:2], letters[1:4], ""]
    rows, columns = 1 + data[0] % 9, 1 + data[1] % 9
    cells = bytes(
        (cell + data[-1] * (cell // columns)) % len(tiles) for cell in range(rows * columns)
    )
    deadline = Deadline(1)
    with suppress(TimeoutError):
        scores = {
            _solver(index, name, queue_size)
            .job(tiles, cells, rows, columns, None, "", 1, deadline)
            .score()
            for name in _core.engines()
            for queue_size in (16, 4096)
        }
        assert len(scores) == 1


def _solver(index: _core.Index, engine: str, queue_size: int) -> _core.Solver:
    points = array("q", range(index.longest + 1)).tobytes()
    return _core.Solver(
        index, engine, queue_size, 1, True, False, b"", points, None, str, str, Board
    )
