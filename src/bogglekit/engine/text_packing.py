"""Packs many boards of text into batches, by operations on all of them at once.

An outline is a board's text with an x for each tile and a D for each bonus. Boards with one outline
are read alike, so the general reader reads only the outline.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np

from bogglekit.board import Board
from bogglekit.engine.batch import BONUS_CODES, Batch
from bogglekit.formats.board_lines import has_mixed_case
from bogglekit.formats.bonus_grids import BONUS_NAMES
from bogglekit.rules import Rules
from bogglekit.support.notes import if_clean
from bogglekit.tiles import HOLE, HOLES, WILDCARD

_ASCII = "".join(map(chr, range(128)))
ASCII_TILES = [c if c.isalpha() or c == WILDCARD else HOLE for c in _ASCII]
TILE_CODES = bytes(ord(c) for c in _ASCII if c.isalpha() or c in HOLES)

_END = b"\0"  # of a board
_LAYOUT = b"/ \t\r\n,"
_UNSURE_HOLES = b"-_."  # the reader may take them for something else, by the letters round them
_STAND_INS = "".join(map(chr, range(0xE000, 0xE080)))  # for tiles in brackets; private use
_MARKS = bytes(range(1, 1 + len(BONUS_CODES)))  # stand for the bonuses, in the order of their codes
_MARKS_TO_CODES = bytes.maketrans(_MARKS, bytes(BONUS_CODES.values()))
_ALL_BUT_MARKS = bytes(range(256)).translate(None, _MARKS)


def pack_texts(boards: list[Any], rules: Rules) -> Iterator[tuple[Sequence[int], Batch | None]]:
    """Yield the boards' indexes in groups, each with a batch, or None if it needs the reader."""
    text = _join(boards, rules)
    if text is None or (encoded := _encode(text)) is None:
        yield range(len(boards)), None
        return
    tiles, data = encoded
    for outline, indexes, group in _group_by_outline(data, len(boards), rules):
        if shape := _shape_of_outline(outline, rules):
            cells = group.translate(None, _LAYOUT + _END + _MARKS)
            bonuses = group.translate(_MARKS_TO_CODES, _ALL_BUT_MARKS) if b"D" in outline else b""
            yield indexes, Batch(tiles, cells, shape, WILDCARD.encode() in cells, bonuses)
        else:
            yield indexes, None


def _join(boards: list[Any], rules: Rules) -> str | None:
    """Return the boards end to end, with a mark for each bonus; or None if one is not text."""
    end = _END.decode()
    try:
        text = end.join(boards)
    except TypeError:
        return None
    if text.count(end) != len(boards) - 1 or any(mark in text for mark in _MARKS.decode()):
        return None
    if "\n" in text or "\r" in text:
        boards = ["!" if _may_have_title(board) else board for board in boards]  # for the reader
        text = end.join(boards)
    if not rules.scores_by_length and re.search("[A-Z][dt]", text):
        return None  # a small letter might be a bonus
    if rules.scores_by_length or "\n\n" not in text:
        return text
    letters, gaps, grids = zip(*(board.partition("\n\n") for board in boards), strict=True)
    marked = end.join(grids)
    for name in sorted(BONUS_NAMES, key=len, reverse=True):
        marked = marked.replace(name, chr(_MARKS[BONUS_CODES[BONUS_NAMES[name]]]))
    if re.search(f"[^{(_MARKS + _LAYOUT + _END).decode()}]", marked):
        return None
    return end.join(map("".join, zip(letters, gaps, marked.split(end), strict=True)))


def _may_have_title(board: str) -> bool:
    """Return whether the first two lines have mixed case, which an outline would not show."""
    return has_mixed_case("".join(board.lstrip().splitlines()[:2]))


def _encode(text: str) -> tuple[list[str], bytes] | None:
    """Return the tiles, and the text with a byte for each tile; or else None."""
    if "#" in text and any(space in text for space in " \t\r\n,"):  # it might start a comment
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
    return ASCII_TILES + long_tiles, data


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
    return ASCII_TILES + long_tiles + letters, codes[points].tobytes()


@cache
def _outline_table(wildcards: bool) -> bytes:
    tiles = TILE_CODES + bytes(range(128, 256)) + (WILDCARD.encode() if wildcards else b"")
    kinds = dict.fromkeys(tiles, ord("x")) | dict.fromkeys(_MARKS, ord("D"))
    kinds |= {code: code for code in _LAYOUT + _END} | dict.fromkeys(_UNSURE_HOLES, ord("!"))
    return bytes(kinds.get(code, ord("!")) for code in range(256))


def _group_by_outline(
    text: bytes, boards: int, rules: Rules
) -> Iterator[tuple[bytes, Sequence[int], bytes]]:
    """Yield each outline, with the indexes and the text of the boards that have it."""
    outlines = text.translate(_outline_table(rules.wildcards)) + _END
    outline = outlines[: outlines.index(_END) + 1]
    if len(outlines) == len(outline) * boards and outlines == outline * boards:
        yield outline[:-1], range(boards), text
    else:
        groups: dict[bytes, list[int]] = defaultdict(list)
        for index, outline in enumerate(outlines.split(_END)[:-1]):
            groups[outline].append(index)
        texts = text.split(_END)
        for outline, indexes in groups.items():
            yield outline, indexes, b"".join(map(texts.__getitem__, indexes))


def _shape_of_outline(outline: bytes, rules: Rules) -> tuple[int, int] | None:
    """Return the shape that the reader gives an outline, if each x is a tile and it has no note."""
    has_bonuses = b"D" in outline
    if not rules.scores_by_length and not has_bonuses and re.search(b"[\r\n]", outline):
        return None  # its lower lines might be bonuses
    if (board := if_clean(lambda: Board.parse(outline.decode(), bonuses=has_bonuses))) is None:
        return None
    cells = board.shape[0] * board.shape[1]
    counts = outline.count(b"x"), outline.count(b"D")
    return board.shape if counts == (cells, cells if board.bonuses else 0) else None
