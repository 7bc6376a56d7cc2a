"""Decides whether a grid of letters is one whole board, and if it may not be, says why."""

import numpy as np

from bogglekit.tiles import HOLE, Rows
from bogglekit.vision.inputs import Array
from bogglekit.vision.lattices import axes
from bogglekit.vision.locating import Located

# All lengths are in pitches, and a side's margin is from its tiles' edge to the picture's.
_CUT_LETTERS = -0.22  # a margin under which letters are cut
_BAND_START, _BAND_END = 0.08, 0.45  # beyond a side, where the next tiles would show
_BAND_WIDTH = 0.06
_CLEAR_MARGIN = 0.75  # from which the cells beyond a side have been read
_MIN_CONTRAST = 4  # grey levels, along a band in which tiles can be told from their gaps
_MIN_LIKENESS = 0.6
_EVEN_MARGINS, _UNEVEN_MARGINS = 0.09, 0.25  # differences between opposite sides
_UNEVEN_STEP = 0.14
_TEXT_RATIO = 0.68  # of a letter's width to a line's height, under which it is running text
_MAX_LONG_TILES = 0.4  # their share
_SAMPLES = 24  # along a pitch


def why_not_whole(board: Located, *, is_dice: bool) -> str | None:
    """Return why the board may be larger than was read, or may be two."""
    rows, columns = board.shape
    sides = [_Side(board, axis, way) for axis in (0, 1) for way in (-1, 1)]
    is_square = rows == columns
    if any(side.margin < _CUT_LETTERS or (side.is_cut and side.goes_on) for side in sides):
        return "the edge of the picture cuts through its tiles"
    if _may_hide_more(sides, board.shape, is_dice=is_dice):
        return "it may go on past the edge of the picture"
    if max(rows, columns) >= 2 * min(rows, columns) or (not is_dice and _has_a_seam(board)):
        return "it may be two boards side by side"
    if is_dice and not is_square:
        return "its dice make no square, so some may be hidden"
    if board.may_be_larger or (not is_square and any(side.goes_on for side in sides)):
        return "it seems to have more tiles, which cannot be read"
    return None


def is_text(board: Located, tiles: Rows, turns: int) -> bool:
    """Return whether upright letters are set as closely as those of a page, or are whole words."""
    middle = board.cells.mean(axis=(0, 1))
    across, down = np.roll(np.hypot(*axes(board.grid, middle)), turns)
    lengths = [len(tile) for row in tiles for tile in row if tile != HOLE]
    return bool(across < _TEXT_RATIO * down or np.mean(np.array(lengths) > 1) > _MAX_LONG_TILES)


def _may_hide_more(sides: list["_Side"], shape: tuple[int, int], *, is_dice: bool) -> bool:
    """Return whether an edge of the picture that is too near to see past may hide more tiles.

    People crop a picture tightly all round, and a game may fill a screen's width. So that is
    trusted, if what is in view is a likely board.
    """
    if not any(side.is_blind for side in sides):
        return False
    less, more = sorted(
        abs(first.margin - second.margin) * (first.is_blind or second.is_blind)
        for first, second in (sides[:2], sides[2:])
    )
    if shape[0] == shape[1]:  # cutting a square from a square leaves it in a corner
        return shape[0] < 4 or (more > _UNEVEN_MARGINS and less > _EVEN_MARGINS)
    return is_dice or min(shape) < 5 or more > _UNEVEN_MARGINS


def _has_a_seam(board: Located) -> bool:
    """Return whether two rows, or two columns, are further apart than those beside them."""
    for axis in (0, 1):
        steps = np.diff(np.median(board.centres[..., axis], axis=axis))
        if len(steps) > 4 and (steps[1:-1] - np.median(steps)).max() > _UNEVEN_STEP:
            return True
    return False


class _Side:
    """One side of a board: `axis` is 0 for left and right, and `way` is 1 for right or below."""

    def __init__(self, board: Located, axis: int, way: int) -> None:
        self._board, self._axis, self._way = board, axis, way
        self._count, length = board.shape[::-1][axis], board.shape[axis]
        self._along = np.arange(length * _SAMPLES) / _SAMPLES - 0.5
        depths = np.arange(-0.5, 1, 0.02)
        is_in_view = board.is_in_view(self._points(depths)[:, _SAMPLES // 2 :: _SAMPLES])
        margins = -0.5 + 0.02 * is_in_view.cumprod(axis=0).sum(axis=0)  # at each of its cells
        self.margin = float(np.median(margins)) if margins.min() > _CUT_LETTERS else margins.min()
        self.is_cut = self.margin < _CLEAR_MARGIN
        starts = np.arange(_BAND_START, min(_BAND_END, self.margin) - _BAND_WIDTH, _BAND_WIDTH)
        likenesses = [each for each in map(self._likeness, starts) if each is not None]
        self.is_blind = not likenesses and self.margin < _BAND_END
        self.goes_on = max(likenesses, default=0) > _MIN_LIKENESS

    def _likeness(self, start: float) -> float | None:
        """Return how like the same part of the board's own lines a band beyond it looks, up to 1.

        That is None if tiles would not show there.
        """
        depths = start + np.linspace(0, _BAND_WIDTH, 4)
        is_seen = self._board.is_in_view(self._points(depths)).all(axis=0)
        beyond, *own = (
            self._board.colours_at(self._points(depths - line)).mean(axis=0)[is_seen]
            for line in range(min(self._count, 3) + 1)
        )
        usual = np.mean(own, axis=0)
        if is_seen.sum() < _SAMPLES or usual.std(axis=0).max() < _MIN_CONTRAST:
            return None
        middle = usual.mean(axis=0)
        spread = np.square(beyond - middle).sum() + np.square(usual - middle).sum()
        return float(1 - np.square(beyond - usual).sum() / spread)

    def _points(self, depths: Array) -> Array:
        """Return (column, row) for each of these depths beyond the side, all along it."""
        edge = self._count - 0.5 if self._way > 0 else -0.5
        along, out = np.meshgrid(self._along, edge + self._way * depths)
        return np.dstack([out, along] if self._axis == 0 else [along, out])
