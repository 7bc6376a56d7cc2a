"""Finds points that lie in rows and columns, as seen in perspective."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

import cv2
import numpy as np

from bogglekit.vision.inputs import Array, mapped

Place = tuple[int, int]  # column and row

_MIN_POINTS = 6
_MAX_SEEDS = 40
_NEIGHBOURS = 4  # of a seed, among which its two axes are sought
_MAX_PITCH_RATIO = 2
_MAX_COSINE = 0.62  # of the angle between the axes
_TOLERANCE = 0.27  # in pitches, between a point and its place
_STEPS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]
# At a steep slant, the nearest points may be diagonal neighbours. These shears undo that.
_SHEARS = np.array(
    [[[1, 0], [0, 1]], [[1, 1], [0, 1]], [[1, -1], [0, 1]], [[1, 0], [1, 1]], [[1, 0], [-1, 1]]]
)
_QUARTER_TURN = np.array([[0, -1], [1, 0]])


class Lattice(NamedTuple):
    """Points with their places, which start at 0 and run right and down as nearly as they can."""

    places: Array
    points: Array
    grid: Array  # the homography from a place to its point

    @property
    def shape(self) -> tuple[int, int]:
        columns, rows = self.places.max(axis=0) + 1
        return int(rows), int(columns)

    @property
    def pitch(self) -> float:
        return float(np.sqrt(abs(np.linalg.det(axes(self.grid, self.places.mean(axis=0))))))


def find_lattices(points: Array) -> Iterator[Lattice]:
    """Yield the lattices among some points, of which the likelier ones must come first."""
    unused = dict.fromkeys(range(len(points)))
    for _ in range(_MAX_SEEDS):
        if len(points) < _MIN_POINTS or not unused:
            return
        seed = next(iter(unused))
        found = max((_grown(points, start) for start in _starts(points, seed)), key=len, default={})
        del unused[seed]
        if len(found) >= _MIN_POINTS:
            for index in found.values():
                unused.pop(index, None)
            yield _tidied(np.array(list(found)), points[list(found.values())])


def _starts(points: Array, seed: int) -> Iterator[dict[Place, int]]:
    """Yield ways to begin: the seed, and two near points that could be along its two axes."""
    offsets = points - points[seed]
    distances = np.hypot(*offsets.T)
    for first, second in combinations(np.argsort(distances)[1 : _NEIGHBOURS + 1], 2):
        near, far = distances[first], distances[second]
        if (
            far < _MAX_PITCH_RATIO * near
            and abs(offsets[first] @ offsets[second]) < _MAX_COSINE * near * far
        ):
            yield {(0, 0): seed, (1, 0): first, (0, 1): second}


def _grown(points: Array, found: dict[Place, int]) -> dict[Place, int]:
    """Add the points at the places next to those that are found, until there are no more."""
    while True:
        grid = _fitted(np.array(list(found)), points[list(found.values())])
        if np.linalg.cond(grid) > 1e12:
            return {}
        wanted = {(x + dx, y + dy) for x, y in found for dx, dy in _STEPS} - found.keys()
        places = mapped(np.linalg.inv(grid), points)
        errors = np.hypot(*(places - np.round(places)).T)
        count, taken = len(found), set(found.values())
        for index in sorted(np.flatnonzero(errors < _TOLERANCE), key=errors.__getitem__):
            place = round(places[index, 0]), round(places[index, 1])
            if place in wanted and index not in taken:
                found.setdefault(place, int(index))
        if len(found) == count:
            return found


def _fitted(places: Array, points: Array) -> Array:
    """Return the homography that fits best. With few points it has no perspective."""
    if len(places) >= 8 and np.ptp(places, axis=0).min() >= 2:
        homography, _ = cv2.findHomography(places.astype(float), points)
        if homography is not None:
            return np.asarray(homography)
    affine = np.linalg.lstsq(np.column_stack([places, np.ones(len(places))]), points, rcond=None)[0]
    return np.vstack([affine.T, (0, 0, 1)])


def axes(grid: Array, place: Array) -> Array:
    """Return, as columns, one step across and one step down from a place."""
    return np.asarray(mapped(grid, place + np.eye(2)) - mapped(grid, place)).T


def _tidied(places: Array, points: Array) -> Lattice:
    places = min(
        (places @ shear for shear in _SHEARS), key=lambda each: (np.ptp(each, axis=0) + 1).prod()
    )
    if np.linalg.det(axes(_fitted(places, points), places.mean(axis=0))) < 0:
        places = places[:, ::-1]  # it was mirrored
    turned = (places @ np.linalg.matrix_power(_QUARTER_TURN, turns) for turns in range(4))
    places = max(turned, key=lambda each: axes(_fitted(each, points), each.mean(axis=0)).trace())
    places = places - places.min(axis=0)
    return Lattice(places, points, _fitted(places, points))
