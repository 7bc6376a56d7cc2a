"""Draws dice in their tray, with the sides that a camera sees of them."""

import cv2
import numpy as np

from bogglekit.vision.inputs import Array
from picture_model import lettering, paint
from picture_model.layout import PITCH, SIDE, Layout, Tile
from picture_model.lettering import Face
from picture_model.paint import SHAPE_PIXELS, axes_of, rgb, stamp

_TRAYS = (20, 70, 160), (0, 130, 190), (240, 120, 20), (240, 200, 30), (25, 25, 30), (190, 30, 30)
_MIDDLE = np.full(2, (SHAPE_PIXELS - 1) / 2)


class _DiceSet:
    """The look that all the dice of one box share."""

    def __init__(self, layout: Layout) -> None:
        self.rng = rng = layout.rng
        self.colour = paint.pale_colour(rng) if rng.random() < 0.8 else paint.any_colour(rng)
        self.ink, self.font = paint.ink_for(rng, self.colour), layout.font()
        self.width = rng.uniform(0.72, 0.95)  # in pitches
        self.radius = rng.uniform(0.06, 0.36)
        self.height = rng.uniform(0.34, 0.62) * SHAPE_PIXELS
        self.stretch, self.weight = rng.uniform(0.9, 1.08), rng.choice([0, 0, 0, 1, 2, 3])
        self.marked = rng.choice(["", "", "mwz", "mwz", "mwz", "mwzn", "mw", "z", "wz", "nm"])
        length = rng.uniform(0.7, 1) if rng.random() < 0.85 else 0.12
        self.line = rng.randint(3, 10), rng.randint(3, 7) if length > 0.5 else 8, length
        self.wear, self.grain = rng.choice([0, 0, 0.4, 0.9]), rng.choice([0.01, 0.02, 0.1])
        self.shade = 1 - rng.uniform(0, 0.35) * (
            1 - paint.rounded(self.radius, rng.uniform(0.05, 0.2))
        )
        if rng.random() < 0.5:  # a round face, on a die with worn corners
            self.shade *= 1 - rng.uniform(0, 0.15) * (1 - paint.rounded(0.5))
            self.shade += rng.uniform(-0.1, 0.12) * paint.outline(0.5, 0.03)

    def texture(self, face: Face) -> Array:
        rng, size = self.rng, (SHAPE_PIXELS, SHAPE_PIXELS)
        grain = self.grain * paint.noise(rng, size, (rng.choice([3, 16]), 3))
        texture = paint.shaded(self.colour * rng.uniform(0.93, 1), self.shade + grain)
        if not face.text:
            return texture
        shape = lettering.thickened(lettering.glyph(self.font, face.text), self.weight)
        if len(face.tile) == 1 and face.tile in self.marked:
            shape = lettering.underlined(shape, *self.line)
        if self.wear:
            worn = np.clip(paint.noise(rng, shape.mask.shape[::-1], (9, 9)) * 2 - 0.5, 0, 1)
            shape = shape._replace(mask=shape.mask * (1 - self.wear * rng.random() * worn))
        max_width = SHAPE_PIXELS * 0.72
        lettering.write(texture, shape, self.ink, _MIDDLE, self.height, max_width, self.stretch)
        return texture


def draw_dice(layout: Layout, eye: Array) -> None:
    """Draw the board for a camera at (x, y, height) over the canvas, which is the dice's tops."""
    rng, dice = layout.rng, _DiceSet(layout)

    def lowered(point: Array, depth: float) -> Array:
        return np.asarray(point + (eye[:2] - point) * depth / (eye[2] + depth))

    layout.canvas = paint.surface(rng, SIDE, paint.any_colour(rng), is_plain=rng.random() < 0.25)
    layout.add_things(rng.randint(0, 10))
    layout.add_text(rng.choice([0, 0, 5]))
    depth = PITCH * rng.uniform(0.15, 0.65)
    _draw_tray(layout, [lowered(layout.place(cell), depth) for cell in layout.cells()])
    slack, side = rng.uniform(0.005, 0.015 + (1 - dice.width) / 5), dice.width * PITCH
    sway, tops = rng.uniform(0.5, 5), []
    sides = [dice.texture(lettering.pick_face(rng, is_die=True)) for _ in range(3)]
    side_shade, body = rng.uniform(0.35, 0.9), paint.rounded(dice.radius)
    for cell in layout.cells():
        centre = np.add(cell, (rng.gauss(0, slack), rng.gauss(0, slack)))
        face = lettering.pick_face(rng, is_die=True, is_plain=layout.is_test)
        layout.tiles.append(tile := Tile(face, centre, rng.randrange(4)))
        at, angle = layout.place(centre), rng.gauss(0, sway)
        down, axes = lowered(at, depth) - at, axes_of(side, side, angle)
        stamp(layout.canvas, body, dice.colour * side_shade * 0.7, at + down * 0.6, axes)
        for edge, along in ((axes[:, 0], axes[:, 1]), (axes[:, 1], axes[:, 0])):
            if abs(edge @ down) > 2 * side:  # over 2 pixels of that side are in sight
                seen = np.rot90(rng.choice(sides), rng.randrange(4))[: round(60 * depth / PITCH)]
                middle = at + np.sign(edge @ down) * edge / 2 + down / 2
                side_axes = np.column_stack([along, down])
                stamp(layout.canvas, body[: len(seen)], seen * side_shade, middle, side_axes)
        tops.append((dice.texture(face), at, axes_of(side, side, angle + 90 * tile.turns)))
    for texture, at, axes in tops:
        stamp(layout.canvas, body, texture, at, axes)


def _draw_tray(layout: Layout, wells: list[Array]) -> None:
    rng = layout.rng
    if rng.random() < 0.07:  # the dice stand on the table
        return
    colour = rgb(*rng.choice(_TRAYS)) if rng.random() < 0.6 else paint.any_colour(rng)
    middle, radius = np.mean(wells, axis=0), rng.uniform(0.02, 0.12)
    for rim, shade in ((rng.uniform(0.5, 1.6), rng.uniform(0.6, 1.2)), (rng.uniform(0.1, 0.5), 1)):
        mask = cv2.resize(paint.rounded(radius), (128, 128))
        stamp(layout.canvas, mask, colour * shade, middle, axes_of(*(layout.size + rim * PITCH)))
    well = paint.rounded(rng.uniform(0.03, 0.3), rng.choice([0.016, 0.1]))
    width, shade = PITCH * rng.uniform(0.85, 1.02), rng.uniform(0.1, 0.9)
    for at in wells:
        stamp(layout.canvas, well, colour * shade, at, axes_of(width, width))
        if rng.random() < 0.3:  # a glint on the plastic
            glint = axes_of(rng.uniform(2, 20), 3, rng.choice([0, 90]))
            stamp(layout.canvas, well, colour * 0.6 + 110, at + PITCH / 2, glint)
