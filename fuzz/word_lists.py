"""Fuzzes the word-list reader. Each word must have no white space, and must have a spelling."""

from pathlib import Path

import atheris

with atheris.instrument_imports(include=["bogglekit"]):
    from bogglekit import Lexicon
    from bogglekit.cli.input_warnings import warn_about_accents
    from bogglekit.formats import json_lists, word_tables  # noqa: F401  (so as to instrument them)
    from fuzz.files import fuzz_reader

LANGUAGES = (None, "fr", "de", "tr", "el", "he")


def read(path: Path) -> None:
    lexicon = Lexicon.load(path, LANGUAGES[path.stat().st_size % len(LANGUAGES)])
    warn_about_accents(lexicon)
    for word in lexicon:
        assert word.split() == [word], ascii(word)
        assert lexicon.spellings(word)


if __name__ == "__main__":
    fuzz_reader(read)
