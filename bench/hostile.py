"""The hostile boards, against the clock."""

from functools import partial

from bench.hostile_cases import cases
from bench.rig import Figure, Rig, Table, native_engines, require_equal, seconds, using
from bogglekit import Board, Lexicon, solve


def measure(rig: Rig) -> Table:
    yield "Hostile board, solved with paths", *native_engines()
    for case, (rows, present, absent) in cases().items():
        board = Board(rows)
        figures = []
        for name in native_engines():
            with using(name):
                action = partial(solve, board, Lexicon(present + absent))
                figures.append(Figure(1000 * seconds(action), " ms", most=1000))
                require_equal(case, list(action().words), sorted(present))
        yield case, *figures
