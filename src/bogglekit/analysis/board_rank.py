"""Ranks a board's score among random rolls of its size."""

from collections import Counter
from typing import NamedTuple

from bogglekit import engine
from bogglekit.analysis.distribution import Distribution
from bogglekit.board import Board
from bogglekit.engine.batch import Batch
from bogglekit.engine.interface import Search
from bogglekit.tray import Tray

_SAMPLE_CELLS = 320_000  # in all the rolls together, which makes 20,000 rolls of 4x4
_SEED = 0


class BoardRank(NamedTuple):
    score: int  # without any bonuses, since rolls have none
    beats: float  # the share of the rolls that score less
    rolls: Distribution
    dice: str


def rank_among_rolls(board: Board, search: Search) -> BoardRank:
    """Return the board's score, and how it compares with a fixed sample of rolls."""
    tray = Tray.for_lexicon(search.lexicon, None, board.shape, searching=False)
    scorer = engine.current()
    (score,) = scorer.score(Batch.of([board.with_bonuses(None)]), search)
    rolls = scorer.roll(tray, _SEED, range(_SAMPLE_CELLS // max(16, tray.cells)))
    scores = scorer.score(rolls, search)
    beats = sum(other < score for other in scores) / len(scores)
    return BoardRank(score, beats, Distribution(Counter(scores)), tray.name)
