"""Turns the boards that `score_boards` is given into batches.

An engine scores a small board in less time than Python takes to look at its tiles. So boards that
come as text or as an array are packed by operations on all of them at once.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bogglekit.board import Board, BoardLike, as_board
from bogglekit.engine.batch import Batch
from bogglekit.errors import BadBoardError, BoggleError
from bogglekit.formats.tiles import HOLE, HOLES, WILDCARD
from bogglekit.rules import Rules
from bogglekit.support import limits
from bogglekit.support.messages import quoted
from bogglekit.support.notes import notes_to

# A run of consecutive boards: how many, and its batches, each with its boards' indexes in the run.
Run = tuple[int, Iterable[tuple[Sequence[int], Batch]]]

_BOARDS_IN_A_RUN = 2**15
_CELLS_IN_A_RUN = 2**22

_ASCII = "".join(map(chr, range(128)))
_ASCII_TILES = [c if c.isalpha() else HOLE for c in _ASCII]
_TILE_CODES = bytes(ord(c) for c in _ASCII if c.isalpha() or c in HOLES)
_END = b"\0"  # of a board
_LAYOUT = b"/ \t\r\n,"
_STAND_INS = "".join(map(chr, range(0xE000, 0xE080)))  # for tiles in brackets; private use

# An outline is a board's text with an x for each tile. Boards with one outline are read alike.
_OUTLINE = bytes(
    ord("x") if code in _TILE_CODES or code > 127 else code if code in _LAYOUT + _END else ord("!")
    for code in range(256)
)


def pack(boards: Iterable[Any], rules: Rules) -> Iterator[Run]:
    """Yield the boards a run at a time, so that memory stays bounded."""
    if isinstance(boards, np.ndarray) and boards.dtype.kind not in "UO":
        yield from _pack_array(boards, rules.wildcards)
        return
    remaining, first = iter(boards), 0
    while run := list(islice(remaining, _BOARDS_IN_A_RUN)):
        yield len(run), _pack_list(run, first, rules)
        first += len(run)


def _pack_array(boards: NDArray[Any], wildcards: bool) -> Iterator[Run]:
    if boards.dtype != "uint8" or boards.ndim != 3:
        raise BoggleError(
            "an array of boards must be uint8 and shaped (boards, rows, columns), "
            f"not {boards.dtype} and {boards.shape}"
        )
    step = max(1, _CELLS_IN_A_RUN // max(1, boards.shape[1] * boards.shape[2]))
    for first in range(0, len(boards), step):
        run = boards[first : first + step]
        yield len(run), [(range(len(run)), _ascii_batch(run, first, wildcards))]


def _ascii_batch(letters: NDArray[Any], first: int, wildcards: bool) -> Batch:
    """Check an array of ASCII codes. `first` is the index of its first board, for messages."""
    _, rows, columns = letters.shape
    limits.check_cells(rows * columns, "each board")
    if rows * columns == 0:
        raise BoggleError("the boards are empty")
    cells = letters.tobytes()
    allowed = _TILE_CODES + WILDCARD.encode() if wildcards else _TILE_CODES
    if bad := cells.translate(None, allowed):
        cause = f"it has {quoted(chr(bad[0]))} (code {bad[0]}), which is not an ASCII letter"
        raise BadBoardError(first + cells.index(bad[0]) // (rows * columns), cause)
    tiles = _ASCII_TILES.copy()
    if has_wildcards := wildcards and WILDCARD.encode() in cells:
        tiles[ord(WILDCARD)] = WILDCARD
    return Batch(tiles, cells, (rows, columns), has_wildcards)


def _pack_list(
    boards: list[Any], first: int, rules: Rules
) -> Iterator[tuple[Sequence[int], Batch]]:
    """Pack plain text in bulk, and give every other board to the general reader."""
    unpacked: list[int] = []
    encoded = _encode(boards, rules)
    if encoded is None:
        unpacked += range(len(boards))
    else:
        tiles, text = encoded
        for outline, indexes, their_text in _group_by_outline(text, len(boards)):
            if shape := _shape_of_outline(outline):
                yield indexes, Batch(tiles, their_text.translate(None, _LAYOUT + _END), shape)
            else:
                unpacked += indexes
    groups: dict[object, dict[int, Board]] = defaultdict(dict)
    for index in sorted(unpacked):
        board = _read(boards[index], first + index, rules)
        groups[board.shape, board.has_wildcards, board.bonuses is None][index] = board
    for group in groups.values():
        yield list(group), Batch.of(list(group.values()))


def _read(board: BoardLike, index: int, rules: Rules) -> Board:
    try:
        return as_board(board, rules)
    except BoggleError as error:
        raise BadBoardError(index, str(error)) from None


def _encode(boards: Iterable[Any], rules: Rules) -> tuple[list[str], bytes] | None:
    """Return the tiles, and the boards end to end with a byte for each tile; or else None."""
    try:
        text = _END.decode().join(boards)
    except TypeError:
        return None
    if "#" in text and any(space in text for space in " \t\r\n,"):  # it might start a comment
        return None
    if not rules.scores_by_length and ("\n" in text or "\r" in text):  # or a grid of bonuses
        return None
    bracketed = set(re.findall(r"\[([^\[\]]+)\]", text)) if "[" in text else ()
    long_tiles = sorted(tile for tile in bracketed if tile.isalpha())
    if len(long_tiles) > len(_STAND_INS):
        return None
    if not text.isascii():
        return _encode_unicode(text, long_tiles)
    data = text.encode()
    for code, tile in enumerate(long_tiles, 128):
        data = data.replace(f"[{tile}]".encode(), bytes([code]))
    return _ASCII_TILES + long_tiles, data


def _encode_unicode(text: str, long_tiles: list[str]) -> tuple[list[str], bytes] | None:
    """`_encode`, if all that is past ASCII is letters that NFC would neither change nor join."""
    stand_ins = _STAND_INS[: len(long_tiles)]
    for tile, stand_in in zip(long_tiles, stand_ins, strict=True):
        if stand_in in text:
            return None
        text = text.replace(f"[{tile}]", stand_in)
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4").astype(np.intp)
    counts = np.bincount(points, minlength=128)
    others = (chr(128 + point) for point in np.flatnonzero(counts[128:]))
    letters = [letter for letter in others if letter not in stand_ins]
    if len(letters) + len(long_tiles) > len(_STAND_INS) or not all(map(str.isalpha, letters)):
        return None
    pairs = (letter + letter.join(letters) + letter for letter in letters)
    if not unicodedata.is_normalized("NFC", " ".join((*pairs, *long_tiles))):
        return None
    known = list(map(ord, _ASCII + stand_ins + "".join(letters)))
    codes = np.zeros(max(known) + 1, np.uint8)
    codes[known] = range(len(known))
    return _ASCII_TILES + long_tiles + letters, codes[points].tobytes()


def _group_by_outline(text: bytes, boards: int) -> Iterator[tuple[bytes, Sequence[int], bytes]]:
    """Yield each outline, with the indexes and the text of the boards that have it."""
    outlines = text.translate(_OUTLINE) + _END
    outline = outlines[: outlines.index(_END) + 1]
    if len(outlines) == len(outline) * boards and outlines == outline * boards:
        yield outline[:-1], range(boards), text
    elif text.count(_END) != boards - 1:  # a board has a null in it
        yield b"!", range(boards), text
    else:
        groups: dict[bytes, list[int]] = defaultdict(list)
        for index, outline in enumerate(outlines.split(_END)[:-1]):
            groups[outline].append(index)
        texts = text.split(_END)
        for outline, indexes in groups.items():
            yield outline, indexes, b"".join(map(texts.__getitem__, indexes))


def _shape_of_outline(outline: bytes) -> tuple[int, int] | None:
    """Return the shape that the reader gives an outline, if each x is a tile and it has no note."""
    notes: list[str] = []
    try:
        with notes_to(notes.append):
            rows, columns = Board.parse(outline.decode()).shape
    except BoggleError:
        return None
    return (rows, columns) if rows * columns == outline.count(b"x") and not notes else None
