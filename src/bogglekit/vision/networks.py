"""Runs the three small networks, which `scripts/picture_model` trains."""

from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from bogglekit import data
from bogglekit.support.deadline import Deadline
from bogglekit.vision import inputs
from bogglekit.vision.inputs import Array

_BATCH = 64


class TileChances(NamedTuple):
    """For each tile, the chance of each output for its first, second and third letter."""

    first: Array
    second: Array
    third: Array

    def capitals(self) -> Array:
        """Return each tile's chance of each capital, whichever way it is turned."""
        by_turn = self.first[:, : inputs.SMALL].reshape(-1, inputs.TURNS, len(inputs.CAPITALS))
        return np.asarray(by_turn.sum(axis=1))


class Networks:
    """One thread at a time may use them."""

    def __init__(self, deadline: Deadline) -> None:
        self._deadline = deadline
        self._finder, self._tiles = _load("finder"), _load("tiles")

    def tile_map(self, picture: Array) -> Array:
        """Return, for every fourth pixel each way, the chance that a tile's letters are there."""
        logits = self._run(self._finder, inputs.evened_picture(picture)[None])[0, 0]
        return np.asarray(1 / (1 + np.exp(-np.maximum(logits, -30))))

    def read_tiles(self, squares: Array) -> TileChances:
        logits = self._run(self._tiles, inputs.evened_squares(squares))
        parts = np.split(logits, np.cumsum(inputs.TILE_OUTPUTS)[:-1], axis=1)
        return TileChances(*map(_softmax, parts))

    def read_corners(self, squares: Array) -> Array:
        """Return the chance of each bonus in each corner of a tile."""
        return _softmax(self._run(self._bonuses, inputs.evened_squares(squares)))

    @cached_property
    def _bonuses(self) -> cv2.dnn.Net:
        return _load("bonuses")

    def _run(self, network: cv2.dnn.Net, batch: Array) -> Array:
        outputs = []
        for start in range(0, len(batch), _BATCH):
            self._deadline.check()
            network.setInput(batch[start : start + _BATCH])
            outputs.append(network.forward().copy())
        return np.concatenate(outputs)


def _load(name: str) -> cv2.dnn.Net:
    # From bytes, since OpenCV on Windows cannot open every path.
    return cv2.dnn.readNetFromONNX(np.fromfile(data.path("networks", name), np.uint8))


def _softmax(logits: Array) -> Array:
    powers = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=1, keepdims=True))
