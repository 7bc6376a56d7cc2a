"""Fuzzes the quick way for boards of very many rows, which must equal the general reader.

An input is a heading, a row to repeat, a row to put among the repeats and a footer, between nulls.
"""

from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from bogglekit import Board
from bogglekit.formats import tall_boards
from bogglekit.support.notes import notes_to
from fuzz.contract import may_refuse

MIN_ROWS = 105  # in place of a thousand, which the general reader is slow on
MAX_ROW_LENGTH = 16


def seeds() -> Iterator[bytes]:
    for heading in "", "107 3\n", "A tall board\n":
        for row in "abc\n", "abc/", "a qu c\n", "а,б,в\n", "a[th]*/":
            yield f"{heading}\0{row}\0{row}\0".encode()


def check(data: bytes, folder: Path) -> None:
    heading, row, odd_row, footer, *_ = *data.decode(errors="replace").split("\0"), "", "", ""
    row = row[:MAX_ROW_LENGTH]
    text = heading + row * MIN_ROWS + odd_row + row + footer
    assert _outcome(text, MIN_ROWS) == _outcome(text, len(text) + 1)


def _outcome(text: str, min_rows: int) -> object:
    """Return the board's rows and notes, or None if it is refused."""
    notes: list[str] = []
    with patch.object(tall_boards, "_MIN_ROWS", min_rows), notes_to(notes.append), may_refuse():
        return Board.parse(text).rows, notes
    return None
