"""The board for a round."""

from datetime import date
from typing import NamedTuple

from bogglekit.board import Board
from bogglekit.engine.interface import Search
from bogglekit.engine.tray import DiceLike, Tray
from bogglekit.formats.bonus_grids import NO_BONUS
from bogglekit.formats.tiles import cut
from bogglekit.lexicon import Lexicon
from bogglekit.puzzles.offensive import TRACING_RULES, offensive_words
from bogglekit.solver import score_board, solve, solve_within
from bogglekit.support.rng import Rng, seed_or_new
from bogglekit.support.shapes import Size

_BONUSES = "DL", "TL", "DW", "DL", "TW"  # for each 16 cells
_TRIES = 20
_WORDS_OF_THE_DAY = 50


class Deal(NamedTuple):
    board: Board
    seed: int | None  # None for the board of the day


def deal(search: Search, dice: DiceLike, size: Size | None, seed: int | None) -> Deal:
    """A seed gives the board that `roll` does. With none, a roll with few words is rolled again."""
    tray = Tray.for_lexicon(search.lexicon, dice, size, searching=False)
    for _ in range(_TRIES):
        board = tray.board(tray.roll(chosen := seed_or_new(seed), 0))
        if seed is not None or len(solve_within(board, search).words) > 1.5 * tray.cells:
            break
    return Deal(_with_bonuses(board, search, chosen), chosen)


def board_of_the_day(search: Search, day: date) -> Deal:
    """The same tiles for everyone with the same dice, whatever their rules and list. In English it
    is the day's first roll that is family-safe and has plenty of common words.
    """
    language, seed = search.lexicon.language, int(day.strftime("%Y%m%d"))
    tray, number = Tray.of(None, None, language), 0
    if language.code in (None, "en"):
        common, offensive = Lexicon.load("common"), offensive_words((), language)

        def is_good(board: Board) -> bool:
            is_rich = len(solve(board, common).words) >= _WORDS_OF_THE_DAY
            return is_rich and not score_board(board, offensive, rules=TRACING_RULES)

        while not is_good(tray.board(tray.roll(seed, number))):
            number += 1
    return Deal(_with_bonuses(tray.board(tray.roll(seed, number)), search, seed), None)


def _with_bonuses(board: Board, search: Search, seed: int) -> Board:
    if search.rules.scores_by_length:
        return board
    rows, columns = board.shape
    bonuses = (_BONUSES * rows * columns)[: len(_BONUSES) * rows * columns // 16]
    cells = Rng(seed, 1).shuffled([*bonuses, *[NO_BONUS] * (rows * columns - len(bonuses))])
    return board.with_bonuses(cut(cells, columns))
