"""Decides what each tile says, from the network's reading of it at each quarter turn.

A lone N could be a Z on its side, and an l an I. So the board as a whole is first taken to be one
of: dice, each turned any way; capitals, all the same way up; or small letters, all the same way up.
"""

from typing import NamedTuple

import numpy as np

from bogglekit.formats.tile_splitting import HOLE
from bogglekit.vision import classes
from bogglekit.vision.classes import CAPITALS, TURNS
from bogglekit.vision.inputs import Array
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
        small = np.pad(chances.first[:, classes.SMALL : classes.BLOCK], ((0, 0), (0, 1)))
        for upright in (chances.first[:, : len(CAPITALS)], small):
            odds = _log_odds(upright, chances) - (_SIDEWAYS_COST if turns else 0)
            ways.append(_Way(odds, upright, chances, turns))
    _, letters, chances, upright_turns = max(ways, key=lambda way: way.log_odds)
    block, blank, other, no_tile = chances.first[:, classes.BLOCK :].T
    own = letters.sum(axis=1)
    # A letter that does not lie as the others do may be of another alphabet: Ш is no E.
    is_stray = (own < _MAX_STRAY_SHARE) & (own + block + blank + other + no_tile < 0.5)
    unread = _OTHER_WEIGHT * other + _EMPTY_WEIGHT * (blank + no_tile) + _STRAY * is_stray
    total = own + block + unread
    # Glare or a thumb may hide a letter, so an empty face is never a sure hole.
    holes = (block + unread / 2) / total
    tiles = map(_guesses, letters / total[:, None], holes, chances.second, chances.third)
    is_strange = (other > _CLEARLY_OTHER) | (chances.second[:, classes.LATER.index("/")] > 0.5)
    return Lettering(list(tiles), upright_turns is None, upright_turns or 0, is_strange, no_tile)


def _log_odds(letters: Array, chances: TileChances) -> float:
    no_letter = chances.first[:, classes.BLOCK :].sum(axis=1)
    return float(np.log(letters.sum(axis=1) + no_letter + _STRAY).sum())


def _guesses(letters: Array, hole: float, second: Array, third: Array) -> Guesses:
    """Return one tile's guesses, from its chances of being a hole and of each letter in turn."""
    if CAPITALS[letters.argmax()] != "q":
        second = np.concatenate([second[:1], _LONG_WEIGHT * second[1:]])
        second /= second.sum()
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
