"""Draws the boards of games on screens, and printed grids."""

import numpy as np

from bogglekit.vision import classes
from bogglekit.vision.inputs import CORNERS, Array
from picture_model import lettering, paint
from picture_model.layout import PITCH, SIDE, Layout, Tile
from picture_model.paint import SHAPE_PIXELS, axes_of, rgb, stamp

_MIDDLE = np.full(2, SIDE / 2)


def draw_screen(layout: Layout) -> None:
    rng = layout.rng
    ground = rng.choice([paint.any_colour(rng), rgb(rng.uniform(0, 40)), paint.pale_colour(rng)])
    layout.canvas = paint.surface(rng, SIDE, ground, is_plain=rng.random() < 0.6)
    layout.add_things(rng.randint(0, 8))
    layout.add_text(rng.randint(2, 10))
    panel = axes_of(*(layout.size + PITCH * rng.uniform(0.1, 0.7)))
    ground = rng.choice([ground, paint.any_colour(rng)])
    stamp(layout.canvas, paint.rounded(rng.uniform(0.01, 0.08)), ground, _MIDDLE, panel)
    colour = paint.pale_colour(rng) if rng.random() < 0.55 else paint.any_colour(rng)
    radius, size = rng.choice([0.01, 0.08, 0.14, 0.2, 0.3, 0.5]), rng.uniform(0.78, 0.99)
    body, axes = paint.rounded(radius), axes_of(*(size * layout.pitch))
    slope = np.linspace(0, rng.choice([0, 0, 0.2, -0.15]), SHAPE_PIXELS, dtype=np.float32)[:, None]
    grain = rng.choice([0, 0, 0.08]) * paint.noise(rng, (SHAPE_PIXELS,) * 2, (3, 24))
    shade = (
        1
        - slope
        + grain
        - rng.choice([0, 0.2, 0.6]) * paint.outline(radius, rng.uniform(0.02, 0.07))
    )
    lift, lit_share = rng.choice([0, 0, 2, 4]), rng.choice([0, 0, 0.2])
    lit = np.clip(colour * 0.6 + paint.any_colour(rng) * 0.4, 0, 255)
    for cell in layout.cells():
        if lift:
            stamp(layout.canvas, body, ground * 0.5, np.add(layout.place(cell), (0, lift)), axes)
        texture = paint.shaded(lit if rng.random() < lit_share else colour, shade)
        stamp(layout.canvas, body, texture, layout.place(cell), axes)
    if lit_share:  # and the line of a word's path
        for cell in rng.sample(layout.cells(), 3):
            line = axes_of(PITCH * 1.2, rng.uniform(3, 9), rng.choice([0, 45, 90, 135]))
            at = layout.place(cell) + line[:, 0] / 2
            stamp(layout.canvas, 0.8 * paint.rounded(0.05), lit * 0.85, at, line)
    _add_faces(layout, colour, size, has_boxes=True, has_corners=rng.random() < 0.65)


def draw_print(layout: Layout) -> None:
    rng, paper = layout.rng, paint.pale_colour(layout.rng) * 0.3 + 175
    paper = rgb(rng.uniform(10, 50)) if rng.random() < 0.08 else paper  # text in a dark window
    layout.canvas = paint.surface(rng, SIDE, paint.any_colour(rng), is_plain=False)
    page = axes_of(*(layout.size + PITCH * np.array([rng.uniform(0.5, 9), rng.uniform(1, 12)])))
    stamp(layout.canvas, paint.rounded(0.01), paper, _MIDDLE, page)
    layout.add_text(rng.randint(0, 12))
    style, ink = rng.choice(["lines", "lines", "boxes", "boxes", "bare"]), paint.ink_for(rng, paper)
    thickness, size = rng.uniform(0.7, 3), rng.uniform(0.8, 0.95) if style == "boxes" else 1
    box = paint.outline(rng.choice([0.02, 0.15, 0.15, 0.5]), thickness / PITCH)
    for cell in layout.cells() if style == "boxes" else []:
        stamp(layout.canvas, box, ink, layout.place(cell), axes_of(*(size * layout.pitch)))
    for axis, count in enumerate((layout.columns, layout.rows) if style == "lines" else ()):
        for number in range(count + 1):
            at, extent = _MIDDLE.copy(), layout.size + thickness
            at[axis] += (number - count / 2) * layout.pitch[axis]
            extent[axis] = thickness
            stamp(layout.canvas, np.ones((400, 400), np.float32), ink, at, axes_of(*extent))
    has_boxes = style != "bare"
    _add_faces(
        layout, paper, size, has_boxes=has_boxes, has_corners=has_boxes and rng.random() < 0.25
    )


