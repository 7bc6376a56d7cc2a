"""Finds where the board is in a picture, and how many rows and columns it has.

The finder marks tiles at several scales. Each lattice among its marks is a candidate, whose extent
is settled by reading its cells and a ring of cells around them.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import cv2
import numpy as np

from bogglekit.geometry import Shape
from bogglekit.support import limits
from bogglekit.vision import inputs
from bogglekit.vision.inputs import Array, cut_square, mapped
from bogglekit.vision.lattices import Lattice, find_lattices
from bogglekit.vision.networks import Networks, TileChances

Rectangle = tuple[tuple[int, int], tuple[int, int]]  # its ranges of rows and of columns

MIN_SIDE = 3

_FIRST_SIDE, _SCALE_STEP, _MAX_LEVEL_PIXELS = 88, 1.7, 1_300_000  # of the scales that are searched
_MAX_ENLARGEMENT, _MAX_TINY_SIDE = 1.6, 320  # a tiny picture is enlarged up to that side
_MIN_PEAK, _MAX_PEAKS = 0.25, 600
_MAX_CANDIDATES, _MAX_CANDIDATE_CELLS = 10, 900
_CUTTING_PITCH = 64  # in pixels; a larger board is shrunk first, so that thin strokes survive
_CELL_COST = 0.5  # a row or a column is part of the board if its cells are worth more than this
_SQUARE_WORTH = 1  # since most boards are square
_LONG_TILE_WORTH = 0.85  # of a cell with several letters, which is often just part of some text
_OTHER_WORTH = 0.38  # of a cell with a digit or a strange letter, against 1 for a letter
_MIN_WORTH = 0.65  # of a board's average cell, leaving out its gaps
_MIN_FILLED = 0.5  # the share of a board's cells that are no gaps
_CLEAR_WORTH = 0.9
_IN_LINE = 0.09  # in pitches, from a letter to its place
_SAME_COLOUR = 14  # grey levels, between two tiles of one board
_KEYBOARD_ROWS = "qwertyuiop", "azertyuiop", "qwertzuiop", "asdfghjklm", "qsdfghjklm", "zxcvbnm"
_KEYS_IN_A_ROW = 4


class Located(NamedTuple):
    picture: Array  # at the scale that suits this board
    grid: Array  # the homography from (column, row) to that picture
    centres: Array  # of each tile's letters, rows x columns x (column, row)
    worth: float  # roughly, how many of its cells have letters
    corners: Array  # in the whole picture
    may_be_larger: bool  # since a row or a column beside it was nearly taken too
    strange_share: float  # of its cells, which have digits or letters of another alphabet
    gap_count: int  # of its cells that have no tile
    is_keyboard: bool

    @property
    def shape(self) -> Shape:
        return self.centres.shape[0], self.centres.shape[1]

    def is_in_view(self, points: Array) -> Array:
        """Return whether each (column, row) is in the picture."""
        pixels = mapped(self.grid, points) + 0.5
        return np.asarray(((pixels >= 0) & (pixels <= self.picture.shape[1::-1])).all(axis=-1))

    def colours_at(self, points: Array) -> Array:
        """Return the colour at each (column, row) of a table of them."""
        pixels = mapped(self.grid, points).astype(np.float32)
        colours = cv2.remap(
            self.picture, pixels, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
        )
        return np.asarray(colours, float)

    def squares(self, centres: Array, span: float, pixels: int) -> Array:
        points = centres.reshape(-1, 2)
        return np.stack([cut_square(self.picture, self.grid, at, span, pixels) for at in points])

    @property
    def cells(self) -> Array:
        return _cells(*self.shape)

    @property
    def is_board(self) -> bool:
        count = self.centres[..., 0].size
        filled = max(count - self.gap_count, _MIN_FILLED * count, MIN_SIDE**2)
        return bool(self.worth >= _MIN_WORTH * filled) and not self.is_keyboard

    def overlaps(self, points: Array) -> bool:
        outline = self.corners.astype(np.float32)
        return cv2.pointPolygonTest(outline, tuple(points.mean(axis=0)), measureDist=False) > 0


def locate(picture: Array, networks: Networks) -> list[Located]:
    """Return the grids in a picture, the fullest first. No two overlap."""
    candidates = sorted(_candidates(picture, networks), key=lambda each: -each[0])
    grids: list[Located] = []
    cells_read = 0
    for _, lattice in candidates[:_MAX_CANDIDATES]:
        rows, columns = lattice.shape
        is_known = any(
            each.overlaps(lattice.points) and each.worth > len(lattice.points) - 0.5
            for each in grids
        )
        if not is_known and cells_read < _MAX_CANDIDATE_CELLS:
            cells_read += (rows + 2) * (columns + 2)
            grids.append(_measured(picture, lattice, networks))
    distinct: list[Located] = []
    for grid in sorted(grids, key=lambda each: (each.is_board, each.worth), reverse=True):
        if not any(each.overlaps(grid.corners) or grid.overlaps(each.corners) for each in distinct):
            distinct.append(grid)
    return distinct


def _candidates(picture: Array, networks: Networks) -> Iterator[tuple[float, Lattice]]:
    """Yield the lattices of each scale, each with its promise.

    Lines of text also make lattices, which are large but have gaps and weaker marks.
    """
    height, width = picture.shape[:2]
    scale = _FIRST_SIDE / min(height, width)
    most = max(_MAX_ENLARGEMENT, min(3, _MAX_TINY_SIDE / min(height, width)))
    while scale <= most and height * width * scale**2 <= _MAX_LEVEL_PIXELS:
        level, to_level = _scaled(picture, scale)
        chances = networks.tile_map(level)
        for lattice in find_lattices(mapped(np.linalg.inv(to_level), _peaks(chances))):
            if min(lattice.shape) >= 2 and max(lattice.shape) <= limits.PICTURE_BOARD_SIDE + 2:
                at = np.round(mapped(to_level, lattice.points) / inputs.FINDER_STRIDE).astype(int)
                across, down = np.clip(at, 0, np.array(chances.shape[::-1]) - 1).T
                strength = chances[down, across].sum()
                yield strength**2.5 / np.prod(lattice.shape) ** 2, lattice
        scale *= _SCALE_STEP


def _scaled(picture: Array, scale: float) -> tuple[Array, Array]:
    """Return the picture at another size, and the homography from its pixels to the new ones."""
    old = np.array(picture.shape[1::-1])
    new = np.maximum(1, np.round(scale * old)).astype(int)
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    x, y = new / old
    matrix = np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2], [0, 0, 1]])
    return cv2.resize(picture, tuple(new), interpolation=method), matrix


def _peaks(chances: Array) -> Array:
    """Return the pixel of each peak of the finder's map, the highest first."""
    is_peak = (chances >= cv2.dilate(chances, np.ones((3, 3), np.uint8))) & (chances > _MIN_PEAK)
    rows, columns = np.nonzero(is_peak)
    order = np.argsort(-chances[rows, columns])[:_MAX_PEAKS]
    rows, columns = rows[order], columns[order]
    logs = np.log(np.pad(chances, 1, mode="edge") + 1e-6)

    def offset(down: int, across: int) -> Array:
        """Return the top of the parabola through each peak and its two neighbours."""
        before, at, after = (
            logs[rows + 1 + n * down, columns + 1 + n * across] for n in (-1, 0, 1)
        )
        return np.asarray((after - before) / (4 * at - 2 * before - 2 * after + 1e-6))

    return inputs.FINDER_STRIDE * np.column_stack([columns + offset(0, 1), rows + offset(1, 0)])


