"""Reads the board in a picture, and says which of its tiles are in doubt."""

from typing import NamedTuple

import cv2
import numpy as np

from bogglekit.drawing.tiles import label
from bogglekit.errors import BoggleError
from bogglekit.formats.bonus_grids import NO_BONUS
from bogglekit.formats.tiles import HOLE, Rows, cut
from bogglekit.support import limits
from bogglekit.support.deadline import Deadline
from bogglekit.support.messages import counted, listed
from bogglekit.support.notes import note
from bogglekit.support.shapes import Cell, describe
from bogglekit.vision import classes, inputs
from bogglekit.vision.close_calls import settle
from bogglekit.vision.decoding import decode
from bogglekit.vision.inputs import Array
from bogglekit.vision.letters import Lettering, decide
from bogglekit.vision.locating import MIN_SIDE, Located, locate
from bogglekit.vision.networks import Networks, TileChances

SURE = 0.95  # a tile whose best guess has less chance than this is unsure

_MAX_UNSURE_SHARE = 0.5
_MAX_CELLS_READ_TWICE = 64
_MAX_NAMED = 8  # unsure tiles, in the note
_PREVIEW_PIXELS = 480


class Reading(NamedTuple):
    rows: Rows
    bonuses: Rows | None
    alternatives: dict[Cell, list[str]]  # what else each unsure tile may be
    located: Located
    turns: int

    @property
    def unsure(self) -> tuple[Cell, ...]:
        return tuple(self.alternatives)

    def preview(self) -> bytes:
        """Return a JPEG of the board alone, straightened, so that it lines up with `rows`."""
        rows, columns = self.located.centres.shape[:2]
        side = max(rows, columns) + 0.2
        middle = np.array([columns - 1, rows - 1]) / 2
        (square,) = self.located.squares(middle, side, _PREVIEW_PIXELS)
        top, left = (round(_PREVIEW_PIXELS * (side - n - 0.2) / side / 2) for n in (rows, columns))
        board = square[top : _PREVIEW_PIXELS - top, left : _PREVIEW_PIXELS - left, ::-1]
        return cv2.imencode(".jpg", np.rot90(board, self.turns))[1].tobytes()


def read_picture(
    data: bytes, name: str, *, with_bonuses: bool = False, deadline: Deadline | None = None
) -> Reading:
    """Return the board in a picture, with a note on anything doubtful. `name` is for messages."""
    networks = Networks(deadline or Deadline(None))
    grids = locate(decode(data, name), networks)
    board = _chosen(grids, name)
    lettering = _read_letters(board, networks)
    guesses, turns = lettering.tiles, lettering.turns
    tiles = settle(guesses) if lettering.is_dice else [each[0][0] for each in guesses]
    is_unsure = np.array([each[0][1] < SURE for each in guesses])
    if is_unsure.mean() > _MAX_UNSURE_SHARE:
        raise BoggleError(
            f"no board could be read in {name}: if it has one, take the picture closer, sharper "
            "or in better light"
        )
    bonuses = [NO_BONUS] * len(tiles)
    if with_bonuses and not lettering.is_dice:
        chances = _read_bonuses(board, turns, networks)
        bonuses = [classes.BONUSES[index] for index in chances.argmax(axis=1)]
        is_unsure |= chances.max(axis=1) < SURE
    # The index of the tile in each cell, once the board is upright.
    order: Array = np.rot90(np.arange(len(tiles)).reshape(board.centres.shape[:2]), turns)

    def in_rows(values: list[str]) -> Rows:
        return cut([values[index] for index in order.flat], order.shape[1])

    alternatives = {
        (row, column): [other for other, _ in guesses[index] if other != tiles[index]]
        for row, indexes in enumerate(order.tolist())
        for column, index in enumerate(indexes)
        if is_unsure[index]
    }
    bonus_rows = in_rows(bonuses) if set(bonuses) != {NO_BONUS} else None
    reading = Reading(in_rows(tiles), bonus_rows, alternatives, board, turns)
    _note_what_to_check(reading, name, is_dice=lettering.is_dice)
    return reading


