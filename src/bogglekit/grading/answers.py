"""Reads a student's answer for a board: a plain list of words, or the output of `lab3`."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import pairwise, zip_longest
from typing import NamedTuple

from bogglekit.formats.typed_words import read_typed_words
from bogglekit.formats.whitespace import normalize
from bogglekit.grading.answer_text import visible_text
from bogglekit.grading.output_words import is_right, read_output
from bogglekit.language import Language
from bogglekit.rulings import Referee
from bogglekit.support.messages import counted, quoted
from bogglekit.tiles import HOLE, HOLES

_MAX_UNLISTED_LENGTH = 100
_LONG_WORD = re.compile(rf"(?<![\w'-])[\w'-]{{{_MAX_UNLISTED_LENGTH + 1},}}")


class Fault(NamedTuple):
    kind: str  # characters, rows, layout, order, case, repeats or spaces
    message: str


MISSING_BOARD = Fault("rows", "the board is missing: its rows should be at the top")
UNWANTED_BOARD = Fault("rows", "the board is there, and only the words should be")


class Answer(NamedTuple):
    words: list[str]
    faults: list[Fault]
    is_lab3: bool


def read_answer(text: str, referee: Referee, *, is_lab3: bool = False) -> Answer:
    """Return the words of an answer, and the faults in its format.

    If it has the board, it is taken as the output of `lab3`, and otherwise as a person's list.
    """
    lines, unseen = _visible_lines(text, referee)
    words, board = read_output(lines, referee)
    if not (board or is_lab3):
        return _read_plain_list(text, referee)
    lines = _without_last_blanks(lines)
    faults = [*word_faults(words, referee.language)]
    if not board:
        faults = [MISSING_BOARD, *faults, *_layout_faults(lines, 0, words)]
    elif board.start > 0 and words and not "".join(lines[board.stop :]).strip():
        faults = [Fault("rows", "the board should be above the words"), *faults]
    else:
        rows = _row_faults(lines[: board.stop], referee)
        faults = [*rows, *faults, *_layout_faults(lines, board.stop, words)]
    return Answer(words, [*unseen, *faults], True)


def has_board(text: str, referee: Referee) -> bool:
    return bool(read_output(_visible_lines(text, referee)[0], referee).board)


def read_words_alone(text: str, referee: Referee) -> Answer:
    """Return the words and the faults of an output that must be a word on each line."""
    lines, unseen = _visible_lines(text, referee)
    words, board = read_output(lines, referee, wants_board=False)
    layout = [UNWANTED_BOARD] if board else _layout_faults(_without_last_blanks(lines), 0, words)
    return Answer(words, [*unseen, *word_faults(words, referee.language), *layout], True)


def shortened(word: str, referee: Referee) -> str:
    """Return a word, cut short if it is long and not listed, as a ruling takes quadratic time."""
    is_kept = len(word) <= _MAX_UNLISTED_LENGTH or word in referee.search.lexicon
    return word if is_kept else word[:_MAX_UNLISTED_LENGTH]


def _read_plain_list(text: str, referee: Referee) -> Answer:
    """Tabs are kept, since they part the columns of a table."""
    is_word = partial(is_right, referee=referee)
    text, problem = visible_text(text, is_word, keep="\t")
    text = _LONG_WORD.sub(lambda word: shortened(word[0], referee), text)
    words = read_typed_words(normalize(text), "the answer")
    unseen = [Fault("characters", problem)] if problem else []
    return Answer(words, [*unseen, *word_faults(words, referee.language)], False)


def _visible_lines(text: str, referee: Referee) -> tuple[list[str], list[Fault]]:
    text, problem = visible_text(text, partial(is_right, referee=referee))
    return text.removesuffix("\n").split("\n"), [Fault("characters", problem)] if problem else []


def _without_last_blanks(lines: list[str]) -> list[str]:
    text = "\n".join(lines).rstrip()
    return text.split("\n") if text else []


def word_faults(words: list[str], language: Language) -> Iterator[Fault]:
    """Yield the faults of order, case and repeats in a list of words."""
    lower = list(map(language.lower, words))
    if swapped := next(((a, b) for a, b in pairwise(lower) if a > b), None):
        first, second = map(quoted, swapped)
        yield Fault("order", f"the words are not sorted: {first} comes before {second}")
    if capitals := [word for word, low in zip(words, lower, strict=True) if word != low]:
        yield Fault("case", f"not in lower case: {_first_and_count(capitals)}")
    if repeated := [word for word, count in Counter(lower).items() if count > 1]:
        yield Fault("repeats", f"listed more than once: {_first_and_count(repeated)}")


def _first_and_count(words: list[str]) -> str:
    if len(words) == 1:
        return quoted(words[0])
    return f"{quoted(words[0])} and {counted(len(words) - 1, 'other word')}"


def _row_faults(lines: list[str], referee: Referee) -> Iterator[Fault]:
    language = referee.language
    rows = [list(row) for row in referee.board.lower(language).rows]
    last = [language.lower(line).split() for line in lines[-len(rows) :]]
    if len(lines) > len(rows) and last == rows:
        yield Fault("layout", f"line 1 is {quoted(lines[0])}, and should not be above the board")
        return
    for number, (line, row) in enumerate(zip_longest(lines, rows), 1):
        if line is None or row is None:
            has = f"the board takes {counted(len(lines), 'line')}"
            yield Fault("rows", f"{has}, and it has {counted(len(rows), 'row')}")
            return
        tiles = [HOLE if tile in HOLES else tile for tile in line.rstrip().split(" ")]
        if tiles != row:
            kind = "case" if list(map(language.lower, tiles)) == row else "rows"
            should = f"the board's row {quoted(' '.join(row))}"
            yield Fault(kind, f"line {number} is {quoted(line)}, and should be {should}")
            return


def _layout_faults(lines: list[str], header: int, words: list[str]) -> Iterator[Fault]:
    rest = lines[header:]
    if header and rest and rest[0].strip():
        yield Fault("layout", "there is no blank line between the board and the words")
    numbered = list(enumerate(rest, header + 1))
    if rest and not rest[0].strip():
        del numbered[0]  # the blank line below the board
    read = set(words)
    for number, line in numbered:
        if line.rstrip() not in read:
            found = quoted(line) if line.strip() else "blank"
            yield Fault("layout", f"line {number} is {found}, and should be one word alone")
            break
    if spaced := next((n for n, line in enumerate(lines, 1) if line != line.rstrip()), None):
        yield Fault("spaces", f"line {spaced} ends in a space")
