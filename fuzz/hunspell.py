"""Fuzzes the expansion of Hunspell dictionaries. An input is the .aff file, a null and the .dic."""

from collections.abc import Iterator
from pathlib import Path

from bogglekit import Lexicon
from fuzz.inputs import written
from fuzz.word_lists import check_words


def seeds() -> Iterator[bytes]:
    for affixes, stems in (
        ("SFX S Y 2\nSFX S 0 s [^y]\nSFX S y ies y\nPFX R Y 1\nPFX R 0 re .", "boot/SR\ntry/S"),
        ("SET UTF-8\nFLAG long\nSFX Aa N 1\nSFX Aa 0 é/Bb .\nSFX Bb Y 1\nSFX Bb 0 s .", "caf/Aa"),
        ("FLAG num\nAF 1\nAF 1,2\nNEEDAFFIX 2\nFULLSTRIP\nSFX 1 Y 1\nSFX 1 go went .", "go/1"),
        ("CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X .\nSFX T Y 1\nSFX T 0 t/GX .", "sag/T po:verb"),
        ("FORBIDDENWORD F\nONLYINCOMPOUND O\nOCONV 1\nOCONV ĳ ij\nIGNORE x", "bad/F\nfug/O\nĳs"),
    ):
        yield f"{affixes}\n\0002\n{stems}\n".encode()


def check(data: bytes, folder: Path) -> None:
    affixes, _, stems = data.partition(b"\0")
    written(folder / "words.aff", affixes)
    check_words(Lexicon.load(written(folder / "words.dic", stems)))