def _cells(rows: int, columns: int) -> Array:
    return np.dstack(np.meshgrid(np.arange(columns), np.arange(rows))).astype(float)


def _measured(picture: Array, lattice: Lattice, networks: Networks) -> Located:
    """Read the lattice's cells and those around it, and keep the rectangle that has the letters."""
    shrunk, to_shrunk = _scaled(picture, min(1, _CUTTING_PITCH / lattice.pitch))
    rows, columns = lattice.shape
    centres = _cells(rows + 2, columns + 2) - 1
    across, down = lattice.places.T + 1
    centres[down, across] = mapped(np.linalg.inv(lattice.grid), lattice.points)
    whole = Located(
        shrunk, to_shrunk @ lattice.grid, centres, 0, lattice.points, False, 0, 0, False
    )
    squares = whole.squares(centres, inputs.TILE_SPAN, inputs.TILE_PIXELS)
    chances = networks.read_tiles(squares)
    is_in_picture = whole.is_in_view(centres)
    worth = _worth(chances).reshape(is_in_picture.shape) * is_in_picture
    strange = chances.first[:, inputs.OTHER].reshape(worth.shape)
    is_gap = (chances.first[:, inputs.NO_TILE] > 0.9).reshape(worth.shape)
    colours = np.median(squares[:, 8:-8, 8:-8], axis=(1, 2)).reshape(*worth.shape, 3)
    is_in_line = np.abs(centres - (_cells(*worth.shape) - 1)).max(axis=2) < _IN_LINE
    is_clear = is_in_line & (worth > _CLEAR_WORTH)
    is_marked = np.zeros(worth.shape, bool)
    is_marked[down, across] = True
    core = _best_rectangle(worth - _CELL_COST)
    (top, bottom), (left, right) = _with_outliers(core, is_clear, colours)
    if bottom - top != right - left:  # so a letter that the finder missed is not trusted
        (top, bottom), (left, right) = _with_outliers(core, is_clear & is_marked, colours)
    letters = _letters(chances).argmax(axis=1).reshape(worth.shape)
    beside = [worth[start : start + 1, left:right] for start in (top - 1, bottom)]
    beside += [worth[top:bottom, start : start + 1] for start in (left - 1, right)]
    move = np.array([[1, 0, left - 1], [0, 1, top - 1], [0, 0, 1]])
    width, height = right - left, bottom - top
    outline = np.array([(0, 0), (width, 0), (width, height), (0, height)]) - 0.5
    return Located(
        shrunk,
        whole.grid @ move,
        centres[top:bottom, left:right] - move[:2, 2],
        float(worth[top:bottom, left:right].sum()),
        mapped(lattice.grid @ move, outline),
        any(line.size and line.mean() > _CELL_COST for line in beside),
        float(strange[top:bottom, left:right].mean()),
        int(is_gap[top:bottom, left:right].sum()),
        _is_keyboard(letters),
    )


