"""Fuzzes the readers of word lists, and the look-up of meanings.

Each word must have no white space, and must have a spelling.
"""

import gzip
import io
import struct
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from openpyxl import Workbook

from bogglekit import Board, Lexicon, define
from bogglekit.cli.input_warnings import warn_about_accents, warn_if_mismatched
from fuzz.inputs import tested_inputs, written

BOARD = Board.parse("bo/ot")
LANGUAGES = None, "fr", "de", "tr", "el", "he"


def seeds() -> Iterator[bytes]:
    yield from tested_inputs("words")
    yield gzip.compress(b"boot\nroot\n")
    yield b"DAWG:1:24:" + struct.pack(">6I", 0, 0x302, 0x332, 0x42F, 0x56F, 0x74)
    yield b'{"words": [{"word": "boot"}, ["root", 2], "caf\\u00e9"]}'
    yield b'{"b": ["boot"], "r": {"root": 1}}'
    yield b"WORDS = ['boot', \"riot\"]"
    yield b'Rank;Word;Count\n1;"ice cream";912\n2;root;1e3\n3;boot;n/a\n'
    yield b"Title\n\n12 ice cream\n9 root n.\n3 boot\n"
    yield b"boot -> [root]\n  boots, booted\nriot%\n*root\n"
    yield b"3\nboot/SG\nroot/S\nriot # loud\n"
    yield b"boot, riot,\nroot, both,\nboor, orbit, robot\n"
    yield "BOOT\n  BOOTS BOOTED\nECLAIR éclair\nRIOT\n".encode()
    book = Workbook()
    book.active.append(["boot", 2, True])
    book.save(workbook := io.BytesIO())
    yield workbook.getvalue()


def check(data: bytes, folder: Path) -> None:
    language = LANGUAGES[len(data) % len(LANGUAGES)]
    path = written(folder / "words.txt", data)
    lexicon = Lexicon.load(path, language, no_names=len(data) % 5 == 0)
    check_words(lexicon)
    warn_about_accents(lexicon)
    warn_if_mismatched(BOARD, lexicon)
    for word in islice(lexicon, 2):
        define(word)


def check_words(lexicon: Lexicon) -> None:
    for word in lexicon:
        assert word.split() == [word], ascii(word)
        assert lexicon.spellings(word)
