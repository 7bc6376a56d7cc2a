"""The core checks what its searches take on trust."""

from array import array

import pytest

from bogglekit.support.deadline import Deadline

_core = pytest.importorskip("bogglekit.engine._core")

POINTS = _core.Points(array("q", range(5)).tobytes())


def job(lines=b"boot", **changes):
    arguments = {"tiles": list("bot"), "cells": bytes([0, 1, 1, 2]), "rows": 2, "columns": 2}
    arguments |= {"diagonals": True, "engine": "portable", "threads": 1, "deadline": Deadline(None)}
    return _core.Job(
        _core.Solver(lines, Deadline(None)), *(arguments | {"queue": 99} | changes).values()
    )


@pytest.mark.parametrize(
    "lines", [b"boot", b"\n\nboot\nboot\n\xf0", b"\xff\xff\xff\xff\nboot\n\x80"]
)
def test_the_indexer_takes_any_bytes(lines):
    assert array("q", job(lines).score(POINTS)).tolist() == [4]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rows": 0}, "rows"),
        ({"rows": 3}, "cells"),
        ({"threads": 0}, "threads"),
        ({"queue": 0}, "queue_size"),
        ({"engine": "turbo"}, "engine"),
        ({"tiles": ["a"] * 300, "cells": array("I", [0, 1, 2, 300]).tobytes()}, "cells"),
        ({"lines": b"boots"}, "points"),
        ({"lines": b"a" * 70_000}, "word"),
    ],
)
def test_arguments_that_would_lead_out_of_bounds_are_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        job(**changes).score(POINTS)