def _chosen(grids: list[Located], name: str) -> Located:
    """Return the fullest board, or of several that are alike, the first in reading order."""
    boards = [each for each in grids if each.is_board]
    if not boards:
        is_strange = any(each.strange_share > 0.5 for each in grids)
        advice = (
            "it has a grid, but only the letters A to Z can be read"
            if is_strange
            else f"it needs {MIN_SIDE} to {limits.PICTURE_BOARD_SIDE} rows and columns, all in view"
        )
        raise BoggleError(f"no board was found in {name}: {advice}")
    shape, area = boards[0].centres.shape, _area(boards[0])
    alike = [each for each in boards if each.centres.shape == shape and _area(each) > 0.6 * area]
    chosen = min(alike, key=lambda each: each.corners.mean(axis=0) @ (1, 8))
    if max(shape[:2]) > (side := limits.PICTURE_BOARD_SIDE):
        raise BoggleError(f"the board in {name} is past the limit of {side} x {side} for a picture")
    if len(boards) > 1:
        which = "first" if len(alike) > 1 else "largest"
        note(f"{name} has several boards, and the {which} was read; crop it to choose another")
    return chosen


def _area(board: Located) -> float:
    return cv2.contourArea(board.corners.astype(np.float32))


def _read_letters(board: Located, networks: Networks) -> Lettering:
    """Read each tile at each quarter turn, and if there are few, from two places."""
    views = [board.squares(board.centres, inputs.TILE_SPAN, inputs.TILE_PIXELS)]
    if len(views[0]) <= _MAX_CELLS_READ_TWICE:
        between = (board.centres + board.cells) / 2
        views.append(board.squares(between, 0.94 * inputs.TILE_SPAN, inputs.TILE_PIXELS))

    def read(turns: int) -> TileChances:
        chances = networks.read_tiles(np.rot90(np.concatenate(views), turns, axes=(1, 2)))
        return TileChances(*(np.mean(np.split(part, len(views)), axis=0) for part in chances))

    return decide([read(turns) for turns in range(classes.TURNS)])


def _read_bonuses(board: Located, turns: int, networks: Networks) -> Array:
    """Return each tile's chance of each bonus, from the corner that most seems to have one."""
    corners = board.cells.reshape(-1, 1, 2) + inputs.CORNERS
    views = (
        board.squares(corners, scale * inputs.CORNER_SPAN, inputs.CORNER_PIXELS)
        for scale in (1, 1.15)
    )
    readings = [networks.read_corners(np.rot90(view, turns, axes=(1, 2))) for view in views]
    chances = np.mean(readings, axis=0).reshape(len(corners), len(inputs.CORNERS), -1)
    return np.asarray(chances[np.arange(len(corners)), chances[..., 0].argmin(axis=1)])


def _note_what_to_check(reading: Reading, name: str, *, is_dice: bool) -> None:
    rows, unsure = reading.rows, reading.unsure
    shape = len(rows), len(rows[0])
    if is_dice and shape[0] != shape[1]:
        note(f"{name} was read as {describe(shape)} dice: is part of the tray hidden or cut off?")
    elif reading.located.may_be_larger:
        note(f"{name} was read as {describe(shape)}, without some signs beside it: check its size")
    if unsure:
        named = [
            f"{'the hole' if rows[r][c] == HOLE else label(rows[r][c])} at ({r},{c})"
            for r, c in unsure[:_MAX_NAMED]
        ]
        more = [f"{len(unsure) - _MAX_NAMED} more"] if unsure[_MAX_NAMED:] else []
        note(
            f"{name} has {counted(len(unsure), 'tile')} to check, by (row,column) from 0: "
            f"{listed(named + more)}"
        )
