"""A board as it lies flat, before any camera sees it, and the things around it."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import numpy as np

from bogglekit.vision.inputs import Array
from picture_model import lettering, paint
from picture_model.lettering import Face

SIDE = 576  # of the canvas
PITCH = 50


class Tile(NamedTuple):
    face: Face
    centre: Array  # of its letters, as (column, row)
    turns: int = 0
    bonus: str = "-"
    bonus_corner: int = 0


@dataclass
class Layout:
    rng: Random
    rows: int
    columns: int
    pitch: Array  # across and down
    is_test: bool  # if so, its fonts are held out, and its faces are plain
    canvas: Array = field(init=False)
    tiles: list[Tile] = field(default_factory=list)  # in reading order
    letter_height: float = 0  # of a flat board's capitals, in pitches
    gaps: set[tuple[int, int]] = field(default_factory=set)  # cells with no tile, as (column, row)

    @property
    def size(self) -> Array:
        return self.pitch * (self.columns, self.rows)

    @property
    def grid(self) -> Array:
        """The homography from (column, row) to the canvas, in whose middle the board is."""
        left, top = (SIDE - self.size + self.pitch) / 2
        return np.array([[self.pitch[0], 0, left], [0, self.pitch[1], top], [0, 0, 1]])

    def cells(self) -> list[Array]:
        return [np.array([c, r], float) for r in range(self.rows) for c in range(self.columns)]

    def is_gap(self, cell: Array) -> bool:
        return (round(cell[0]), round(cell[1])) in self.gaps

    def add_gaps(self) -> None:
        """Leave out some cells, in a pattern that is the same from left to right or upside down."""
        right, bottom = self.columns - 1, self.rows - 1
        for _ in range(self.rng.choice([1, 1, 2])):
            x, y = self.rng.choice([(0, 0), (right // 2, bottom // 2), (1, 1), (right // 2, 0)])
            self.gaps |= {(x, y), (right - x, y), (x, bottom - y), (right - x, bottom - y)}

    def place(self, cell: Array) -> Array:
        return np.asarray((SIDE - self.size + self.pitch) / 2 + cell * self.pitch)

    def font(self) -> str:
        return lettering.pick_font(self.rng, is_held_out=self.is_test)

    def spot_beside(self, reach: Array | paint.Point) -> Array | None:
        """Return a place for something so wide and high each way, or None if it is on the board."""
        spot = np.array([self.rng.uniform(0, SIDE), self.rng.uniform(0, SIDE)])
        return spot if (np.abs(spot - SIDE / 2) > self.size / 2 + reach).any() else None

    def add_things(self, count: int) -> None:
        """Strew the canvas with shapes such as pencils, cups, buttons and panels."""
        rng = self.rng
        for _ in range(count):
            size = rng.choice([6, 20, 45, 120, 300]) * rng.uniform(0.6, 1.4), rng.uniform(6, 120)
            axes = paint.axes_of(*size, rng.choice([0, 0, 90, rng.uniform(0, 180)]))
            radius = rng.choice([0.02, 0.2, 0.5])
            mask = rng.choice(
                [paint.rounded(radius, rng.choice([0.016, 0.2])), paint.outline(radius, 0.06)]
            )
            spot = rng.uniform(0, SIDE), rng.uniform(0, SIDE)
            paint.stamp(self.canvas, mask, paint.any_colour(rng), spot, axes)

    def add_text(self, count: int) -> None:
        """Write headings, scores and lists of words around the board."""
        rng = self.rng
        for _ in range(count):
            shape = lettering.glyph.__wrapped__(self.font(), lettering.some_words(rng))
            height = rng.choice([6, 9, 13, 20, 30]) * rng.uniform(0.8, 1.2)
            lines, spacing = rng.choice([1, 1, 3, 5]), height * rng.uniform(1.6, 2.6)
            reach = np.array([shape.mask.shape[1] * height / 96, lines * spacing / 2]) + 4
            if (spot := self.spot_beside(reach)) is None:
                continue
            ink = paint.ink_for(rng, self.canvas[int(spot[1]), int(spot[0])])
            for line in range(lines):
                mask = np.roll(shape.mask, 77 * line, axis=1)
                at = np.add(spot, (0, (line - (lines - 1) / 2) * spacing))
                lettering.write(self.canvas, shape._replace(mask=mask), ink, at, height)
