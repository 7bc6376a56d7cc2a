"""Whether the dice can show a board, and in how many ways."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from math import factorial, prod

from bogglekit.board import Board, BoardLike, as_board
from bogglekit.dice import DiceMatching, Die
from bogglekit.errors import BoggleError
from bogglekit.geometry import describe
from bogglekit.language import Language
from bogglekit.lexicon import Lexicon
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.search_settings import SearchSettings
from bogglekit.support.deadline import Deadline
from bogglekit.tiles import HOLE
from bogglekit.tray import ANY, DiceLike, Tray

Faces = Counter[str]

_MAX_FIRST_DICE = 36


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
    search = SearchSettings.of(Lexicon((), language), rules, 1, time_limit)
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


def count_rolls(tiles: Sequence[str], dice: Sequence[Sequence[str]], deadline: Deadline) -> int:
    """Return the number of arrangements of the dice that show these tiles in this order.

    This is dynamic programming over the dice, one at a time. A state is how many of each tile are
    still needed, packed in an integer. It is dropped as soon as the remaining dice cannot meet that
    need.
    """
    needs = Counter(tiles)
    bits = len(tiles).bit_length()
    shifts = {tile: bits * place for place, tile in enumerate(needs)}
    useful = [Counter(face for face in die if face in needs) for die in dice]
    dice_left = Counter(tile for faces in useful for tile in faces)
    states = {sum(need << shifts[tile] for tile, need in needs.items()): 1}
    for faces in _order_for_fewest_states(useful, needs, deadline):
        dice_left.subtract(faces.keys())
        choices = [(shifts[tile], count, dice_left[tile]) for tile, count in faces.items()]
        states = _assign_die(states, choices, (1 << bits) - 1, deadline)
    return states.get(0, 0) * prod(map(factorial, needs.values()))


def _assign_die(
    states: dict[int, int], choices: list[tuple[int, int, int]], mask: int, deadline: Deadline
) -> dict[int, int]:
    """Return the states, each with its number of rolls, after one more die is given a tile.

    A choice is a tile's shift in the state, the number of this die's faces that show the tile, and
    the number of later dice that have it.
    """
    next_states: dict[int, int] = defaultdict(int)
    for state, roll_count in states.items():
        deadline.check()
        possible: list[tuple[int, int]] = []
        forced: list[tuple[int, int]] = []  # tiles that the later dice cannot cover
        for shift, count, dice_left in choices:
            if need := state >> shift & mask:
                if need > dice_left:
                    forced.append((shift, count))
                else:
                    possible.append((shift, count))
        if len(forced) <= 1:
            for shift, count in forced or possible:
                next_states[state - (1 << shift)] += roll_count * count
    return next_states


def _order_for_fewest_states(dice: list[Faces], needs: Faces, deadline: Deadline) -> list[Faces]:
    """Return the dice in an order that keeps few tiles partly assigned, and so has few states.

    It is the cheapest of several greedy orders, each of which starts from a different die.
    """
    total = Counter(tile for faces in dice for tile in faces)

    def width(tile: str, assigned: int) -> int:
        need, dice_with = needs[tile], total[tile]
        return max(1, min(need, assigned, dice_with - assigned, dice_with - need) + 1)

    def greedy(first: int) -> tuple[float, list[Faces]]:
        order: list[Faces] = []
        left, assigned = dice.copy(), Counter[str]()
        states, cost = 1.0, 0.0

        def growth(faces: Faces) -> float:
            return prod(width(t, assigned[t] + 1) / width(t, assigned[t]) for t in faces)

        while left:
            deadline.check()
            index = min(range(len(left)), key=lambda at: growth(left[at])) if order else first
            faces = left.pop(index)
            states *= growth(faces)
            cost += states
            assigned.update(faces.keys())
            order.append(faces)
        return cost, order

    candidates = map(greedy, range(min(len(dice), _MAX_FIRST_DICE)))
    _, order = min(candidates, key=lambda candidate: candidate[0])
    return order
