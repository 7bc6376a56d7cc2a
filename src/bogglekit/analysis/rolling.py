"""Rolls of the dice."""

from collections.abc import Iterator

from bogglekit import engine
from bogglekit.board import Board
from bogglekit.geometry import Size
from bogglekit.language import Language
from bogglekit.support.rng import seed_or_new
from bogglekit.tray import DiceLike, Tray

_CELLS_PER_BATCH = 2**16


def roll(
    *,
    dice: DiceLike = None,
    size: Size | None = None,
    seed: int | None = None,
    language: Language | str | None = None,
) -> Board:
    """Return a fair roll. A seed gives the same board on every platform and in every release."""
    return next(rolls(1, dice=dice, size=size, seed=seed, language=language))


def rolls(
    n: int,
    *,
    dice: DiceLike = None,
    size: Size | None = None,
    seed: int | None = None,
    language: Language | str | None = None,
) -> Iterator[Board]:
    """Return an iterator over the first `n` rolls of a seed. `survey` scores the same rolls."""
    return _rolls(n, Tray.of(dice, size, Language.of(language)), seed_or_new(seed))


def _rolls(n: int, tray: Tray, seed: int) -> Iterator[Board]:
    step = max(1, _CELLS_PER_BATCH // tray.cells)
    for first in range(0, n, step):
        yield from engine.current().roll(tray, seed, range(first, min(n, first + step))).boards()
