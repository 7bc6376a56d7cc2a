"""Warnings about input that is valid, but probably not what the user meant."""

import unicodedata

from bogglekit.board import Board
from bogglekit.formats.swapped_inputs import look_swapped
from bogglekit.language import without_accents
from bogglekit.lexicon import Lexicon
from bogglekit.support.notes import note

_SAMPLE_SIZE = 1000  # words, at most
_MAX_ACCENTED_SHARE = 0.04  # of the words. English lists have a tenth of this


def warn_if_mismatched(board: Board, lexicon: Lexicon) -> None:
    """Warn if the board and the word list look swapped, or share no letters."""
    if look_swapped(board.shape, lexicon.lines):
        note("the board and the word list look swapped")
    elif _share_no_letters(board, lexicon):
        note("the board and the word list share no letters")


def warn_about_accents(lexicon: Lexicon) -> None:
    """Warn if many words have accents, and no language was given to say how they match."""
    lines = lexicon.lines
    if lexicon.language.code is not None or lines.isascii():
        return
    words = _sample_words(lines)
    accented = [word for word in words if any(map(_is_accented, word))]
    if len(accented) > _MAX_ACCENTED_SHARE * len(words):
        note("many words in the list have accents, which must match exactly without --language")


def _sample_words(lines: str) -> list[str]:
    """Return words from evenly spaced places in the list, without splitting all of it."""
    offsets = range(0, len(lines), len(lines) // _SAMPLE_SIZE + 1)
    starts = {lines.rfind("\n", 0, offset) + 1 for offset in offsets}
    words = (lines[start : start + 50].partition("\n")[0] for start in starts)
    return [word for word in words if word]


def _is_accented(letter: str) -> bool:
    return (
        not letter.isascii()
        and without_accents(letter) != letter
        and unicodedata.name(letter, "").startswith(("LATIN", "GREEK"))
    )


def _share_no_letters(board: Board, lexicon: Lexicon) -> bool:
    if board.has_wildcards or not lexicon.lines or lexicon.lines.isspace():
        return False
    seen: set[str] = set()
    for row in board.rows:
        letters = set(filter(str.isalpha, lexicon.language.folded(" ".join(set(row))))) - seen
        if any(letter in lexicon.lines for letter in letters):
            return False
        seen |= letters
    return bool(seen)
