"""Refuses the arguments of `lab3` in an order that would destroy a file or give nonsense.

A course's script may have left anything at the output's path, so what is there proves nothing by
itself. There must also be a sign that one of the inputs is what the output should be.
"""

import os
import re
from math import isqrt

from bogglekit.board import Board
from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source
from bogglekit.formats.swapped_inputs import looks_like_word_list
from bogglekit.formats.text import TextReader
from bogglekit.geometry import cut, is_square
from bogglekit.solver import solve
from bogglekit.support import limits
from bogglekit.support.notes import without_notes

_ORDER = "the order is lab3 DICTIONARY BOARD OUTPUT"
_MIN_LENGTH = 4
_MAX_ANSWER_BYTES = 200_000  # of an input that is looked at; a 30x30 board's output has an eighth


def check_order(dictionary: Source, board: Source, board_text: str, output: str) -> None:
    """Raise `BoggleError` if the three files are plainly in the wrong order."""
    is_small = os.path.isfile(dictionary.path or "") and _size(dictionary) <= _MAX_ANSWER_BYTES
    words = _text_of(dictionary) if is_small else None
    if words and _is_board(words) and looks_like_word_list([board_text.split()], as_tiles=True):
        raise BoggleError(f"{dictionary.name} and {board.name} look swapped: {_ORDER}")
    if not os.path.isfile(output) or not _size(target := Source.file(output)):
        return
    if _words_after_board(board_text):
        misplaced = board
    elif words is not None and (
        _is_board(words) or _looks_like_output(words, dictionary.name, board_text, target)
    ):
        misplaced = dictionary
    else:
        return
    if _words_after_board(_text_of(target) or "") is None:
        raise BoggleError(
            f"{misplaced.name} looks out of place, and {target.name} would be overwritten: {_ORDER}"
        )


def _looks_like_output(words: str, name: str, board_text: str, target: Source) -> bool:
    """Return whether the dictionary's text is more likely an output than the target's is."""
    tiles = board_text.lower().split()
    starts_with_the_board = (
        len(tiles) > 1 and words.lower().split(None, len(tiles))[: len(tiles)] == tiles
    )
    if starts_with_the_board or _words_after_board(words) is not None:
        return True
    if re.match("(?i)out", os.path.basename(name)) and _is_named_as_an_input(target.name):
        return True
    found = words.split()
    if not _could_be_answers(found, board_text):
        return False
    # It is empty, or like the answer to an earlier form of the lab, which has the words alone.
    if (text := _text_of(target)) is None:
        return not found  # a list in a binary form
    others = text.split()
    if found:
        return set(found) < set(map(str.lower, others)) and not _could_be_answers(
            others, board_text
        )
    is_list = len(others) > 2 and len(others) == len(list(filter(str.strip, text.split("\n"))))
    is_an_answer = others == sorted(others) and min(map(len, others), default=0) >= _MIN_LENGTH
    return _is_named_as_an_input(target.name) or (is_list and not is_an_answer)


def _words_after_board(text: str) -> list[str] | None:
    """Return the words of an output of `lab3`, or None if the text is not one."""
    head, blank, rest = text.partition("\n\n")
    if not blank:
        return None
    rows, words = [line.split() for line in head.split("\n")], rest.split()
    is_square_board = all(len(row) == len(rows) for row in rows)
    is_list = len(words) == rest.count("\n") and all(len(word) >= _MIN_LENGTH for word in words)
    fits_one_tile = len(rows) > 1 or words == rows[0]  # else it is a list with a blank line
    return words if is_square_board and is_list and fits_one_tile else None


def _is_board(text: str) -> bool:
    tiles = text.split(maxsplit=10_000)
    return len(tiles) > 1 and is_square(len(tiles)) and 2 * len(tiles) > sum(map(len, tiles))


def _could_be_answers(words: list[str], board_text: str) -> bool:
    tiles, letters = board_text.split(), set(board_text.lower())
    are_possible = (len(word) >= _MIN_LENGTH and letters.issuperset(word) for word in words)
    if not (tiles and is_square(len(tiles)) and all(are_possible)):
        return False
    solution = solve(Board.literal(cut(tiles, isqrt(len(tiles)))), words)
    return all(word in solution for word in words)


def _is_named_as_an_input(path: str) -> bool:
    return re.match("(?i)dict|lexicon|board", os.path.basename(path)) is not None


def _size(source: Source) -> int:
    return os.path.getsize(source.path or "")


def _text_of(source: Source) -> str | None:
    """Return a file's text, or None if it is not text."""
    try:
        with without_notes():
            return TextReader().read(source, limits.LIST_BYTES, "a file")
    except BoggleError:
        return None
