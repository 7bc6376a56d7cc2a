"""Reads the board in a picture, and says which of its tiles are in doubt, or refuses it."""

import unicodedata
from typing import NamedTuple

import cv2
import numpy as np

from bogglekit.data import names
from bogglekit.errors import BoggleError
from bogglekit.geometry import Cell, cut, describe
from bogglekit.language import Language, special_letters
from bogglekit.support import limits
from bogglekit.support.deadline import Deadline
from bogglekit.support.messages import counted, listed
from bogglekit.support.notes import note
from bogglekit.tiles import NO_BONUS, Rows, bracketed
from bogglekit.vision import inputs
from bogglekit.vision.decoding import decode
from bogglekit.vision.inputs import Array
from bogglekit.vision.letters import Lettering, decide, settle
from bogglekit.vision.locating import MIN_SIDE, Located, locate
from bogglekit.vision.networks import Networks, TileChances
from bogglekit.vision.wholeness import is_text, why_not_whole

SURE = 0.95  # a tile whose best guess has less chance than this is unsure
STRANGE_TILE = "A digit, an accent, and a tile such as -IC or A/B cannot be read"

_MAX_UNSURE_SHARE = 0.5
_MAX_CELLS_READ_TWICE = 64
_MAX_STRANGE_SHARE = 0.17  # past which a board is in another alphabet
_SMALL_LETTERS, _USUAL_LETTERS = 0.33, 0.45  # their heights, in pitches
_MIN_ZOOM = 0.55
_CORNER_VIEWS = (1, 1.1), (0.9, 1.1), (0.95, 1.25)  # how far out and how wide, since badges differ
_CLEAR_BOARD = 0.85  # the worth of its average cell
_FOREIGN = "only the letters A to Z can be read"
_MAX_NAMED = 8  # unsure tiles, in a message
_PREVIEW_PIXELS = 480


class Reading(NamedTuple):
    rows: Rows
    bonuses: Rows | None
    alternatives: dict[Cell, list[str]]  # what else each unsure tile may be
    has_strange_tile: bool  # one that seems to be none that we read
    located: Located
    turns: int

    @property
    def unsure(self) -> tuple[Cell, ...]:
        return tuple(self.alternatives)

    def doubts(self) -> str:
        """Return a phrase such as `has 1 tile to check, at row 2 column 3`."""
        places = [f"row {row + 1} column {column + 1}" for row, column in self.unsure]
        more = [f"{len(places) - _MAX_NAMED} more"] if places[_MAX_NAMED:] else []
        phrase = (
            f"has {counted(len(places), 'tile')} to check, at {listed(places[:_MAX_NAMED] + more)}"
        )
        return phrase + (f". {STRANGE_TILE}" if self.has_strange_tile else "")

    def preview(self) -> bytes:
        """Return a JPEG of the board alone, straightened, so that it lines up with `rows`."""
        rows, columns = self.located.shape
        side = max(rows, columns) + 0.2
        middle = np.array([columns - 1, rows - 1]) / 2
        (square,) = self.located.squares(middle, side, _PREVIEW_PIXELS)
        top, left = (round(_PREVIEW_PIXELS * (side - n - 0.2) / side / 2) for n in (rows, columns))
        board = square[top : _PREVIEW_PIXELS - top, left : _PREVIEW_PIXELS - left, ::-1]
        return cv2.imencode(".jpg", np.rot90(board, self.turns))[1].tobytes()


def check_alphabet(language: Language, name: str) -> None:
    """Raise if a language is not written in Latin letters, which its own may only look like."""
    letters = special_letters(language.code) if language.code in names("languages") else ""
    if letters and not any("LATIN" in unicodedata.name(letter, "") for letter in letters):
        raise BoggleError(f"a {language.name} board cannot be read from {name}, since {_FOREIGN}")


def read_picture(
    data: bytes, name: str, *, with_bonuses: bool = False, deadline: Deadline | None = None
) -> Reading:
    """Return the board in a picture. `name` is for messages.

    Raise if there is none, or if what there is may not be one whole board.
    """
    networks = Networks(deadline or Deadline(None))
    grids = locate(decode(data, name), networks)
    board = _chosen(grids, name)
    lettering = _read_letters(board, networks)
    guesses, turns = lettering.tiles, lettering.turns
    tiles = settle(guesses) if lettering.is_dice else [each[0][0] for each in guesses]
    is_strange = lettering.is_strange
    is_unsure = np.array([each[0][1] < SURE for each in guesses]) & ~_sure_gaps(lettering, board)
    is_unsure |= is_strange
    if is_strange.mean() > _MAX_STRANGE_SHARE:
        raise BoggleError(f"no board was found in {name}: it has a grid, but {_FOREIGN}")
    if is_unsure.mean() > _MAX_UNSURE_SHARE:
        raise BoggleError(
            f"no board could be read in {name}: if it has one, take the picture closer, sharper "
            "or in better light"
        )
    bonuses = [NO_BONUS] * len(tiles)
    if with_bonuses and not lettering.is_dice:
        chances = _read_bonuses(board, turns, networks)
        bonuses = [inputs.BONUSES[index] for index in chances.argmax(axis=1)]
        is_unsure |= chances.max(axis=1) < SURE
    # The index of the tile in each cell, once the board is upright.
    order: Array = np.rot90(np.arange(len(tiles)).reshape(board.shape), turns)

    def in_rows(values: list[str]) -> Rows:
        return cut([values[index] for index in order.flat], order.shape[1])

    alternatives = {
        (row, column): [other for other, _ in guesses[index] if other != tiles[index]]
        for row, indexes in enumerate(order.tolist())
        for column, index in enumerate(indexes)
        if is_unsure[index]
    }
    bonus_rows = in_rows(bonuses) if set(bonuses) != {NO_BONUS} else None
    rows = in_rows(tiles)
    if not lettering.is_dice and is_text(board, rows, turns):
        raise BoggleError(f"no board was found in {name}: its letters look like a page of text")
    if cause := why_not_whole(board, is_dice=lettering.is_dice):
        line = "/".join("".join(map(bracketed, row)) for row in rows)
        raise BoggleError(
            f"the board in {name} is not read, since {cause}. Take the whole of one board, with "
            f"room around it, or type it. The {describe(order.shape)} in view look like {line}"
        )
    return Reading(rows, bonus_rows, alternatives, bool(is_strange.any()), board, turns)


