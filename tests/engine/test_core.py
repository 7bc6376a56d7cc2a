"""The core checks what its searches take on trust."""

from array import array

import pytest

from bogglekit import Board
from bogglekit.support.deadline import Deadline

_core = pytest.importorskip("bogglekit.engine._core")


def job(lines=b"boot", engine="portable", queue_size=99, by_rank=None, **changes):
    index, points = _core.Index(lines, None), array("q", range(5)).tobytes()
    rules = 1, True, False, b"", points, by_rank
    solver = _core.Solver(index, engine, queue_size, *rules, str, str, Board)
    arguments = {"tiles": list("bot"), "cells": bytes([0, 1, 1, 2]), "rows": 2, "columns": 2}
    arguments |= {"wildcard": None, "bonuses": "", "threads": 1, "deadline": Deadline(None)}
    return solver.job(*(arguments | changes).values())


@pytest.mark.parametrize(
    "lines", [b"boot", b"\n\nboot\nboot\n\xf0", b"\xff\xff\xff\xff\nboot\n\x80"]
)
def test_the_indexer_takes_any_bytes(lines):
    assert array("q", job(lines).score()).tolist() == [4]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rows": 0}, "rows"),
        ({"rows": 3}, "cells"),
        ({"threads": 0}, "threads"),
        ({"queue_size": 0}, "queue_size"),
        ({"engine": "turbo"}, "engine"),
        ({"tiles": ["a"] * 300, "cells": array("I", [0, 1, 2, 300]).tobytes()}, "cells"),
        ({"lines": b"boots"}, "by_length"),
        ({"by_rank": [1]}, "by_letter"),
        ({"bonuses": "---3"}, "bonuses"),
        ({"by_rank": [1, 1, 1], "bonuses": "--3"}, "bonuses"),
        ({"by_rank": [1, 1, 1], "bonuses": "---x"}, "bonuses"),
        ({"wildcard": 0}, "wildcard"),
        ({"lines": b"a" * 70_000}, "word"),
    ],
)
def test_arguments_that_would_lead_out_of_bounds_are_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        job(**changes).score()


@pytest.mark.parametrize(("ends", "word"), [([9], 0), ([2], 1), ([2, 1], 1)])
def test_paths_that_lie_outside_their_cells_are_refused(ends, word):
    cells = array("I", [0, 1]).tobytes()
    with pytest.raises(ValueError, match="cells, ends"):
        _core.path(cells, array("I", ends).tobytes(), 2, word)
