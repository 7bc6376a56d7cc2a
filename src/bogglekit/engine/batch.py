"""Many boards in the flat form that an engine takes.

An engine scores a small board in less time than Python takes to look at its tiles. So boards that
come as text or as an array are packed by operations on all of them at once.
"""

import codecs
import re
import unicodedata
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from bogglekit.board import Board, BoardLike, as_board
from bogglekit.errors import BadBoardError, BoggleError
from bogglekit.formats.bonus_grids import Bonuses
from bogglekit.formats.tiles import HOLE, HOLES, WILDCARD, cut
from bogglekit.rules import Rules
from bogglekit.support import limits
from bogglekit.support.messages import quoted
from bogglekit.support.notes import notes_to

if TYPE_CHECKING:
    from numpy.typing import NDArray

_ASCII = "".join(map(chr, range(128)))
_ASCII_TILES = [c if c.isalpha() else HOLE for c in _ASCII]
_TILE_CODES = bytes(ord(c) for c in _ASCII if c.isalpha() or c in HOLES)
_END = b"\0"  # of a board
_LAYOUT = b"/ \t\r\n,"
_STAND_INS = "".join(map(chr, range(0xE000, 0xE080)))  # for tiles in brackets; private use

# Text with an x for each tile. Boards with the same outline are read in the same way.
_OUTLINE = bytes(
    ord("x") if code in _TILE_CODES or code > 127 else code if code in _LAYOUT + _END else ord("!")
    for code in range(256)
)


