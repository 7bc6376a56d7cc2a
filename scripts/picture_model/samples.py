"""Cuts scenes into the examples that each network learns from."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

import cv2
import numpy as np

from bogglekit.vision import inputs
from bogglekit.vision.inputs import Array, cut_square, mapped
from picture_model import paint
from picture_model.camera import PIXELS
from picture_model.layout import PITCH
from picture_model.scenes import Scene, make_scene

FINDER_PIXELS = 112

Example = tuple[Array, Array]  # an input, and the right output


def examples_of(seeds: range) -> dict[str, Example]:
    """Return the examples from these scenes, stacked, by the name of the network."""
    cv2.setNumThreads(1)
    found: dict[str, list[Example]] = defaultdict(list)
    for seed in seeds:
        scene = make_scene(seed)
        rng = scene.layout.rng
        found["finder"] += [_finder_example(scene, rng) for _ in range(2)]
        found["tiles"] += _tile_examples(scene, rng)
        found["bonuses"] += _corner_examples(scene, rng)
    return {
        name: (np.stack([each[0] for each in pairs]), np.stack([each[1] for each in pairs]))
        for name, pairs in found.items()
    }


def _finder_example(scene: Scene, rng: Random) -> Example:
    """Return part of the scene at some scale, and a map with a peak on each tile's letters."""
    low, high = inputs.FINDER_PITCHES
    is_too_large = rng.random() < 0.06
    pitch = rng.uniform(64, 100) if is_too_large else 1.05 * low * (high / low) ** rng.random()
    side = round(PIXELS * pitch / PITCH)
    scaled = cv2.resize(scene.picture, (side, side), interpolation=cv2.INTER_AREA)
    spare = side - FINDER_PIXELS
    left, top = (round(min(spare, max(0, rng.gauss(spare / 2, spare / 4)))) for _ in range(2))
    steps = (np.arange(0, FINDER_PIXELS, inputs.FINDER_STRIDE) + 0.5) * PIXELS / side - 0.5
    x, y = np.meshgrid(steps + left * PIXELS / side, steps + top * PIXELS / side)
    peaks = np.zeros(x.shape)
    spread = max(3.0, 0.13 * pitch) * PIXELS / side
    for tile in [] if is_too_large else scene.layout.tiles:
        if tile.face.first != inputs.NO_TILE:
            at_x, at_y = mapped(scene.grid, tile.centre)
            peaks = np.maximum(peaks, np.exp(-((x - at_x) ** 2 + (y - at_y) ** 2) / 2 / spread**2))
    part = scaled[top : top + FINDER_PIXELS, left : left + FINDER_PIXELS]
    return part, np.round(255 * peaks).astype(np.uint8)


def _tile_examples(scene: Scene, rng: Random) -> Iterator[Example]:
    """Yield each tile, and places that have none: around the board, between tiles, and too far."""
    layout = scene.layout

    def example(centre: Array, span: float, *outputs: int) -> Example:
        square = _cut_roughly(scene, rng, centre, span * inputs.TILE_SPAN, inputs.TILE_PIXELS, 0.04)
        return square, np.array(outputs, np.uint8)

    # The reader looks more closely at small letters.
    span = rng.uniform(0.55, 1) if 0 < layout.letter_height < 0.36 and rng.random() < 0.6 else 1
    for tile in layout.tiles:
        if _is_in_sight(scene, tile.centre):
            turned = tile.turns * len(inputs.CAPITALS) if tile.face.first < inputs.SMALL else 0
            yield example(tile.centre, span, tile.face.first + turned, *tile.face.later)
    for _ in range(2 if layout.tiles else 8):
        cell = np.array([rng.randint(-2, layout.columns + 1), rng.randint(-2, layout.rows + 1)])
        if layout.tiles:
            axis = rng.randrange(2)
            cell[axis] = rng.choice([-1, (layout.columns, layout.rows)[axis]])
        yield example(cell, 1, inputs.NO_TILE, 0, 0)
    if layout.tiles and rng.random() < 0.6:
        centre = rng.choice(layout.tiles).centre + rng.choice([(0.5, 0), (0, 0.5), (0.5, 0.5)])
        yield example(centre, rng.choice([1, 1, 2]), inputs.NO_TILE, 0, 0)


def _corner_examples(scene: Scene, rng: Random) -> Iterator[Example]:
    """Yield each corner that has a bonus, and some that have none."""
    has_bonuses = any(tile.bonus != "-" for tile in scene.layout.tiles)
    for tile, cell in zip(scene.layout.tiles, scene.layout.cells(), strict=True):
        for number, corner in enumerate(inputs.CORNERS):
            bonus = tile.bonus if number == tile.bonus_corner else "-"
            if bonus != "-" or rng.random() < (0.15 if has_bonuses else 0.015):
                centre, span = (cell + tile.centre) / 2 + corner, inputs.CORNER_SPAN
                if _is_in_sight(scene, centre):
                    square = _cut_roughly(scene, rng, centre, span, inputs.CORNER_PIXELS, 0.02)
                    yield square, np.array([inputs.BONUSES.index(bonus)], np.uint8)


def _is_in_sight(scene: Scene, centre: Array) -> bool:
    return bool((np.abs(mapped(scene.grid, centre) - PIXELS / 2) < PIXELS / 2 - 0.4 * PITCH).all())


def _cut_roughly(
    scene: Scene, rng: Random, centre: Array, span: float, pixels: int, error: float
) -> Array:
    """Cut a square out with the errors that the finder and the fitted grid make."""
    width, height = (1 + rng.gauss(0, 0.6 * error) for _ in range(2))
    linear = paint.axes_of(width, height, rng.gauss(0, 40 * error)) * (
        1 + rng.gauss(0, 1.5 * error)
    )
    moved = centre + np.array([rng.gauss(0, error), rng.gauss(0, error)])
    slip = np.vstack([np.column_stack([linear, moved]), (0, 0, 1)])
    return cut_square(scene.picture, scene.grid @ slip, np.zeros(2), span, pixels)