def _add_faces(
    layout: Layout, colour: Array, size: float, *, has_boxes: bool, has_corners: bool
) -> None:
    rng = layout.rng
    ink, font, is_small = paint.ink_for(rng, colour), layout.font(), rng.random() < 0.13
    height = rng.uniform(0.27, 0.56 if has_corners else 0.68) * size * layout.pitch.min()
    offset = np.array([rng.gauss(0, 0.01), rng.gauss(0.015, 0.035)])
    stretch, has_shadow = rng.uniform(0.9, 1.08), rng.random() < 0.15
    corners = _Corners(layout, ink, size) if has_corners else None
    for cell in layout.cells():
        face = lettering.pick_face(rng, is_die=False, is_small=is_small, is_plain=layout.is_test)
        if face.first == classes.BLANK and not has_boxes:
            face = face._replace(first=classes.NO_TILE)
        at, max_width = layout.place(cell + offset), size * layout.pitch[0] * rng.uniform(0.72, 0.9)
        tall = height * (0.45 if face.text == "·" else 1)
        for shift, fill in [((0.5, 1.2), colour * 0.6)] * has_shadow + [((0, 0), ink)]:
            if face.text:
                shape = lettering.glyph(font, face.text)
                lettering.write(layout.canvas, shape, fill, at + shift, tall, max_width, stretch)
        layout.tiles.append(
            Tile(face, cell + offset, 0, *(corners.draw(cell) if corners else ("-", 0)))
        )


class _Corners:
    """A game's small print: the value of each tile, and badges for bonuses."""

    def __init__(self, layout: Layout, ink: Array, size: float) -> None:
        self._layout, self._ink, self._size, rng = layout, ink, size, layout.rng
        self._bonus_corner = rng.choice([0, 0, 0, 3, 3, 1, 2])
        self._value_corner = rng.choice([each for each in range(4) if each != self._bonus_corner])
        self._bonus_share, self._has_values = rng.choice([0, 0.5, 0.5]), rng.random() < 0.85
        self._font, self._height = layout.font(), rng.uniform(0.09, 0.17) * PITCH
        self._badge = rng.choice([None, (0.5, 0.36, 0.36), (0.5, 0.42, 0.42), (0.35, 0.36, 0.22)])
        self._reach = rng.uniform(0.85, 1.22) if self._badge else rng.uniform(0.8, 1)
        self._spelling = str.maketrans("DT", rng.choice(["DT", "DT", "DT", "23"]))
        self._has_border = rng.random() < 0.4

    def draw(self, cell: Array) -> tuple[str, int]:
        """Draw a tile's corners, and return its bonus and the corner that has it."""
        layout, rng = self._layout, self._layout.rng
        if self._has_values:
            at = layout.place(cell + np.array(CORNERS[self._value_corner]) * self._size * 0.98)
            value = lettering.glyph(self._font, str(rng.choice([1, 1, 2, 3, 4, 5, 8, 10, 12, 20])))
            lettering.write(layout.canvas, value, self._ink, at, self._height)
        if rng.random() >= self._bonus_share:
            return "-", 0
        bonus, colour = rng.choice(classes.BONUSES[1:]), paint.any_colour(rng, 20, 230)
        at = layout.place(cell + np.array(CORNERS[self._bonus_corner]) * self._reach)
        if self._has_border:
            border = axes_of(*(self._size * layout.pitch))
            stamp(layout.canvas, paint.outline(0.15, 0.07), colour, layout.place(cell), border)
        ink = self._ink
        if self._badge:
            radius, width, height = self._badge
            stamp(layout.canvas, paint.rounded(radius), colour, at, axes_of(width, height) * PITCH)
            ink = rgb(255) if colour.mean() < 170 else paint.ink_for(rng, colour)
        elif rng.random() < 0.7:
            ink = paint.ink_for(rng, layout.canvas[int(at[1]), int(at[0])])
        text = lettering.glyph(self._font, bonus.translate(self._spelling))
        lettering.write(layout.canvas, text, ink, at, max(5.5, self._height), 0.3 * PITCH)
        return bonus, self._bonus_corner
