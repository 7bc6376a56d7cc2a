"""Whole pictures of boards, each made from a seed, with the truth about them."""

from random import Random
from typing import NamedTuple

import numpy as np

from bogglekit.vision.inputs import Array
from picture_model import paint
from picture_model.camera import pick_view, take_picture
from picture_model.dice import draw_dice
from picture_model.flat_boards import draw_print, draw_screen
from picture_model.layout import PITCH, SIDE, Layout

KINDS = "dice", "screen", "print"


class Scene(NamedTuple):
    picture: Array
    grid: Array  # the homography from (column, row) to the picture
    layout: Layout


def make_scene(seed: int, kind: str | None = None, *, is_test: bool = False) -> Scene:
    """Return a scene of one of the `KINDS`, or for "nothing" one with no board."""
    rng = Random(f"{seed} {is_test}")
    kind = kind or rng.choices([*KINDS, "nothing"], [34, 43, 18, 5])[0]
    rows = columns = rng.choice([4, 4, 5, 6] if kind == "dice" else [3, 4, 4, 4, 5, 6])
    pitch = np.full(2, float(PITCH))
    if kind != "dice" and rng.random() < 0.25:
        rows, columns = rng.randint(3, 8), rng.choice([columns, columns, 7])
        pitch[rng.randrange(2)] *= rng.uniform(0.7, 1) if kind == "print" else rng.uniform(0.8, 1)
    layout = Layout(rng, rows, columns, pitch, is_test)
    if kind == "screen" and min(rows, columns) > 3 and rng.random() < 0.15:
        layout.add_gaps()
    is_photo = rng.random() < {"dice": 0.97, "screen": 0.15}.get(kind, 0.6)
    view = pick_view(rng, is_photo=is_photo, max_turn=40 if is_test else 45)
    if kind == "dice":
        draw_dice(layout, view.eye)
    elif kind == "nothing":
        layout.rows = layout.columns = 0
        layout.canvas = paint.surface(rng, SIDE, paint.any_colour(rng), is_plain=rng.random() < 0.4)
        layout.add_things(rng.randint(0, 30))
        layout.add_text(rng.randint(0, 25))
    else:
        (draw_screen if kind == "screen" else draw_print)(layout)
    picture = take_picture(rng, layout.canvas, view, is_photo=is_photo)
    return Scene(picture, view.homography @ layout.grid, layout)
