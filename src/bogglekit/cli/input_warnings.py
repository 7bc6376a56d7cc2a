"""Warnings about input that is valid, but probably not what the user meant."""

from contextlib import suppress

from bogglekit import data
from bogglekit.board import Board
from bogglekit.errors import BoggleError
from bogglekit.formats.swapped_inputs import look_swapped
from bogglekit.formats.text import sample_lines
from bogglekit.language import Language, special_letters, without_accents
from bogglekit.lexicon import Lexicon
from bogglekit.support.messages import listed
from bogglekit.support.notes import note, without_notes

_SAMPLE_SIZE = 1000  # words
_MAX_ACCENTED_SHARE = 0.04  # of the words. English lists have a tenth of this
_MIN_SPELLED_SHARE = 0.95  # of the words with accents, since any list has some foreign ones


def warn_if_mismatched(board: Board, lexicon: Lexicon) -> None:
    """Warn if the board and the word list look swapped, or share no letters."""
    if look_swapped(board.shape, lexicon.lines):
        note("the board and the word list look swapped")
    elif _share_no_letters(board, lexicon):
        note("the board and the word list share no letters")


def is_a_board(word_list: str | None) -> bool:
    """Return whether what -d names is a file that reads as a board of several rows."""
    with suppress(BoggleError), without_notes():
        return word_list is not None and min(Board.load(word_list).shape) > 1
    return False


def warn_about_accents(lexicon: Lexicon) -> None:
    """Advise each --language that fits the list, and would drop many of its accents."""
    if lexicon.language.code is not None or lexicon.lines.isascii():
        return
    words = sample_lines(lexicon.lines, _SAMPLE_SIZE)
    accented = [word for word in words if any(map(_is_accented, word))]
    if len(accented) <= _MAX_ACCENTED_SHARE * len(words):
        return
    helpful = []
    for code in _languages_with_the_letters_of(accented):
        changed = sum(Language.of(code).fold_lower(word) != word for word in accented)
        if changed > _MAX_ACCENTED_SHARE * len(words):
            helpful.append(f"{code} ({Language.of(code).name})")
    if helpful:
        note(
            "many words in the list have accents, which must match exactly without "
            f"--language {listed(helpful, 'or')}"
        )


def _languages_with_the_letters_of(words: list[str]) -> list[str]:
    """Return the codes of the languages that can spell the most of the words, if nearly all."""
    letters = [{c for c in word if c.isalpha() and not c.isascii()} for word in words]
    spelled = {
        code: sum(map(special_letters(code).issuperset, letters))
        for code in data.names("languages")
    }
    needed = max(*spelled.values(), _MIN_SPELLED_SHARE * len(words))
    return [code for code, count in spelled.items() if count >= needed]


def _is_accented(letter: str) -> bool:
    return not letter.isascii() and without_accents(letter) != letter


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
