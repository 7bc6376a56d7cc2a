"""What the searches for boards share: the objective, runs of annealing, and the boards found.

core/dice/annealer.hpp has the method of a run.
"""

from math import isqrt
from typing import Any, Literal, NamedTuple

from bogglekit import engine
from bogglekit.board import Board
from bogglekit.engine.batch import Batch
from bogglekit.engine.interface import Annealing
from bogglekit.errors import BoggleError
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules, word_count_rules
from bogglekit.search_settings import SearchSettings
from bogglekit.tray import Tray, letter_counts

Objective = Literal["score", "words"]

# Each board's value of the objective, and its cells as indexes of the tray's tiles.
FoundBoards = list[tuple[int, bytes]]

_UNIT = 2**20  # the core's temperatures are fixed-point numbers, in which this is 1
_START_TEMPERATURE = 0.045  # the share of its score that a 4x4 board may lose in a step
_COOLING = 0.36  # the final temperature, as a share of the first


def rules_for_objective(objective: str, rules: Rules) -> Rules:
    """Return rules under which the score is the objective."""
    if objective not in ("score", "words"):
        raise BoggleError(f"the objective must be score or words, not {objective!r}")
    return word_count_rules(rules) if objective == "words" else rules


class ScoredBoard(NamedTuple):
    board: Board
    score: int
    word_count: int


def keep_best(found: FoundBoards, count: int | None = None) -> FoundBoards:
    """Return the `count` best distinct boards, the highest first.

    Ties go by the cells, so the result does not depend on the order of finding.
    """
    return sorted(set(found), key=lambda each: (-each[0], each[1]))[:count]


def score_found(
    found: FoundBoards, tray: Tray, lexicon: Lexicon, rules: Rules
) -> tuple[ScoredBoard, ...]:
    """Return the boards with their scores and word counts.

    The solver scores them again here, whichever machine or earlier run found them.
    """
    batch = Batch(tray.tiles, b"".join(cells for _, cells in found), tray.shape)
    scores, word_counts = (
        engine.current().score(batch, SearchSettings.of(lexicon, each, 1, None))
        for each in (rules, word_count_rules(rules))
    )
    return tuple(map(ScoredBoard, batch.boards(), scores, word_counts))


def found_to_json(found: FoundBoards, tray: Tray) -> Any:
    return [[value, [tray.tiles[code] for code in cells]] for value, cells in found]


def found_from_json(saved: Any, tray: Tray) -> FoundBoards:
    return [(value, bytes(map(tray.tiles.index, tiles))) for value, tiles in saved]


def ascent_run(
    tray: Tray, search: SearchSettings, seed: int, run: int, steps: int | None, keep: int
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


def _weighted_tiles(tray: Tray, search: SearchSettings) -> bytes:
    """Return the index of every tile, with those of common letters repeated."""
    counts = letter_counts(search.lexicon)
    max_count = max(counts.values(), default=1)
    weighted = bytearray()
    for code, tile in enumerate(tray.tiles):
        rarest = min((counts[letter] for letter in search.read(tile)), default=0)
        weighted += bytes([code]) * (1 + isqrt(100 * rarest // max_count))
    return bytes(weighted)
