"""Decides what each tile says, from the network's reading of it at each quarter turn.

A lone N could be a Z on its side, and an l an I. So the board as a whole is first taken to be one
of: dice, each turned any way; capitals, all the same way up; or small letters, all the same way up.
"""

from typing import NamedTuple

import numpy as np

from bogglekit.formats.tiles import HOLE
from bogglekit.vision import classes
from bogglekit.vision.classes import CAPITALS, TURNS
from bogglekit.vision.inputs import Array
from bogglekit.vision.networks import TileChances

Guesses = list[tuple[str, float]]  # what a tile may be, with the chance of each, the best first

_STRAY = 0.02  # the chance that one tile does not lie as the rest of its board does
_SIDEWAYS_COST = 5  # in log odds, against a whole board that is on its side or upside down
_GUESSES = 3


class Lettering(NamedTuple):
    tiles: list[Guesses]
    is_dice: bool
    turns: int  # anticlockwise, that set the board upright


def decide(by_turn: list[TileChances]) -> Lettering:
    """`by_turn[n]` is the reading of the tiles once they are turned anticlockwise n times."""
    mean = TileChances(*(np.mean(part, axis=0) for part in zip(*by_turn, strict=True)))
    capitals = mean.capitals()
    # Each way for the tiles to lie: its log odds, its chance of each letter, and its reading.
    ways = [(_log_odds(capitals / TURNS, mean), capitals, mean, Lettering([], True, 0))]
    for turns, chances in enumerate(by_turn):
        small = np.pad(chances.first[:, classes.SMALL : classes.BLOCK], ((0, 0), (0, 1)))
        for upright in (chances.first[:, : len(CAPITALS)], small):
            odds = _log_odds(upright, chances) - (_SIDEWAYS_COST if turns else 0)
            ways.append((odds, upright + _STRAY * capitals, chances, Lettering([], False, turns)))
    _, letters, chances, lettering = max(ways, key=lambda way: way[0])
    tiles = zip(letters, *chances, strict=True)
    return lettering._replace(tiles=[_guesses(*tile) for tile in tiles])


def _log_odds(letters: Array, chances: TileChances) -> float:
    no_letter = chances.first[:, classes.BLOCK :].sum(axis=1)
    return float(np.log(letters.sum(axis=1) + no_letter + _STRAY).sum())


def _guesses(letters: Array, first: Array, second: Array, third: Array) -> Guesses:
    """Return one tile's guesses. A tile that seems empty or strange has no likely one."""
    block, blank, other, no_tile = first[classes.BLOCK :]
    total = letters.sum() + block + blank + other + no_tile
    endings = [("", second[0])]
    for index in np.argsort(-second[1:])[:2] + 1:
        last = third.argmax()
        endings.append((classes.LATER[index] + classes.LATER[last], second[index] * third[last]))
    guesses = {HOLE: block / total}
    for index in np.argsort(-letters)[:_GUESSES]:
        for ending, chance in endings:
            # A tile such as A/B is either letter, which no board of ours can say.
            ending, chance = ("", chance / 4) if "/" in ending else (ending, chance)
            tile = CAPITALS[index] + ending
            guesses[tile] = guesses.get(tile, 0) + letters[index] / total * chance
    # Glare or a thumb may hide a letter, so an empty face is never a sure hole.
    guesses[HOLE] += min(blank + no_tile, total - block) / total / 2
    best = sorted(guesses.items(), key=lambda guess: -guess[1])[:_GUESSES]
    return [(tile, float(chance)) for tile, chance in best]
