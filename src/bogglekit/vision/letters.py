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
_MAX_STRAY_SHARE = 0.03  # of a tile's chances that suit its board, under which it is a stray
_GUESSES = 3


class Lettering(NamedTuple):
    tiles: list[Guesses]
    is_dice: bool
    turns: int  # anticlockwise, that set the board upright
    strangeness: Array  # each tile's chance of being none that a board of ours can have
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
        small = np.pad(chances.first[:, classes.SMALL : classes.BLOCK], ((0, 0), (0, 1)))
        for upright in (chances.first[:, : len(CAPITALS)], small):
            odds = _log_odds(upright, chances) - (_SIDEWAYS_COST if turns else 0)
            ways.append(_Way(odds, upright, chances, turns))
    _, letters, chances, upright_turns = max(ways, key=lambda way: way.log_odds)
    block, blank, other, no_tile = chances.first[:, classes.BLOCK :].T
    # A letter that does not lie as the others do may be one of another alphabet, as Ш is no E.
    strays = (
        0
        if upright_turns is None
        else _STRAY * (1 - block - blank - other - no_tile - letters.sum(axis=1))
    )
    strange = other + strays * (letters.sum(axis=1) < _MAX_STRAY_SHARE)
    total = letters.sum(axis=1) + block + blank + no_tile + strange
    # Glare or a thumb may hide a letter, so an empty face is never a sure hole.
    holes = (block + (blank + no_tile + strange) / 2) / total
    tiles = map(_guesses, letters / total[:, None], holes, chances.second, chances.third)
    either_or = chances.second[:, classes.LATER.index("/")]
    is_dice, strangeness = upright_turns is None, np.maximum(strange / total, either_or)
    return Lettering(list(tiles), is_dice, upright_turns or 0, strangeness, no_tile / total)


def _log_odds(letters: Array, chances: TileChances) -> float:
    no_letter = chances.first[:, classes.BLOCK :].sum(axis=1)
    return float(np.log(letters.sum(axis=1) + no_letter + _STRAY).sum())


def _guesses(letters: Array, hole: float, second: Array, third: Array) -> Guesses:
    """Return one tile's guesses, from its chances of being a hole and of each letter in turn."""
    endings = [("", second[0])]
    for index in np.argsort(-second[1:])[:2] + 1:
        last = third.argmax()
        endings.append((classes.LATER[index] + classes.LATER[last], second[index] * third[last]))
    guesses = {HOLE: hole}
    for index in np.argsort(-letters)[:_GUESSES]:
        for ending, chance in endings:
            # A tile such as A/B is either letter, which no board of ours can say.
            ending, chance = ("", chance / 4) if "/" in ending else (ending, chance)
            tile = CAPITALS[index] + ending
            guesses[tile] = guesses.get(tile, 0) + letters[index] * chance
    best = sorted(guesses.items(), key=lambda guess: -guess[1])[:_GUESSES]
    return [(tile, float(chance)) for tile, chance in best]