class Batch(NamedTuple):
    """Boards of one shape. A cell indexes the tiles: in 1 byte, or in 4 if there are over 256."""

    tiles: list[str]
    cells: bytes
    shape: tuple[int, int]
    has_wildcards: bool = False
    bonuses: Bonuses | None = None  # the same for them all

    @classmethod
    def of(cls, boards: Sequence[Board]) -> Self:
        codes: dict[str, int] = defaultdict(count().__next__)
        tiles = chain.from_iterable(chain.from_iterable(board.rows for board in boards))
        cells = list(map(codes.__getitem__, tiles))
        packed = bytes(cells) if len(codes) <= 256 else array("I", cells).tobytes()
        wild = any(board.has_wildcards for board in boards)
        return cls(list(codes), packed, boards[0].shape, wild, boards[0].bonuses)

    @classmethod
    def of_array(cls, letters: "NDArray[Any]", first: int, *, wildcards: bool) -> Self:
        """ASCII codes shaped (boards, rows, columns). `first` is the first board's index."""
        _, rows, columns = letters.shape
        limits.check_cells(rows * columns, "each board")
        if rows * columns == 0:
            raise BoggleError("the boards are empty")
        cells = letters.tobytes()
        if odd := cells.translate(None, _TILE_CODES + WILDCARD.encode() * wildcards):
            cause = f"it has {quoted(chr(odd[0]))} (code {odd[0]}), which is not an ASCII letter"
            raise BadBoardError(first + cells.index(odd[0]) // (rows * columns), cause)
        tiles = _ASCII_TILES.copy()
        if wild := wildcards and WILDCARD.encode() in cells:
            tiles[ord(WILDCARD)] = WILDCARD
        return cls(tiles, cells, (rows, columns), wild)

    def boards(self) -> Iterator[Board]:
        cells = memoryview(self.cells).cast("B" if len(self.tiles) <= 256 else "I")
        rows, columns = self.shape
        for at in range(0, len(cells), rows * columns):
            tiles = [self.tiles[code] for code in cells[at : at + rows * columns]]
            board = Board.literal(cut(tiles, columns), wildcards=self.has_wildcards)
            yield board.with_bonuses(self.bonuses) if self.bonuses else board

    @property
    def is_special(self) -> bool:
        return self.has_wildcards or self.bonuses is not None


def pack(boards: list[Any], first: int, rules: Rules) -> Iterator[tuple[Sequence[int], Batch]]:
    """Batches, each with its boards' places in the list. `first` is the index of boards[0]."""
    singly: list[int] = []
    coded = _one_byte_tiles(boards, rules)
    if coded is None:
        singly += range(len(boards))
    else:
        tiles, text = coded
        for outline, places, their_text in _by_outline(text, len(boards)):
            if shape := _shape(outline):
                yield places, Batch(tiles, their_text.translate(None, _LAYOUT + _END), shape)
            else:
                singly += places
    alike: dict[object, dict[int, Board]] = defaultdict(dict)
    for place in sorted(singly):
        board = _read(boards[place], first + place, rules)
        alike[board.shape, board.has_wildcards, board.bonuses][place] = board
    for group in alike.values():
        yield list(group), Batch.of(list(group.values()))


def _read(board: BoardLike, index: int, rules: Rules) -> Board:
    try:
        return as_board(board, rules)
    except BoggleError as error:
        raise BadBoardError(index, str(error)) from None


def _one_byte_tiles(boards: Iterable[Any], rules: Rules) -> tuple[list[str], bytes] | None:
    """Boards of text, end to end, with a byte for each tile; or None if that cannot be done."""
    try:
        text = _END.decode().join(boards)
    except TypeError:
        return None
    if "#" in text and any(space in text for space in " \t\r\n,"):  # it might start a comment
        return None
    if not rules.scores_by_length and ("\n" in text or "\r" in text):  # or a grid of bonuses
        return None
    found = set(re.findall(r"\[([^\[\]]+)\]", text)) if "[" in text else ()
    long_tiles = sorted(tile for tile in found if tile.isalpha())
    if len(long_tiles) > len(_STAND_INS):
        return None
    if text.isascii():
        data = text.encode()
        for code, tile in enumerate(long_tiles, 128):
            data = data.replace(f"[{tile}]".encode(), bytes([code]))
        return _ASCII_TILES + long_tiles, data
    try:  # looking for every letter takes longer than the rest, and most show up early
        return _encoded(text, long_tiles, set(text[:10_000]))
    except UnicodeEncodeError:
        return _encoded(text, long_tiles, set(text))


def _encoded(text: str, long_tiles: list[str], seen: set[str]) -> tuple[list[str], bytes] | None:
    """Only if its characters past ASCII are letters, which NFC would neither change nor join."""
    letters = sorted(c for c in seen if not c.isascii())
    if len(letters) + len(long_tiles) > len(_STAND_INS) or not all(map(str.isalpha, letters)):
        return None
    pairs = (letter + letter.join(letters) + letter for letter in letters)
    if not unicodedata.is_normalized("NFC", " ".join((*pairs, *long_tiles))):
        return None
    for tile, stand_in in zip(long_tiles, _STAND_INS, strict=False):
        if stand_in in text:
            return None
        text = text.replace(f"[{tile}]", stand_in)
    table = (_ASCII + _STAND_INS[: len(long_tiles)] + "".join(letters)).ljust(256, "\ufffe")
    data, _ = codecs.charmap_encode(text, "strict", codecs.charmap_build(table))
    return _ASCII_TILES + long_tiles + letters, data


def _by_outline(text: bytes, boards: int) -> Iterator[tuple[bytes, Sequence[int], bytes]]:
    """Each outline, with the places and the text of the boards that have it."""
    outlines = text.translate(_OUTLINE) + _END
    outline = outlines[: outlines.index(_END) + 1]
    if len(outlines) == len(outline) * boards and outlines == outline * boards:
        yield outline[:-1], range(boards), text
    elif text.count(_END) != boards - 1:  # a board has a null in it
        yield b"!", range(boards), text
    else:
        groups: dict[bytes, list[int]] = defaultdict(list)
        for place, outline in enumerate(outlines.split(_END)[:-1]):
            groups[outline].append(place)
        texts = text.split(_END)
        for outline, places in groups.items():
            yield outline, places, b"".join(map(texts.__getitem__, places))


def _shape(outline: bytes) -> tuple[int, int] | None:
    """How the reader arranges an outline, if each x is a tile and nothing needs saying."""
    notes: list[str] = []
    try:
        with notes_to(notes.append):
            rows, columns = Board.parse(outline.decode()).shape
    except BoggleError:
        return None
    return (rows, columns) if rows * columns == outline.count(b"x") and not notes else None
