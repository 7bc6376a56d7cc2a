"""Times each engine on the boards of `hostile_cases.py`, and checks its answers."""

from functools import partial

from bench.harness import (
    Figure,
    Harness,
    Table,
    native_engines,
    require_equal,
    time_once,
    use_engine,
)
from bench.hostile_cases import cases
from bogglekit import Board, Lexicon, solve


def measure(harness: Harness) -> Table:
    yield "Hostile board, solved with paths", *native_engines()
    for case, (rows, present, absent) in cases().items():
        board = Board(rows)
        figures = []
        for name in native_engines():
            with use_engine(name):
                action = partial(solve, board, Lexicon(present + absent))
                figures.append(Figure(1000 * time_once(action), " ms", at_most=1000))
                require_equal(case, list(action().words), sorted(present))
        yield case, *figures
