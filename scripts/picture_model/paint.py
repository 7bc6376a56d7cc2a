"""A canvas, and the shapes, colours and textures to put on it."""

import math
from functools import cache
from random import Random

import cv2
import numpy as np

from bogglekit.vision.inputs import Array

SHAPE_PIXELS = 64

Point = tuple[float, float]


def stamp(canvas: Array, mask: Array, fill: Array, centre: Array | Point, axes: Array) -> None:
    """Paint through a mask, with a colour or with a texture of the mask's size.

    The columns of `axes` are the mask's whole width and height, as vectors on the canvas.
    """
    lengths = np.hypot(*axes)
    if fill.ndim == 1 and (lengths < 0.7 * np.array(mask.shape[::-1])).any():
        size = np.minimum(np.maximum(2, 1.3 * lengths), mask.shape[::-1]).astype(int)
        mask = cv2.resize(mask, tuple(size), interpolation=cv2.INTER_AREA)
    reach = np.abs(axes).sum(axis=1) / 2 + 1
    left, top = np.maximum(0, centre - reach).astype(int)
    right, bottom = np.minimum(canvas.shape[1::-1], centre + reach + 1).astype(int)
    if right <= left or bottom <= top:
        return
    linear = axes / mask.shape[::-1]
    shift = np.subtract(centre, (left, top)) - linear @ (np.array(mask.shape[::-1]) - 1) / 2
    matrix, size = np.column_stack([linear, shift]), (right - left, bottom - top)
    alpha = cv2.warpAffine(mask, matrix, size)[..., None]
    if fill.ndim > 1:
        fill = cv2.warpAffine(fill, matrix, size, borderMode=cv2.BORDER_REPLICATE)
    area = canvas[top:bottom, left:right]
    area += alpha * (fill - area)


def axes_of(width: float, height: float, degrees: float = 0) -> Array:
    """Return the axes of a rectangle that is turned anticlockwise."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.array([[width * cos, height * sin], [-width * sin, height * cos]])


@cache
def _edge_distances(radius: float) -> Array:
    steps = np.abs(np.linspace(-0.5, 0.5, SHAPE_PIXELS, dtype=np.float32)) - (0.49 - radius)
    x, y = np.meshgrid(steps, steps)
    outside = np.hypot(np.maximum(x, 0), np.maximum(y, 0))
    return np.asarray(radius - outside - np.minimum(np.maximum(x, y), 0), np.float32)


def rounded(radius: float, softness: float = 0.016) -> Array:
    """Return the mask of a square with round corners. A radius of 0.5 makes a disc."""
    return np.clip(_edge_distances(round(radius, 2)) / np.float32(softness) + 0.3, 0, 1)


def outline(radius: float, width: float) -> Array:
    inner = (_edge_distances(round(radius, 2)) - np.float32(width)) * SHAPE_PIXELS
    return np.asarray(rounded(radius) - np.clip(inner + 0.3, 0, 1))


def rgb(*values: float) -> Array:
    return np.array(values * (3 // len(values)), np.float32)


def any_colour(rng: Random, low: float = 0, high: float = 255) -> Array:
    colour = rgb(*(rng.uniform(low, high) for _ in range(3)))
    return np.asarray(colour + rng.choice([0, 0, 0.5, 1]) * (colour.mean() - colour))


def pale_colour(rng: Random) -> Array:
    """Return white, cream or the colour of light wood."""
    warmth = rng.choice([0, 0.3, 1, 2]) * rng.random()
    return rgb(1, 1 - 0.1 * warmth, 1 - 0.28 * warmth) * rng.uniform(205, 255)


def ink_for(rng: Random, ground: Array) -> Array:
    """Return a colour that can be read on this one."""
    weights = rgb(0.3, 0.59, 0.11)
    while True:
        ink = rng.choice([rgb(rng.uniform(0, 60)), rgb(rng.uniform(225, 255)), any_colour(rng)])
        if abs((ink - ground) @ weights) > 65:
            return ink


def noise(rng: Random, size: tuple[int, int], cells: tuple[int, int]) -> Array:
    """Return smooth noise of about -1 to 1. The size and the count of cells are (across, down)."""
    values = np.random.default_rng(rng.getrandbits(32)).random(cells[::-1], np.float32) * 2 - 1
    return cv2.resize(values, size, interpolation=cv2.INTER_CUBIC)


def shaded(colour: Array, shade: Array) -> Array:
    """Return a texture: the colour times each value."""
    return np.asarray(cv2.merge([shade * value for value in colour]))


def surface(rng: Random, side: int, colour: Array, *, is_plain: bool) -> Array:
    """Return a table top, a cloth or a wallpaper."""
    shade = 1 + rng.uniform(0, 0.15) * noise(rng, (side, side), (3, 3))
    for _ in range(0 if is_plain else rng.randint(1, 2)):
        cells = rng.choice([4, 12, 40, 150]), rng.choice([4, 12, 40, 150])
        pattern = noise(rng, (side, side), cells)
        if rng.random() < 0.3:
            y, x = np.ogrid[:side, :side]
            period = rng.uniform(3, 20)
            waves = [np.sin(each / period + pattern[0, 0]).astype(np.float32) for each in (x, y)]
            pattern = rng.choice([waves[0] * waves[1], waves[0] + 0 * waves[1]])
        shade += rng.uniform(0.03, 0.3) * (np.sign(pattern) if rng.random() < 0.3 else pattern)
    return shaded(colour, shade)
