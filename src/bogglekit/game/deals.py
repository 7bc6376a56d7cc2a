"""Chooses the board for a round: a roll, the board of the day, or one to practise some words on."""

from collections.abc import Iterable
from datetime import date
from itertools import count
from typing import NamedTuple

from bogglekit.board import Board
from bogglekit.dice import DiceMatching
from bogglekit.errors import BoggleError
from bogglekit.game.named_games import game_of
from bogglekit.geometry import Size, cut
from bogglekit.language import Language
from bogglekit.lexicon import Lexicon
from bogglekit.puzzles.layouts import Layout, longest_first
from bogglekit.rules import Rules
from bogglekit.safe_boards import offensive_count, remove_offensive_words, untraceable_words
from bogglekit.search_settings import SearchSettings
from bogglekit.solver import score_board, solve_within
from bogglekit.support.rng import Rng, seed_or_new
from bogglekit.tiles import NO_BONUS
from bogglekit.tray import ANY, DiceLike, Tray
from bogglekit.vocabulary.list_language import language_code_of
from bogglekit.vocabulary.offensive import suitable

_BONUSES = "DL", "TL", "DW", "DL", "TW"  # for each 16 cells
_MIN_ROLLS, _MAX_ROLLED_CELLS = 3, 2_000  # in all the rolls that are tried for one deal

_COUNTING_RULES = Rules(points={4: 1})
_MIN_COMMON_WORDS = 50
_MIN_WORDS_FOR_EACH_CELL = 2.5  # in the list in use; a board with 50 common words has that many
_MAX_GOOD_ROLLS = 100  # that are tried, since a small list has enough words on none

MAX_WORDS = 6

_SIDE = 4
_TRIES, _STEPS = 3, 100  # to place one more word
_FILLS = 10  # of the other cells, of which the one with the most words is kept


class Deal(NamedTuple):
    board: Board
    seed: int | None  # None if no seed gives it


def deal(
    search: SearchSettings,
    dice: DiceLike,
    size: Size | None,
    seed: int | None,
    *,
    family_safe: bool = True,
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


def board_of_the_day(search: SearchSettings, day: date) -> Deal:
    """Return the day's board. Its tiles do not depend on the rules."""
    return Deal(_with_bonuses(daily_board(search.lexicon, day), search, day_seed(day)), None)


def _with_bonuses(board: Board, search: SearchSettings, seed: int) -> Board:
    """Return the board with bonuses on random cells, if the rules score by letter."""
    if search.rules.scores_by_length:
        return board
    rows, columns = board.shape
    bonuses = (_BONUSES * rows * columns)[: len(_BONUSES) * rows * columns // 16]
    cells = Rng(seed, 1).shuffled([*bonuses, *[NO_BONUS] * (rows * columns - len(bonuses))])
    return board.with_bonuses(cut(cells, columns))


def day_seed(day: date) -> int:
    return int(day.strftime("%Y%m%d"))


def daily_side(language: Language) -> int:
    """Return the side of the day's board, which is that of the language's dice."""
    return Tray.of(None, None, language).shape[0]


def daily_rules(language: Language) -> str:
    """Return the name of the rules of the box that has the language's dice."""
    return "classic" if daily_side(language) == 4 else "big"


def daily_board(lexicon: Lexicon, day: date) -> Board:
    """Return the day's first roll that is family-safe and has plenty of the list's words.

    In English it must have plenty of common words too, so all full lists get the same board.
    """
    tray, offensive = Tray.of(None, None, lexicon.language), untraceable_words(lexicon)
    rolls = (tray.board(tray.roll(day_seed(day), number)) for number in count())
    rolls = (board for board in rolls if not offensive_count(board, offensive))
    if language_code_of(lexicon) == "en":
        common = Lexicon.load("common")
        rolls = (board for board in rolls if _word_count(board, common) >= _MIN_COMMON_WORDS)
    tried = []
    for board in rolls:
        tried.append((_word_count(board, lexicon), board))
        if tried[-1][0] >= _MIN_WORDS_FOR_EACH_CELL * tray.cells or len(tried) == _MAX_GOOD_ROLLS:
            break
    return max(tried, key=lambda each: each[0])[1]


def _word_count(board: Board, lexicon: Lexicon) -> int:
    return score_board(board, lexicon, rules=_COUNTING_RULES)


def board_with(
    words: Iterable[str], search: SearchSettings, *, family_safe: bool = True
) -> tuple[Board, list[str]]:
    """Return a board with as many of the words as fit easily, and those words.

    The earlier words come first. Any that would not count under the search's rules is left out,
    and so is any that a game does not volunteer.
    """
    language = search.lexicon.language
    folded = {language.folded(word): language.lower(word) for word in words}
    offered = suitable(folded, search.lexicon, family_safe=family_safe)
    wanted = [w for w in offered if w in search.lexicon and len(w) >= search.rules.min_length]
    tray, rng = Tray.for_lexicon(search.lexicon, ANY, _SIDE), Rng(seed_or_new(None), 0)
    layout = Layout(tray, search, family_safe=family_safe)
    placed: list[str] = []
    tiles: dict[int, str] = {}
    for word in wanted:
        group = longest_first([*placed, word])
        if len(group) <= MAX_WORDS and any(
            layout.place_words(group, rng, _STEPS) for _ in range(_TRIES)
        ):
            placed, tiles = [*placed, word], dict(layout.tiles)
    if not placed:
        raise BoggleError(
            "none of those words fits a board and counts under this list and these rules"
        )
    spare_tiles = list(tiles.values())  # letters like those of the words
    untraceable = untraceable_words(search.lexicon, placed)

    def filled() -> Board:
        cells = [tiles.get(cell) or rng.pick(spare_tiles) for cell in range(tray.cells)]
        if family_safe:
            remove_offensive_words(
                cells, _SIDE, untraceable, lambda _: rng.pick(tray.tiles), rng, tiles
            )
        return Board.literal(cut(cells, _SIDE))

    boards = (filled() for _ in range(_FILLS))
    richest = max(boards, key=lambda board: len(solve_within(board, search).words))
    return richest, [folded[word] for word in placed]
