"""Generates the boards to time, from fixed seeds."""

import numpy as np
from numpy.typing import NDArray

from bogglekit import Dice, Lexicon

Boards = NDArray[np.uint8]

RECORDS = {4: "pers/latg/sine/ters", 5: "ligdr/manes/ietil/dsrac/sepes"}


def _codes(text: str) -> Boards:
    return np.frombuffer(text.encode(), np.uint8)


def uniform(side: int, count: int) -> Boards:
    """Return boards with a random letter from a to z in each cell."""
    return np.random.default_rng(side).integers(97, 123, (count, side, side), np.uint8)


def sampled(side: int, count: int, lexicon: Lexicon) -> Boards:
    """Return boards whose letters are as frequent as they are in the lexicon."""
    letters = _codes(lexicon.lines.replace("\n", ""))
    return np.random.default_rng(side).choice(letters, (count, side, side))


def rolled(count: int) -> Boards:
    """Return rolls of the standard dice, with q for the Qu face."""
    rng = np.random.default_rng(1)
    dice = rng.permuted(np.tile(np.arange(16), (count, 1)), axis=1)
    letters = "".join(face[0] for die in Dice.load("standard").dice for face in die)
    faces: Boards = _codes(letters).reshape(16, 6)[dice, rng.integers(0, 6, dice.shape)]
    return faces.reshape(count, 4, 4)


def dense(side: int, count: int) -> Boards:
    """Return copies of the record board, each with two cells changed at random."""
    rng = np.random.default_rng(side)
    boards = np.tile(_codes(RECORDS[side].replace("/", "")), (count, 1))
    cells = rng.random(boards.shape).argsort(axis=1)[:, :2]
    np.put_along_axis(boards, cells, rng.integers(97, 123, (count, 2), np.uint8), axis=1)
    return boards.reshape(count, side, side)


def as_text(boards: Boards) -> list[str]:
    """Return each board as one line, with / between its rows."""
    slashed = np.pad(boards, ((0, 0), (0, 0), (0, 1)), constant_values=ord("/"))
    slashed[:, -1, -1] = ord("\n")
    return slashed.tobytes().decode().split()
