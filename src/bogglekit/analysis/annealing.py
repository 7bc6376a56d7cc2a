"""How the core's annealing is set up for a search. core/annealer.hpp has the method."""

from math import isqrt

from bogglekit.engine.interface import Annealing, Search
from bogglekit.engine.tray import Tray, letter_counts

_UNIT = 2**20
_HOT = 0.045  # the share of its score that a 4x4 board may lose in a step, at first
_COOLING = 0.36  # and the part of that which is left at the end


def climb(
    tray: Tray, search: Search, seed: int, run: int, steps: int | None, keep: int
) -> Annealing:
    """A change to one cell matters less to a larger board, which is therefore cooler and longer.

    The first runs on a large board are short, so that a short search still finishes some.
    """
    scale = tray.cells / 16
    full = round(60_000 * scale**3)
    first = round(30_000 / scale**1.5)
    hot = round(_HOT * _UNIT / scale**1.4)
    steps = steps or max(100, min(full, first << min(run // 2, 40)))
    return Annealing(
        tray, _likely_tiles(tray, search), seed, run, steps, hot, round(hot * _COOLING), False, keep
    )


def descent(tray: Tray, seed: int, run: int) -> Annealing:
    """Towards no words at all. Each run is longer than the last."""
    steps = 200 * tray.cells * (run + 1)
    return Annealing(
        tray, bytes(range(len(tray.tiles))), seed, run, steps, _UNIT, _UNIT // 8, True, 1
    )


def _likely_tiles(tray: Tray, search: Search) -> bytes:
    """Every tile, and those of common letters more often."""
    counts = letter_counts(search.lexicon)
    most = max(counts.values(), default=1)
    rarest = (min((counts[c] for c in search.read(tile)), default=0) for tile in tray.tiles)
    return b"".join(bytes([code]) * (1 + isqrt(100 * n // most)) for code, n in enumerate(rarest))