def _chosen(grids: list[Located], name: str) -> Located:
    """Return the picture's one board. Any other must be much smaller, as a logo or a key is."""
    boards = [each for each in grids if each.is_board]
    if not boards:
        cause = f"it needs {MIN_SIDE} to {limits.PICTURE_BOARD_SIDE} rows and columns, all in view"
        if any(each.is_keyboard for each in grids):
            cause = "its letters are those of a keyboard"
        elif any(each.strange_share > _MAX_STRANGE_SHARE for each in grids):
            cause = f"it has a grid, but {_FOREIGN}"
        raise BoggleError(f"no board was found in {name}: {cause}")
    # Lines of text near a board can make a grid too, but a less clear one.
    clear = (each for each in boards[1:] if each.worth > _CLEAR_BOARD * np.prod(each.shape))
    boards = sorted([boards[0], *clear], key=_area, reverse=True)
    if max(boards[0].shape) > (side := limits.PICTURE_BOARD_SIDE):
        raise BoggleError(f"the board in {name} is past the limit of {side} x {side} for a picture")
    if len(boards) > 1:
        if _area(boards[1]) > _area(boards[0]) / 3:
            raise BoggleError(f"{name} has several boards: crop it to the one that you mean")
        note(f"{name} has a smaller grid too, which was left out")
    return boards[0]


def _area(board: Located) -> float:
    return cv2.contourArea(board.corners.astype(np.float32))


def _span_for(board: Located) -> float:
    """Return how much of each cell to look at: less if the letters are small.

    The letters are where the tiles differ from one another.
    """
    squares = board.squares(board.centres, 1, inputs.TILE_PIXELS).mean(axis=3)
    variation = np.abs(squares - np.median(squares, axis=0)).mean(axis=0).max(axis=1)
    height = np.ptp(np.flatnonzero(variation >= 0.3 * variation.max())) / inputs.TILE_PIXELS
    zoom = max(_MIN_ZOOM, height / _USUAL_LETTERS) if height < _SMALL_LETTERS else 1
    return float(zoom * inputs.TILE_SPAN)


def _sure_gaps(lettering: Lettering, board: Located) -> Array:
    """Return which cells are gaps by design: they have no tile, and make an even pattern.

    Otherwise something may be hiding a tile, or a letter beside the board may have been taken in.
    """
    gaps = (lettering.emptiness > SURE).reshape(board.shape)
    mirrored = sum((gaps == each).all() for each in (gaps[::-1], gaps[:, ::-1], gaps[::-1, ::-1]))
    is_even = mirrored >= (1 if gaps.sum() > 2 and len(gaps) == len(gaps.T) else 3)
    return np.asarray(gaps.ravel() & is_even & (not lettering.is_dice))


def _read_letters(board: Located, networks: Networks) -> Lettering:
    """Read each tile at each quarter turn, and if there are few, from two places."""
    span = _span_for(board)
    views = [board.squares(board.centres, span, inputs.TILE_PIXELS)]
    if len(views[0]) <= _MAX_CELLS_READ_TWICE:
        between = (board.centres + board.cells) / 2
        views.append(board.squares(between, 0.94 * span, inputs.TILE_PIXELS))

    def read(turns: int) -> TileChances:
        chances = networks.read_tiles(np.rot90(np.concatenate(views), turns, axes=(1, 2)))
        return TileChances(*(np.mean(np.split(part, len(views)), axis=0) for part in chances))

    return decide([read(turns) for turns in range(inputs.TURNS)])


def _read_bonuses(board: Located, turns: int, networks: Networks) -> Array:
    """Return each tile's chance of each bonus, from the corner that most seems to have one."""
    cells = board.cells.reshape(-1, 1, 2)
    views = (
        board.squares(
            cells + reach * np.array(inputs.CORNERS),
            scale * inputs.CORNER_SPAN,
            inputs.CORNER_PIXELS,
        )
        for reach, scale in _CORNER_VIEWS
    )
    readings = [networks.read_corners(np.rot90(view, turns, axes=(1, 2))) for view in views]
    chances = np.median(readings, axis=0).reshape(len(cells), len(inputs.CORNERS), -1)
    return np.asarray(chances[np.arange(len(cells)), chances[..., 0].argmin(axis=1)])
