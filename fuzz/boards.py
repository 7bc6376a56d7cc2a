"""Fuzzes the board readers.

A board must parse the same alone and in a batch, and its one-line form must parse back to it.
"""

from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["bogglekit"]):
    from bogglekit import Board, BoggleError, Rules
    from bogglekit.course.lab3 import read_square
    from bogglekit.engine.packing import pack
    from bogglekit.formats.files import Source
    from bogglekit.formats.text import TextReader
    from fuzz.files import fuzz_reader


def parse_alone(text: str) -> Board | None:
    with suppress(BoggleError):
        return Board.parse(text, bonuses=False)
    return None


def parse_in_batch(text: str) -> Board | None:
    with suppress(BoggleError):
        ((_, batches),) = pack([text], Rules())
        ((_, batch),) = batches
        return next(batch.boards())
    return None


def read(path: Path) -> None:
    text = path.read_bytes().decode(errors="replace")
    assert parse_alone(text) == parse_in_batch(text)
    with suppress(BoggleError):
        list(TextReader().stream(Source.file(path), 1000, "a board"))
    with suppress(BoggleError):
        read_square(text, "the board")
    board = Board.load(path)
    assert parse_alone(board.line()) == board


if __name__ == "__main__":
    fuzz_reader(read)
