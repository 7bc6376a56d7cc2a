"""Times the reading of a board of many short rows, against the same tiles in two rows."""

from functools import partial

from bench import workloads
from bench.harness import Figure, Harness, Table
from bogglekit import Board

_ROWS, _COLUMNS = 300_000, 4


def measure(harness: Harness) -> Table:
    yield f"Reading {_ROWS:,} rows of {_COLUMNS}", "Time", "Against two rows"
    letters = workloads.uniform(_COLUMNS, _ROWS // _COLUMNS).tobytes().decode()
    for case, between, end in (
        ("Letters run together", "", "\n"),
        ("Rows joined by /", "", "/"),
        ("Tiles with spaces between", " ", "\n"),
    ):
        texts = (
            end.join(between.join(letters[at : at + width]) for at in range(0, len(letters), width))
            for width in (_COLUMNS, len(letters) // 2)
        )
        tall, wide = harness.best_times(*(partial(Board.parse, text) for text in texts))
        yield case, Figure(tall * 1000, " ms"), Figure(tall / wide, at_most=3)
