"""What each output of the networks stands for. The training script shares this."""

from string import ascii_lowercase

CAPITALS = ascii_lowercase + "ñ"
TURNS = 4  # quarter turns, counted anticlockwise

# The first of a tile's outputs: each capital at each turn, each small letter upright, and then
# these.
SMALL = TURNS * len(CAPITALS)
BLOCK = SMALL + len(ascii_lowercase)  # the solid mark on a face that is no letter
BLANK = BLOCK + 1
OTHER = BLANK + 1  # a digit, or a letter of another alphabet
NO_TILE = OTHER + 1

# The second and the third letter: none, a to z, or a slash between two letters to choose from.
LATER = ["", *ascii_lowercase, "/"]
TILE_OUTPUTS = NO_TILE + 1, len(LATER), len(LATER)

BONUSES = "-", "DL", "TL", "DW", "TW"


def capital_class(letter: str, turns: int) -> int:
    return turns * len(CAPITALS) + CAPITALS.index(letter)
