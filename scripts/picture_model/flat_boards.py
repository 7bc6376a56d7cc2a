"""Draws the boards of games on screens, and printed grids."""

from itertools import pairwise

import cv2
import numpy as np

from bogglekit.vision import inputs
from bogglekit.vision.inputs import CORNERS, Array
from picture_model import lettering, paint
from picture_model.layout import PITCH, SIDE, Layout, Tile
from picture_model.lettering import Face
from picture_model.paint import SHAPE_PIXELS, axes_of, rgb, stamp

Cell = tuple[int, int]  # column and row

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
    dark = paint.any_colour(rng, 15, 80)
    colour = rng.choices(
        [paint.pale_colour(rng), paint.any_colour(rng), dark, ground], [8, 6, 4, 2]
    )[0]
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
    lift, path = rng.choice([0, 0, 2, 4]), _pick_path(layout) if rng.random() < 0.35 else []
    lit = rng.choice([colour, colour * 0.6 + paint.any_colour(rng) * 0.4, paint.any_colour(rng)])
    for cell in (each for each in layout.cells() if not layout.is_gap(each)):
        if lift:
            stamp(layout.canvas, body, ground * 0.5, np.add(layout.place(cell), (0, lift)), axes)
        texture = paint.shaded(lit if tuple(cell) in path else colour, shade)
        stamp(layout.canvas, body, texture, layout.place(cell), axes)
    ink = paint.ink_for(rng, colour)
    is_ink_clear = abs((ink - lit).mean()) > 60
    inks = dict.fromkeys(path, ink if is_ink_clear else paint.ink_for(rng, lit))
    is_path_on_top = rng.random() < 0.55
    if not is_path_on_top:
        _draw_path(layout, path, ink, rng.uniform(0.4, 1))
    has_boxes, has_corners = colour is not ground, rng.random() < 0.5
    _add_faces(layout, colour, ink, inks, size, has_boxes=has_boxes, has_corners=has_corners)
    if is_path_on_top:
        _draw_path(layout, path, ink, rng.uniform(0.25, 0.8))


def _pick_path(layout: Layout) -> list[Cell]:
    """Return the cells of a word that a player has traced."""
    rng = layout.rng
    free = [(round(x), round(y)) for x, y in layout.cells() if not layout.is_gap(np.array([x, y]))]
    path = [rng.choice(free)]
    for _ in range(rng.randint(3, 9)):
        x, y = path[-1]
        near = [(c, r) for c, r in free if max(abs(c - x), abs(r - y)) == 1 and (c, r) not in path]
        path += rng.sample(near, min(1, len(near)))
    return path


def _draw_path(layout: Layout, path: list[Cell], ink: Array, opacity: float) -> None:
    """Draw a line or arrows through some cells, in a colour that the letters can be told from."""
    rng, mask = layout.rng, np.zeros((SIDE, SIDE), np.uint8)
    width, has_arrows = rng.choice([2, 3, 4, 6, 8, 11, 16]), rng.random() < 0.2
    for start, end in pairwise(np.array([layout.place(np.array(cell)) for cell in path])):
        inset = (end - start) * rng.uniform(0.1, 0.3) * has_arrows
        tail, head = np.round([start + inset, end - inset]).astype(int).tolist()
        cv2.arrowedLine(
            mask, tail, head, 255, width, cv2.LINE_AA, tipLength=0.3 if has_arrows else 0.01
        )
    colours = (rng.choice([paint.any_colour(rng), rgb(240, 40, 40), rgb(255)]) for _ in range(99))
    colour = next((each for each in colours if np.abs(each - ink).max() > 110), 255 - ink)
    alpha = min(1, opacity * (1.5 if width < 5 else 1)) * mask[..., None] / np.float32(255)
    layout.canvas += alpha * (colour - layout.canvas)


def draw_print(layout: Layout) -> None:
    rng, paper = layout.rng, paint.pale_colour(layout.rng) * 0.3 + 175
    paper = rgb(rng.uniform(10, 50)) if rng.random() < 0.08 else paper  # text in a dark window
    layout.canvas = paint.surface(rng, SIDE, paint.any_colour(rng), is_plain=False)
    page = axes_of(*(layout.size + PITCH * np.array([rng.uniform(0.5, 9), rng.uniform(1, 12)])))
    stamp(layout.canvas, paint.rounded(0.01), paper, _MIDDLE, page)
    layout.add_text(rng.randint(0, 12))
    style, ink = rng.choice(["lines", "lines", "boxes", "bare", "bare"]), paint.ink_for(rng, paper)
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
    has_corners, ink = has_boxes and rng.random() < 0.25, paint.ink_for(rng, paper)
    _add_faces(layout, paper, ink, {}, size, has_boxes=has_boxes, has_corners=has_corners)


def _add_faces(
    layout: Layout,
    colour: Array,
    ink: Array,
    inks: dict[Cell, Array],
    size: float,
    *,
    has_boxes: bool,
    has_corners: bool,
) -> None:
    """Write on the tiles, in `ink` but for those that have their own in `inks`."""
    rng = layout.rng
    font, is_small = layout.font(), rng.random() < 0.2
    height = rng.uniform(0.24, 0.58 if has_corners else 0.72) * size * layout.pitch.min()
    layout.letter_height = height / PITCH
    offset = np.array([rng.gauss(0, 0.01), rng.gauss(0.015, 0.035)])
    stretch, has_shadow = rng.uniform(rng.choice([0.72, 0.9]), 1.08), rng.random() < 0.15
    corners = _Corners(layout, ink, size) if has_corners else None
    for cell in layout.cells():
        face = lettering.pick_face(rng, is_die=False, is_small=is_small, is_plain=layout.is_test)
        if layout.is_gap(cell) or (face.first == inputs.BLANK and not has_boxes):
            layout.tiles.append(Tile(Face("", "*", inputs.NO_TILE), cell + offset))
            continue
        own_ink = inks.get((round(cell[0]), round(cell[1])), ink)
        at, max_width = layout.place(cell + offset), size * layout.pitch[0] * rng.uniform(0.72, 0.9)
        tall = height * (0.45 if face.text == "·" else 1)
        for shift, fill in [((0.5, 1.2), colour * 0.6)] * has_shadow + [((0, 0), own_ink)]:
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
        bonus, colour = rng.choice(inputs.BONUSES[1:]), paint.any_colour(rng, 20, 230)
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
