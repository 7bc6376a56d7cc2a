"""Notes for when a result is probably not what was meant."""

import unicodedata

from bogglekit.board import Board
from bogglekit.formats.swapped_inputs import look_swapped
from bogglekit.language import without_accents
from bogglekit.lexicon import Lexicon
from bogglekit.support.notes import note

_SAMPLE = 200  # words
_MANY_ACCENTS = 0.04  # of the words. English lists have a tenth of this


def warn_if_mismatched(board: Board, lexicon: Lexicon) -> None:
    """Says if the board and the list look swapped, or share no letters."""
    if look_swapped(board.shape, lexicon.lines):
        note("the board and the word list look swapped")
    elif _share_no_letters(board, lexicon):
        note("the board and the word list share no letters")


def warn_about_accents(lexicon: Lexicon) -> None:
    """Says if many words have accents that no language will fold."""
    lines = lexicon.lines
    if lexicon.language.code is not None or lines.isascii():
        return
    places = range(0, len(lines), len(lines) // (5 * _SAMPLE) + 1)
    starts = {lines.rfind("\n", 0, at) + 1 for at in places}
    words = [word for at in starts if (word := lines[at : at + 50].partition("\n")[0])]
    if sum(any(map(_is_accented, word)) for word in words) > _MANY_ACCENTS * len(words):
        note("many words in the list have accents, which must match exactly without --language")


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
