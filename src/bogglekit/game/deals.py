"""Chooses the board for a round."""

from datetime import date
from typing import NamedTuple

from bogglekit.board import Board
from bogglekit.engine.interface import Search
from bogglekit.formats.bonus_grids import NO_BONUS
from bogglekit.formats.tile_splitting import cut
from bogglekit.game.daily import daily_board, day_seed
from bogglekit.game.named_games import game_of
from bogglekit.geometry import Size
from bogglekit.lexicon import Lexicon
from bogglekit.safe_boards import offensive_count, remove_offensive_words, untraceable_words
from bogglekit.solver import solve_within
from bogglekit.support.dice_matching import DiceMatching
from bogglekit.support.rng import Rng, seed_or_new
from bogglekit.tray import DiceLike, Tray

_BONUSES = "DL", "TL", "DW", "DL", "TW"  # for each 16 cells
_MIN_ROLLS, _MAX_ROLLED_CELLS = 3, 2_000  # in all the rolls that are tried for one deal


class Deal(NamedTuple):
    board: Board
    seed: int | None  # None if no seed gives it


def deal(
    search: Search, dice: DiceLike, size: Size | None, seed: int | None, *, family_safe: bool = True
) -> Deal:
    """Return a board for a round, with its seed.

    With no size and no dice, it has the size of the rules' game. A seed gives the same board as
    `roll` does at that size. With no seed, a roll with few words is rolled again, and so is one
    that is not family-safe. Few large rolls are, so some of their dice are turned, and the deal
    then has no seed.
    """
    if size is None and dice is None:
        size = game_of(search.rules).side
    tray = Tray.for_lexicon(search.lexicon, dice, size, searching=False)
    offensive = untraceable_words(search.lexicon) if family_safe and seed is None else None
    for _ in range(max(_MIN_ROLLS, _MAX_ROLLED_CELLS // tray.cells)):
        roll_seed = seed_or_new(seed)
        board = tray.board(tray.roll(roll_seed, 0))
        is_safe = offensive is None or not offensive_count(board, offensive)
        if seed is not None or (
            is_safe and len(solve_within(board, search).words) > 1.5 * tray.cells
        ):
            break
    if offensive is None or is_safe:
        return Deal(_with_bonuses(board, search, roll_seed), roll_seed)
    return Deal(_with_bonuses(_without(offensive, board, tray, roll_seed), search, roll_seed), None)


def _without(words: Lexicon, board: Board, tray: Tray, seed: int) -> Board:
    """Return a roll with some of its dice turned, so that it spells none of the words."""
    tiles, rng = [tile for row in board.rows for tile in row], Rng(seed, 2)
    dice = tray.dice
    if not tray.pooled:
        matching = DiceMatching(dice, str)
        matching.can_match(tiles)
        dice = [dice[number] for number in matching.dice_for(tiles)]
    remove_offensive_words(tiles, tray.shape[1], words, lambda cell: rng.pick(dice[cell]), rng)
    return Board.literal(cut(tiles, tray.shape[1]))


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
