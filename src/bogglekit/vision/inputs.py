"""What the networks take and give: pictures cut up and evened out, and what each output means.

The training script shares this.
"""

from string import ascii_lowercase
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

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

Array = NDArray[Any]  # a picture is rows x columns x RGB

FINDER_STRIDE = 4  # pixels for each of its outputs
FINDER_PITCHES = 12, 36  # the pixels from one tile to the next that it knows
TILE_PIXELS, TILE_SPAN = 40, 1.1  # the span is in pitches
CORNER_PIXELS, CORNER_SPAN = 32, 0.56
CORNERS = (-0.34, -0.34), (0.34, -0.34), (-0.34, 0.34), (0.34, 0.34)  # from a tile's centre

_OVERSAMPLING = 2


def capital_class(letter: str, turns: int) -> int:
    return turns * len(CAPITALS) + CAPITALS.index(letter)


def cut_square(picture: Array, grid: Array, centre: Array, span: float, pixels: int) -> Array:
    """Return a square of the board, seen from straight above.

    `grid` is the homography from (column, row) to the picture, and `centre` is such a point.
    """
    side = _OVERSAMPLING * pixels
    step = span / side
    left, top = np.asarray(centre) - step * (side - 1) / 2
    to_picture = grid @ np.array([[step, 0, left], [0, step, top], [0, 0, 1]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    square = cv2.warpPerspective(
        picture, to_picture, (side, side), flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    return cv2.resize(square, (pixels, pixels), interpolation=cv2.INTER_AREA)


def mapped(homography: Array, points: Array) -> Array:
    """Return where a homography takes each of some points."""
    projected = np.asarray(points, float) @ homography[:, :2].T + homography[:, 2]
    return np.asarray(projected[..., :2] / projected[..., 2:])


def evened_squares(squares: Array) -> Array:
    """Return a batch of squares, each with a mean of 0 and a spread near 1, channels first."""
    batch = np.ascontiguousarray(squares.transpose(0, 3, 1, 2), np.float32)
    batch -= batch.mean(axis=(2, 3), keepdims=True)
    batch /= np.sqrt((batch * batch).mean(axis=(1, 2, 3), keepdims=True)) + 4
    return batch


def evened_picture(picture: Array) -> Array:
    """Return a picture with the same contrast everywhere, so that shadows go, channels first."""
    values = picture.astype(np.float32)
    detail = values - cv2.blur(values, (21, 21))
    energy = cv2.blur(cv2.transform(detail * detail, np.full((1, 3), 1 / 3)), (21, 21))
    return np.ascontiguousarray(detail.transpose(2, 0, 1) / (np.sqrt(np.abs(energy)) + 5))
