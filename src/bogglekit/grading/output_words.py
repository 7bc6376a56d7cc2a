"""Tells the words in a program's output from its board and its labels, however they are laid out.

Right words in a wrong format earn marks, so nothing that may be meant as a word is passed over. A
person's list is read by `formats/typed_words.py`, which also skips comments and whole columns.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, islice, takewhile
from typing import NamedTuple

from bogglekit.rulings import Referee
from bogglekit.tiles import HOLE, HOLES, has_letter

_MAX_STRAY_LINES = 10  # above the board
_MAX_LABEL_LENGTH = 200
_SAMPLE_LINES = 100

_BETWEEN_WORDS = re.compile(r'(?:[\s,;|/.:!()\[\]{}<>="`#\u2500-\u257f]|\\n|--+|\*\*+)++')
_NUMBER_AND_UNIT = re.compile(r"(?i)\b\d++ ?(?:pts?|points?|letters|words?(?=\)))\b")
# A label has one of the first words, and few but these and the second.
_LABEL_WORDS_TEXT = """
    answer answers author board boggle col column complete completed count dictionary done elapsed
    end file files finished found grid lab lab3 length lexicon list loaded loading matches ms name
    none number output points program reading result results row rows score searching seconds size
    solution solutions solved solver solving student tiles time total word words"""
_FILLERS_TEXT = """
    a above all alphabetical an and any are at be been below by can contains could discovered each
    final find following follows for from game given has have here i in input is it its least legal
    letter letters located long longest made milliseconds more my no not of on or order our possible
    puzzle read s search sec sorted that the there these they this to took txt unique using valid
    was we welcome were which with x you your"""
_LABEL_WORDS = frozenset(_LABEL_WORDS_TEXT.split())
_IN_LABELS = _LABEL_WORDS | frozenset(_FILLERS_TEXT.split())
_BEFORE_A_NAME = re.compile(r"(?i)\W*(name|author|student|(\w+ )?file)\W*")


class Output(NamedTuple):
    words: list[str]
    board: range  # the numbers of its lines, from 0; it is empty if there is no board


class _Token(NamedTuple):
    line: int
    text: str


def read_output(lines: Sequence[str], referee: Referee, *, wants_board: bool = True) -> Output:
    """Return the words of an output, in order and with any repeats, and where its board is."""
    return _Reader(lines, referee, wants_board).read()


def is_right(word: str, referee: Referee) -> bool:
    """Return whether this is one of the board's words. Unlike `in`, it takes any text."""
    try:
        return word in referee.solution
    except ValueError:  # too many accents
        return False


