"""A quick check for a threshold that is far too low, which a proof might take days to notice."""

from contextlib import suppress
from statistics import median

from bogglekit import engine
from bogglekit.analysis.annealing import ascent_run
from bogglekit.engine.batch import Batch
from bogglekit.engine.interface import Search
from bogglekit.errors import TimeLimitError
from bogglekit.geometry import neighbours, symmetries
from bogglekit.support.rng import Rng
from bogglekit.tray import Tray

_ANNEALING_STEPS = 20_000
_ESTIMATES = 15
# At most one estimate in ten is ten times too large (Markov's inequality), so their median
# hardly ever is.
_MARGIN = 10


def is_threshold_too_low(tray: Tray, threshold: int, max_boards: int, search: Search) -> bool:
    """Return whether far more than `max_boards` boards reach the threshold.

    It goes by the boards near one good board, and returns False if it runs out of time.
    """
    needed = _MARGIN * max_boards * len(symmetries(tray.shape))
    if tray.pooled and len(tray.tiles) ** tray.cells > needed:
        with suppress(TimeLimitError):
            found, _ = engine.native_engine("prove").anneal(
                ascent_run(tray, search, 0, 0, _ANNEALING_STEPS, 1), search
            )
            for _, good_board in found:
                rngs = (Rng(0, number) for number in range(_ESTIMATES))
                counts = (_estimate_count(good_board, tray, threshold, rng, search) for rng in rngs)
                return median(counts) > needed
    return False


def _estimate_count(cells: bytes, tray: Tray, threshold: int, rng: Rng, search: Search) -> int:
    """Return a random estimate of how many boards near this one reach the threshold.

    This is Knuth's unbiased estimate of the number of leaves in a tree. The tree changes each cell
    in turn, the corners first, to any tile that keeps the board at the threshold.
    """
    around, estimate = neighbours(tray.shape, diagonals=True), 1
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
        cells, estimate = rng.pick(reaching), estimate * len(reaching)
    return estimate
