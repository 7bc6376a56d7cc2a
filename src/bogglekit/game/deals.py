"""Chooses the board for a round."""

from datetime import date
from typing import NamedTuple

from bogglekit.board import Board
from bogglekit.engine.interface import Search
from bogglekit.engine.tray import DiceLike, Tray
from bogglekit.formats.bonus_grids import NO_BONUS
from bogglekit.formats.tiles import cut
from bogglekit.game.daily import daily_board, day_seed
from bogglekit.puzzles.offensive import offensive_count, untraceable_words
from bogglekit.solver import solve_within
from bogglekit.support.rng import Rng, seed_or_new
from bogglekit.support.shapes import Size

_BONUSES = "DL", "TL", "DW", "DL", "TW"  # for each 16 cells
_MAX_ROLLED_CELLS = 10_000  # in all the rolls that are tried for one deal


class Deal(NamedTuple):
    board: Board
    seed: int | None  # None for the board of the day


def deal(
    search: Search, dice: DiceLike, size: Size | None, seed: int | None, *, family_safe: bool = True
) -> Deal:
    """Return a board for a round, with its seed.

    A seed gives the same board as `roll` does. With no seed, a roll with few words is rolled again,
    and so is one that is not family-safe. Few large rolls are, so the best of some is taken.
    """
    tray = Tray.for_lexicon(search.lexicon, dice, size, searching=False)
    offensive = untraceable_words(search.lexicon) if family_safe else None
    tried: list[tuple[int, bool, int]] = []
    while seed is None:
        roll_seed = seed_or_new(None)
        board = tray.board(tray.roll(roll_seed, 0))
        has_few_words = len(solve_within(board, search).words) <= 1.5 * tray.cells
        faults = 0 if offensive is None else offensive_count(board, offensive), has_few_words
        tried.append((*faults, roll_seed))
        if not any(faults) or len(tried) * tray.cells >= _MAX_ROLLED_CELLS:
            seed = min(tried)[-1]
    return Deal(_with_bonuses(tray.board(tray.roll(seed_or_new(seed), 0)), search, seed), seed)


def board_of_the_day(search: Search, day: date) -> Deal:
    """Return the day's board. Its tiles do not depend on the rules."""
    return Deal(_with_bonuses(daily_board(search.lexicon, day), search, day_seed(day)), None)


def _with_bonuses(board: Board, search: Search, seed: int) -> Board:
    """Return the board with bonuses on random cells, if the rules score by letter."""
    if search.rules.scores_by_length:
        return board
    rows, columns = board.shape
    bonuses = (_BONUSES * rows * columns)[: len(_BONUSES) * rows * columns // 16]
    cells = Rng(seed, 1).shuffled([*bonuses, *[NO_BONUS] * (rows * columns - len(bonuses))])
    return board.with_bonuses(cut(cells, columns))