class _Reader:
    def __init__(self, lines: Sequence[str], referee: Referee, wants_board: bool) -> None:
        self._lines, self._referee, self._wants_board = lines, referee, wants_board
        self._lower = referee.language.lower
        self._rows = [list(row) for row in referee.board.lower(referee.language).rows]
        self._tiles = set(chain.from_iterable(self._rows))
        self._letters = self._letters_of("".join(chain.from_iterable(self._rows)))
        self._words_of = cache(self._words_of_line)

    def read(self) -> Output:
        board = self._exact_board()
        tokens = list(self._tokens(board))
        if not board and (length := self._board_length(tokens) or self._rows_length(tokens)):
            board, tokens = range(tokens[0].line, tokens[length - 1].line + 1), tokens[length:]
        length = self._board_length(tokens[::-1], is_last=True)
        if length and not any(is_right(token.text, self._referee) for token in tokens[-length:]):
            board, tokens = board or range(tokens[-length].line, len(self._lines)), tokens[:-length]
        return Output([token.text for token in tokens], board)

    def _exact_board(self) -> range:
        """Return the lines of the board's own rows, which may be below some stray lines."""
        height = len(self._rows)
        top = [
            [HOLE if tile in HOLES else tile for tile in self._lower(line).split()]
            for line in self._lines[: height + _MAX_STRAY_LINES]
        ]
        if self._rows != [[self._letters]]:  # one tile may be a word
            for at in range(_MAX_STRAY_LINES + 1):
                if top[at : at + height] == self._rows:
                    return range(at, at + height)
        return range(0)

    def _tokens(self, board: range) -> Iterator[_Token]:
        last = max((at for at, line in enumerate(self._lines) if line.strip()), default=0)
        is_first = True
        for at, line in enumerate(self._lines):
            if at in board or not line:
                continue
            if line.isalpha() and line.islower():
                words: Sequence[str] = (line,)
            elif (is_first or at == last) and self._is_title(line, at < board.start, is_first):
                continue
            else:
                words = self._words_of(line)
            for word in words:
                is_first = is_first and self._lower(word) in self._tiles
                yield _Token(at, word)

    def _board_length(self, tokens: list[_Token], *, is_last: bool = False) -> int:
        """Return how many of the first tokens are the board's letters, in any order and layout."""
        length = seen = 0
        while seen < len(self._letters) and length < len(tokens):
            seen += len(self._letters_of(tokens[length].text))
            length += 1
        texts = [token.text for token in tokens[:length]][:: -1 if is_last else 1]
        letters = self._letters_of("".join(texts))
        if not letters or len(letters) != len(self._letters):
            return 0
        if sorted(letters) != sorted(self._letters):
            return 0
        if length > 1 and all(self._lower(text) in self._tiles for text in texts):
            return length
        # Words too can take up every tile, so these need some other sign of being a board.
        in_order, listed = letters == self._letters, all(map(self._is_listed, texts))
        if length > 1 and not listed:
            return length if in_order or length == len(self._rows[0]) else 0
        if is_last or not in_order:
            return 0
        if length > 1:
            is_above_words = length < len(tokens) and self._is_above_a_blank(tokens[length - 1])
            return length if is_above_words else 0
        return length if self._is_board_in_one_piece(tokens) else 0

    def _is_above_a_blank(self, token: _Token) -> bool:
        return token.line + 1 < len(self._lines) and not self._lines[token.line + 1].strip()

    def _is_board_in_one_piece(self, tokens: list[_Token]) -> bool:
        """Return whether a first token that spells the whole board is that, and not a word."""
        text, has_more = tokens[0].text, len(tokens) > 1
        is_set_apart = self._is_above_a_blank(tokens[0])
        if not is_right(text, self._referee):
            is_one_tile = len(self._rows) == len(self._rows[0]) == 1
            is_no_word = is_one_tile or not self._is_listed(text)
            return is_set_apart or (self._wants_board and is_no_word)
        if not has_more:
            return is_set_apart and self._wants_board
        is_repeated = any(self._lower(token.text) == self._letters for token in tokens[1:])
        return is_set_apart or (is_repeated and self._wants_board)

    def _rows_length(self, tokens: list[_Token]) -> int:
        """Return how many of the first tokens are in lines that look like rows, however wrong."""
        longest, length = max(map(len, self._tiles)), 0
        while length < len(tokens):
            line, end = tokens[length].line, length
            while end < len(tokens) and tokens[end].line == line:
                end += 1
            row = [self._lower(token.text) for token in tokens[length:end]]
            others = [text for text in row if text not in self._tiles and len(text) > 1]
            is_mostly_tiles = len(row) > 1 and 2 * len(others) < len(row)
            if not is_mostly_tiles or any(len(t) > longest or self._is_listed(t) for t in others):
                break
            length = end
        return length

    def _words_of_line(self, line: str) -> Sequence[str]:
        if is_right(line.strip(), self._referee):
            return [line.strip()]
        heading, colon, rest = line.partition(":")
        if not (colon and has_letter(rest) and self._is_label(heading)):
            return () if self._is_label(line) and not self._is_like_the_rest(line) else _split(line)
        words = _split(rest)
        if _BEFORE_A_NAME.fullmatch(heading) and not any(map(self._is_listed, words)):
            return ()
        is_count = re.search(r"(?i)\d|^\W*none\W*$", rest) and not self._is_like_the_rest(line)
        return () if is_count and _IN_LABELS.issuperset(map(str.lower, words)) else words

    def _is_label(self, text: str) -> bool:
        """Return whether text reads like `Words found` or `12 words`, and hides no listed word."""
        if len(text) > _MAX_LABEL_LENGTH:
            return False
        words = re.findall(r"[^\W\d_]+", text.lower())
        others = [word for word in words if word not in _IN_LABELS]
        if _LABEL_WORDS.isdisjoint(words) or any(map(self._is_listed, others)):
            return False
        return not others or (2 * len(others) < len(words) and not text.islower())

    def _is_like_the_rest(self, line: str) -> bool:
        """Return whether a line that could be a label is written as the lines of words are."""
        words = _split(line)
        if line.strip().isalpha() or _shape(line) == self._usual_shape:
            return True
        is_bare = re.fullmatch(r"[^\d:]*", line) is not None
        return is_bare and bool(words) and all(is_right(word, self._referee) for word in words)

    def _is_title(self, line: str, is_above_board: bool, is_first: bool) -> bool:
        """Return whether a line at either end of the words is a label that has few signs of it."""
        text = line.strip()
        words = _split(text) if len(text) <= _MAX_LABEL_LENGTH else []
        if not words or any(self._lower(word) in self._tiles and len(word) > 3 for word in words):
            return False
        if text.isalpha() and text.lower() in _LABEL_WORDS and not text.islower():
            if is_right(text, self._referee):
                return text.lower() in self._lines
            return not self._is_listed(text) or _shape(text) != self._usual_shape
        if any(self._is_listed(word) for word in words if word.lower() not in _IN_LABELS):
            return False
        is_heading = is_first and text.endswith(":") and not words[0].islower()
        return is_heading or (is_above_board and (len(words) > 1 or text.istitle()))

    @cached_property
    def _usual_shape(self) -> str | None:
        """The commonest shape among the lines that surely have a word."""
        lines = takewhile(lambda line: len(line) <= _MAX_LABEL_LENGTH, self._lines)
        shapes = Counter(
            _shape(line)
            for line in islice(lines, len(self._rows) + _SAMPLE_LINES)
            if any(self._is_listed(w) and w.lower() not in _IN_LABELS for w in _split(line))
        )
        return max(shapes, key=shapes.__getitem__, default=None)

    def _is_listed(self, word: str) -> bool:
        return word in self._referee.search.lexicon

    def _letters_of(self, text: str) -> str:
        return "".join(filter(str.isalpha, self._lower(text)))


def _split(line: str) -> list[str]:
    """Return a line's words, without the numbers, bullets, brackets and quotes around them."""
    if line.isalpha():
        return [line]
    tokens = _BETWEEN_WORDS.split(_NUMBER_AND_UNIT.sub(" ", line))
    bare = (token.lstrip("-\u2022") for token in tokens if has_letter(token))
    return [token[1:-1] if token[0] == token[-1] == "'" else token for token in bare]


def _shape(line: str) -> str:
    """Return a line with `a`, `A` or `Aa` for each word by its case, and `0` for each number."""

    def case(word: re.Match[str]) -> str:
        return "A" if word[0].isupper() else "Aa" if word[0].istitle() else "a"

    return " ".join(re.sub(r"\d+", "0", re.sub(r"[^\W\d_]+", case, line)).split())
