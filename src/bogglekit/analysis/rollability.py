"""Whether the dice can show a board."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

from bogglekit.analysis.roll_counts import count_rolls
from bogglekit.board import Board, BoardLike, as_board
from bogglekit.dice import Die
from bogglekit.engine.interface import Search
from bogglekit.errors import BoggleError
from bogglekit.formats.tile_splitting import HOLE
from bogglekit.geometry import describe
from bogglekit.language import Language
from bogglekit.lexicon import Lexicon
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.support.dice_matching import DiceMatching
from bogglekit.tray import ANY, DiceLike, Tray


@dataclass(frozen=True)
class Obstacle:
    """Tiles that fill more cells than there are dice with any of them."""

    tiles: tuple[str, ...]
    cell_count: int
    die_count: int


@dataclass(frozen=True)
class Rollability:
    """Whether a board can be rolled. It is true if so.

    `placement` then has a die for each cell, row by row. Otherwise `obstacle` says why not.
    """

    board: Board
    dice: str
    ways: int  # the number of arrangements that show this board
    arrangements: int  # the number of equally likely outcomes of a roll
    placement: tuple[tuple[Die, ...], ...] | None = None
    obstacle: Obstacle | None = None

    @property
    def rollable(self) -> bool:
        return self.ways > 0

    def __bool__(self) -> bool:
        return self.rollable


def rollable(
    board: BoardLike,
    *,
    dice: DiceLike = None,
    rules: Rules | str = DEFAULT_RULES,
    language: Language | str | None = None,
    time_limit: float | None = None,
) -> Rollability:
    """Return whether the dice can show the board, and in how many arrangements.

    The rules say whether a plain q matches a Qu face.

    >>> rollable("pers/latg/sine/ters").ways
    1054080
    """
    search = Search.of(Lexicon((), language), rules, 1, time_limit)
    board = as_board(board, search.rules).lower(search.lexicon.language)
    shown = list(chain.from_iterable(board.rows))
    tray = Tray.of(dice, board.shape, search.lexicon.language, Lexicon(set(shown)), searching=True)
    if tray.pooled and dice != ANY:
        raise BoggleError(
            f"no usual dice fit a {describe(board.shape)} board: name some with --dice"
        )
    tiles = list(map(search.read, shown))
    if tray.pooled:
        unknown = set(tiles) - set(map(search.read, tray.faces))
        if unknown:
            obstacle = _obstacle(unknown, tiles, 0)
            return Rollability(board, tray.name, 0, tray.arrangements, None, obstacle)
        return Rollability(board, tray.name, 1, tray.arrangements)

    matching = DiceMatching(tray.dice, search.read)
    obstacles = []
    for tile in tiles:
        search.deadline.check()
        if not matching.add(tile):
            dice_with_them = {die for each in matching.visited for die in matching.dice_with[each]}
            obstacles.append(_obstacle(matching.visited, tiles, len(dice_with_them)))
    if obstacles:
        simplest = min(obstacles, key=lambda obstacle: (len(obstacle.tiles), obstacle.die_count))
        return Rollability(board, tray.name, 0, tray.arrangements, None, simplest)
    all_dice = tray.dice
    placed, width = [all_dice[die] for die in matching.dice_for(tiles)], board.shape[1]
    placement = tuple(tuple(placed[at : at + width]) for at in range(0, len(placed), width))
    roll_count = count_rolls(
        tiles, [list(map(search.read, die)) for die in all_dice], search.deadline
    )
    return Rollability(board, tray.name, roll_count, tray.arrangements, placement)


def _obstacle(scarce_tiles: set[str], tiles: list[str], die_count: int) -> Obstacle:
    cells = Counter(tiles)
    names = tuple(sorted(tile or HOLE for tile in scarce_tiles))
    return Obstacle(names, sum(cells[tile] for tile in scarce_tiles), die_count)