def _with_outliers(rectangle: Rectangle, is_clear: Array, colours: Array) -> Rectangle:
    """Widen a rectangle to the tiles like its own that touch it, as on a board with gaps."""
    (top, bottom), (left, right) = rectangle
    own = colours[top:bottom, left:right][is_clear[top:bottom, left:right]]
    if len(own) == 0:
        return rectangle
    is_tile = is_clear & (np.abs(colours - np.median(own, axis=0)).max(axis=2) < _SAME_COLOUR)
    is_tile[top:bottom, left:right] = True
    _, groups = cv2.connectedComponents(is_tile.astype(np.uint8))
    rows, columns = np.nonzero(groups == groups[top, left])
    return (rows.min(), rows.max() + 1), (columns.min(), columns.max() + 1)


def _is_keyboard(letters: Array) -> bool:
    """Return whether two lines of cells each have a run of a keyboard's keys."""
    runs = {
        row[at : at + _KEYS_IN_A_ROW]
        for row in _KEYBOARD_ROWS
        for at in range(len(row) - _KEYS_IN_A_ROW + 1)
    }
    lines = ("".join(inputs.CAPITALS[each] for each in line) for line in (*letters, *letters.T))
    return sum(any(run in line or run in line[::-1] for run in runs) for line in lines) >= 2


def _letters(chances: TileChances) -> Array:
    """Return each cell's chance of each letter, in either case and at any turn."""
    letters = chances.capitals()
    letters[:, :-1] += chances.first[:, inputs.SMALL : inputs.BLOCK]
    return letters


def _worth(chances: TileChances) -> Array:
    """Return how much each cell is like a tile: 1 if it is clearly one letter, or one of two."""
    first, second, _ = chances
    clarity = np.sort(_letters(chances))[:, -2:].sum(axis=1)
    length = second[:, 0] + _LONG_TILE_WORTH * second[:, 1:].max(axis=1)
    return np.asarray(
        clarity * length + first[:, inputs.BLOCK] + _OTHER_WORTH * first[:, inputs.OTHER]
    )


def _best_rectangle(gains: Array) -> Rectangle:
    """Return the ranges of rows and of columns whose gains have the largest sum."""
    sums = np.pad(gains.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    rows, columns = (
        [(start, end) for start, end in combinations(range(size), 2) if end - start >= MIN_SIDE]
        for size in sums.shape
    )
    (top, bottom), (left, right) = np.array(rows).T, np.array(columns).T
    strips = sums[bottom] - sums[top]
    is_square = (bottom - top)[:, None] == right - left
    totals = strips[:, right] - strips[:, left] + _SQUARE_WORTH * is_square
    row, column = np.unravel_index(totals.argmax(), totals.shape)
    return rows[row], columns[column]
