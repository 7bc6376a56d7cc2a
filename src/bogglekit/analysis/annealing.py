"""The settings for runs of simulated annealing. core/dice/annealer.hpp has the method."""

from math import isqrt

from bogglekit.engine.interface import Search
from bogglekit.tray import Annealing, Tray, letter_counts

_UNIT = 2**20  # the core's temperatures are fixed-point numbers, in which this is 1
_START_TEMPERATURE = 0.045  # the share of its score that a 4x4 board may lose in a step
_COOLING = 0.36  # the final temperature, as a share of the first


def ascent_run(
    tray: Tray, search: Search, seed: int, run: int, steps: int | None, keep: int
) -> Annealing:
    """Return the settings for one run towards a higher score.

    A change to one cell matters less on a larger board, so its runs are cooler and longer. The
    first runs on a large board are short, so that a short search still finishes some.
    """
    scale = tray.cells / 16
    max_steps = round(60_000 * scale**3)
    first_steps = round(30_000 / scale**1.5)
    hot = round(_START_TEMPERATURE * _UNIT / scale**1.4)
    steps = steps or max(100, min(max_steps, first_steps << min(run // 2, 40)))
    candidates, cold = _weighted_tiles(tray, search), round(hot * _COOLING)
    return Annealing(tray, candidates, seed, run, steps, hot, cold, descend=False, keep=keep)


def descent_run(tray: Tray, seed: int, run: int) -> Annealing:
    """Return the settings for one run towards no words. Each run is longer than the last."""
    steps = 200 * tray.cells * (run + 1)
    candidates, hot, cold = bytes(range(len(tray.tiles))), _UNIT, _UNIT // 8
    return Annealing(tray, candidates, seed, run, steps, hot, cold, descend=True, keep=1)


def _weighted_tiles(tray: Tray, search: Search) -> bytes:
    """Return the index of every tile, with those of common letters repeated."""
    counts = letter_counts(search.lexicon)
    max_count = max(counts.values(), default=1)
    weighted = bytearray()
    for code, tile in enumerate(tray.tiles):
        rarest = min((counts[letter] for letter in search.read(tile)), default=0)
        weighted += bytes([code]) * (1 + isqrt(100 * rarest // max_count))
    return bytes(weighted)
