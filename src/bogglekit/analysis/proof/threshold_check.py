"""A quick look for a threshold that is plainly too low, which a proof might take days to notice."""

from contextlib import suppress
from statistics import median

from bogglekit import engine
from bogglekit.analysis.annealing import climb
from bogglekit.engine.batch import Batch
from bogglekit.engine.interface import Search
from bogglekit.engine.tray import Tray
from bogglekit.errors import TimeLimitError
from bogglekit.support.rng import Rng
from bogglekit.support.shapes import neighbours, symmetries

_STEPS = 20_000  # of annealing
_GUESSES = 15
_MARGIN = 10  # at most one guess in ten is so many times too large, and so hardly ever their median


def floods(tray: Tray, threshold: int, most: int, search: Search) -> bool:
    """Whether far more boards than this reach it, going by those near one good board."""
    needed = _MARGIN * most * len(symmetries(tray.shape))
    if tray.pooled and len(tray.tiles) ** tray.cells > needed:
        with suppress(TimeLimitError):
            leaders, _ = engine.native_engine("prove").anneal(
                climb(tray, search, 0, 0, _STEPS, 1), search
            )
            for _, good in leaders:
                rngs = (Rng(0, number) for number in range(_GUESSES))
                return median(_guess(good, tray, threshold, each, search) for each in rngs) > needed
    return False


def _guess(cells: bytes, tray: Tray, threshold: int, rng: Rng, search: Search) -> int:
    """Knuth's estimate of the leaves of a tree, whose mean is their number. This tree changes each
    cell in turn, the corners first, to any tile that keeps the board at the threshold.
    """
    around, guess = neighbours(tray.shape, diagonals=True), 1
    for cell in sorted(range(tray.cells), key=lambda cell: len(around[cell])):
        boards = [
            cells[:cell] + bytes([tile]) + cells[cell + 1 :] for tile in range(len(tray.tiles))
        ]
        scores = engine.current().score(Batch(tray.tiles, b"".join(boards), tray.shape), search)
        reaching = [
            board for board, score in zip(boards, scores, strict=True) if score >= threshold
        ]
        if not reaching:
            return 0
        cells, guess = rng.pick(reaching), guess * len(reaching)
    return guess
