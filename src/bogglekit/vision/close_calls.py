"""Settles the close calls in a photo of dice by what the known sets of dice can show."""

from collections import Counter
from itertools import chain, product
from math import prod

from bogglekit import data
from bogglekit.dice import Dice
from bogglekit.support.dice_matching import DiceMatching
from bogglekit.vision.letters import Guesses

# Another guess is in the running if it has this share of the best one's chance. The best then has
# under 0.9, so a tile that the dice settle is always among the unsure ones.
_CLOSE = 0.12
_MAX_CALLS = 5  # at once; in any others the best guess stands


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
