"""Where a board's score stands among rolls of its size."""

from collections import Counter
from typing import NamedTuple

from bogglekit import engine
from bogglekit.analysis.distribution import Distribution
from bogglekit.board import Board
from bogglekit.engine.batch import Batch
from bogglekit.engine.interface import Search
from bogglekit.engine.tray import Tray

_CELLS = 320_000  # in all the rolls: 20,000 of 4x4
_SEED = 0


class Standing(NamedTuple):
    score: int  # without any bonuses, since rolls have none
    beats: float  # the share of the rolls that score less
    rolls: Distribution
    dice: str


def standing(board: Board, search: Search) -> Standing:
    tray = Tray.for_lexicon(search.lexicon, None, board.shape, searching=False)
    chosen = engine.current()
    (score,) = chosen.score(Batch.of([board.with_bonuses(None)]), search)
    rolls = chosen.roll(tray, _SEED, range(_CELLS // max(16, tray.cells)))
    scores = chosen.score(rolls, search)
    beats = sum(other < score for other in scores) / len(scores)
    return Standing(score, beats, Distribution(Counter(scores)), tray.name)
