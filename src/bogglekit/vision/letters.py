"""Decides what each tile says, from the network's reading of it at each quarter turn.

A lone N could be a Z on its side, and an l an I. So the board as a whole is first taken to be one
of: dice, each turned any way; capitals, all the same way up; or small letters, all the same way up.
"""

from collections import Counter
from itertools import chain, product
from math import prod
from typing import NamedTuple

import numpy as np

from bogglekit import data
from bogglekit.dice import Dice, DiceMatching
from bogglekit.tiles import HOLE
from bogglekit.vision import inputs
from bogglekit.vision.inputs import CAPITALS, TURNS, Array
from bogglekit.vision.networks import TileChances

Guesses = list[tuple[str, float]]  # what a tile may be, with the chance of each, the best first

_STRAY = 0.02  # the chance that one tile does not lie as the rest of its board does
_SIDEWAYS_COST = 5  # in log odds, against a whole board that is on its side or upside down
_MAX_STRAY_SHARE = 0.03  # of a tile's chances that suit its board, under which it is a stray
_GUESSES = 3
# The training scenes have far more of these than real boards do, so their chances are scaled down:
# signs that are not A to Z, cells with nothing to read, and tiles of several letters but Qu.
_OTHER_WEIGHT, _EMPTY_WEIGHT, _LONG_WEIGHT = 0.004, 0.2, 0.2
_CLEARLY_OTHER = 0.98

# Another guess is in the running if it has this share of the best one's chance. The best then has
# under 0.9, so a tile that the dice settle is always among the unsure ones.
_CLOSE = 0.12
_MAX_CALLS = 5  # at once; in any others the best guess stands


class Lettering(NamedTuple):
    tiles: list[Guesses]
    is_dice: bool
    turns: int  # anticlockwise, that set the board upright
    is_strange: Array  # whether each tile is clearly none that a board of ours can have
    emptiness: Array  # each cell's chance of having no tile


class _Way(NamedTuple):
    """One way for a board's tiles to lie."""

    log_odds: float
    letters: Array  # each tile's chance of each
    chances: TileChances
    turns: int | None  # None for dice


def decide(by_turn: list[TileChances]) -> Lettering:
    """`by_turn[n]` is the reading of the tiles once they are turned anticlockwise n times."""
    mean = TileChances(*(np.mean(part, axis=0) for part in zip(*by_turn, strict=True)))
    capitals = mean.capitals()
    ways = [_Way(_log_odds(capitals / TURNS, mean), capitals, mean, None)]
    for turns, chances in enumerate(by_turn):
        small = np.pad(chances.first[:, inputs.SMALL : inputs.BLOCK], ((0, 0), (0, 1)))
        for upright in (chances.first[:, : len(CAPITALS)], small):
            odds = _log_odds(upright, chances) - (_SIDEWAYS_COST if turns else 0)
            ways.append(_Way(odds, upright, chances, turns))
    _, letters, chances, upright_turns = max(ways, key=lambda way: way.log_odds)
    block, blank, other, no_tile = chances.first[:, inputs.BLOCK :].T
    own = letters.sum(axis=1)
    # A letter that does not lie as the others do may be of another alphabet: Ш is no E.
    is_stray = (own < _MAX_STRAY_SHARE) & (own + block + blank + other + no_tile < 0.5)
    unread = _OTHER_WEIGHT * other + _EMPTY_WEIGHT * (blank + no_tile) + _STRAY * is_stray
    total = own + block + unread
    # Glare or a thumb may hide a letter, so an empty face is never a sure hole.
    holes = (block + unread / 2) / total
    tiles = map(_guesses, letters / total[:, None], holes, chances.second, chances.third)
    is_strange = (other > _CLEARLY_OTHER) | (chances.second[:, inputs.LATER.index("/")] > 0.5)
    return Lettering(list(tiles), upright_turns is None, upright_turns or 0, is_strange, no_tile)


def _log_odds(letters: Array, chances: TileChances) -> float:
    no_letter = chances.first[:, inputs.BLOCK :].sum(axis=1)
    return float(np.log(letters.sum(axis=1) + no_letter + _STRAY).sum())


def _guesses(letters: Array, hole: float, second: Array, third: Array) -> Guesses:
    """Return one tile's guesses, from its chances of being a hole and of each letter in turn."""
    if CAPITALS[letters.argmax()] != "q":
        second = np.concatenate([second[:1], _LONG_WEIGHT * second[1:]])
        second /= second.sum()
    endings = [("", second[0])]
    for index in np.argsort(-second[1:])[:2] + 1:
        last = third.argmax()
        endings.append((inputs.LATER[index] + inputs.LATER[last], second[index] * third[last]))
    guesses = {HOLE: hole}
    for index in np.argsort(-letters)[:_GUESSES]:
        for ending, chance in endings:
            # A tile such as A/B is either letter, which no board of ours can say.
            ending, chance = ("", chance / 4) if "/" in ending else (ending, chance)
            tile = CAPITALS[index] + ending
            guesses[tile] = guesses.get(tile, 0) + letters[index] * chance
    best = sorted(guesses.items(), key=lambda guess: -guess[1])[:_GUESSES]
    return [(tile, float(chance)) for tile, chance in best]


def settle(tiles: list[Guesses]) -> list[str]:
    """Return the likeliest tiles that a bundled set can roll, or if none can, each best guess.

    Only guesses that are close to a tile's best are tried, so a clear letter is never overruled.
    """
    running = [[each for each in tile if each[1] >= _CLOSE * tile[0][1]] for tile in tiles]
    calls = sorted(
        (n for n, each in enumerate(running) if len(each) > 1), key=lambda n: running[n][0][1]
    )[:_MAX_CALLS]
    best, best_weight = [tile[0][0] for tile in tiles], 0.0
    options = [each if n in calls else each[:1] for n, each in enumerate(running)]
    for dice in map(Dice.load, data.names("dice") if calls else ()):
        if len(dice.dice) != len(tiles):
            continue
        matching = DiceMatching(dice.dice, _as_printed)
        faces = Counter(map(_as_printed, chain.from_iterable(dice.dice)))
        for choice in product(*options):
            # A letter that is on more faces is likelier, as N is than Z.
            weight = prod(choice[n][1] * faces[_as_printed(choice[n][0])] for n in calls)
            letters = [tile for tile, _ in choice]
            if weight > best_weight and matching.can_match(map(_as_printed, letters)):
                best, best_weight = letters, weight
    return best


def _as_printed(face: str) -> str:
    return "qu" if face == "q" else face
