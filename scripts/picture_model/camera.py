"""What a camera does to a board: perspective, light, glare, blur, noise and compression."""

import math
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from bogglekit.vision.inputs import Array
from picture_model import paint
from picture_model.layout import PITCH, SIDE

PIXELS = 448  # the side of a picture


class View(NamedTuple):
    homography: Array  # from the canvas to the picture
    eye: Array  # the camera's place over the canvas, and its height


def pick_view(rng: Random, *, is_photo: bool, max_turn: float) -> View:
    tilt = math.radians(rng.choice([8, 25, 52]) * rng.random()) if is_photo else 0
    bearing = rng.choice([math.pi / 2 + rng.gauss(0, 0.3), rng.uniform(0, 2 * math.pi)])
    turn = math.radians(rng.choice([3, 10, max_turn]) * rng.uniform(-1, 1)) if is_photo else 0
    distance = PITCH * rng.uniform(9, 25)
    axis = np.array([math.sin(bearing), -math.cos(bearing), 0])
    rotation = cv2.Rodrigues(np.array([0, 0, turn], float))[0] @ cv2.Rodrigues(-tilt * axis)[0]
    to_camera = np.column_stack([rotation[:, :2], (0, 0, distance)])
    eye = -rotation.T @ (0, 0, distance) * (1, 1, -1) + (SIDE / 2, SIDE / 2, 0)
    focal = distance * rng.uniform(0.9, 1.1)
    x, y = (PIXELS / 2 + rng.gauss(0, 20) for _ in range(2))
    lens = np.array([[focal, 0, x], [0, focal, y], [0, 0, 1]])
    return View(lens @ to_camera @ np.array([[1, 0, -SIDE / 2], [0, 1, -SIDE / 2], [0, 0, 1]]), eye)


def take_picture(rng: Random, canvas: Array, view: View, *, is_photo: bool) -> Array:
    size = PIXELS, PIXELS
    picture = cv2.warpPerspective(canvas, view.homography, size, borderMode=cv2.BORDER_REPLICATE)
    if is_photo:
        picture = _blurred(rng, _lit(rng, picture))
        cv2.setRNGSeed(rng.getrandbits(31))
        spread = np.array([rng.choice([1, 3, 7]) * rng.random()])
        grain = cv2.randn(np.empty(size, np.float32), np.zeros(1), spread)
        picture = picture + grain[..., None]
    elif rng.random() < 0.25:  # a screen's text has coloured fringes
        shift = rng.uniform(0.1, 0.4)
        for channel, weights in ((0, [shift, 1 - shift, 0]), (2, [0, 1 - shift, shift])):
            picture[..., channel] = cv2.filter2D(picture[..., channel], -1, np.array([weights]))
    picture = cv2.convertScaleAbs(cv2.max(picture, (0, 0, 0, 0)))
    if rng.random() < 0.3:  # the picture is tiny, or the board is a small part of it
        side = round(PIXELS * rng.uniform(0.3 if is_photo else 0.45, 0.8))
        picture = cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA)
    if rng.random() < 0.6:
        packed = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(40, 95)])[1]
        picture = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    return cv2.resize(picture, size)


def _lit(rng: Random, picture: Array) -> Array:
    size, small = (PIXELS, PIXELS), PIXELS // 4
    light = 1 + rng.uniform(0, 0.4) * paint.noise(rng, (small, small), (3, 3))
    if rng.random() < 0.4:  # the shadow of a hand or a phone
        edge = paint.noise(rng, (small, small), (4, 4)) * rng.choice([3, 10, 40])
        light *= 1 - rng.uniform(0.2, 0.7) * np.clip(edge, 0, 1)
    exposure = rng.choice([rng.uniform(0.8, 1.2), rng.uniform(0.8, 1.2), rng.uniform(0.2, 0.8)])
    cast = paint.rgb(rng.uniform(0.85, 1.1), 1, rng.uniform(0.65, 1.15)) * exposure
    picture = cv2.multiply(picture, paint.shaded(cast, cv2.resize(light, size)))
    for _ in range(rng.choice([0, 0, 1, 2, 6])):  # glare
        width = rng.choice([8, 25, 70, 160]) * rng.uniform(0.6, 1.4)
        strength = rng.uniform(0.3, 1 if width < 20 else 0.8)
        axes = paint.axes_of(width, width * rng.uniform(0.2, 1), rng.uniform(0, 180))
        spot = rng.gauss(PIXELS / 2, 80), rng.gauss(PIXELS / 2, 80)
        mask = strength * paint.rounded(0.5, rng.uniform(0.1, 0.45))
        paint.stamp(picture, mask, paint.rgb(min(280, 300 * exposure)), spot, axes)
    return picture


def _blurred(rng: Random, picture: Array) -> Array:
    draw = rng.random()
    if draw < 0.15:  # a shaking hand
        streak = np.zeros((9, 9, 1), np.float32)
        axes = paint.axes_of(rng.uniform(2, 6), 1.2, rng.uniform(0, 180))
        paint.stamp(streak, np.ones((4, 4), np.float32), np.ones(1, np.float32), (4, 4), axes)
        return cv2.filter2D(picture, -1, streak[..., 0] / streak.sum())
    if draw < 0.3:  # a phone's sharpening
        return cv2.addWeighted(picture, 1.8, cv2.GaussianBlur(picture, (0, 0), 1.3), -0.8, 0)
    return cv2.GaussianBlur(picture, (0, 0), rng.choice([0.6, 1, 1.9]) * rng.uniform(0.5, 1))
