"""Gives a reader each fuzzed input as a file. It may raise only `BoggleError`."""

import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

from bogglekit.errors import BoggleError
from bogglekit.support.notes import notes_to


def _check_message(message: str) -> None:
    assert message.isprintable(), ascii(message)


def fuzz_reader(read: Callable[[Path], None]) -> None:
    with TemporaryDirectory() as folder, notes_to(_check_message):
        path = Path(folder, "input.txt")

        def one_input(data: bytes) -> None:
            path.write_bytes(data)
            try:
                read(path)
            except BoggleError as error:
                _check_message(str(error))

        atheris.Setup(sys.argv, one_input)
        atheris.Fuzz()
