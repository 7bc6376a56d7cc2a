"""Turns an answer's bytes into text, and finds the characters in it that cannot be seen.

How a file was saved is never a fault: its line endings, a byte-order mark at its start, and UTF-16
or UTF-32 after such a mark. Anything else that cannot be seen is a fault of format.
"""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from bogglekit.errors import BoggleError
from bogglekit.formats.text import encoding_of
from bogglekit.formats.whitespace import to_nfc
from bogglekit.support.limits import LETTER_MARKS
from bogglekit.tiles import is_combining_mark

_ANSI_CODE = re.compile(r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\(B)")
# Python calls these printable, and they are drawn as nothing, or stand for a lost character.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffd"
    "\U000e0100-\U000e01ef]"
)
_OTHER_LINE_ENDS = "\v\f\x85\u2028\u2029"
_STRAY_BYTES = range(0xDC80, 0xDD00)  # as the error handler `surrogateescape` keeps them
_NAMES = {
    "\0": "NUL",
    "\a": "BELL",
    "\b": "BACKSPACE",
    "\t": "TAB",
    "\v": "VERTICAL TAB",
    "\f": "FORM FEED",
    "\r": "CARRIAGE RETURN",
    "\x1a": "CTRL-Z",
    "\x1b": "ESCAPE",
    "\x7f": "DELETE",
    "\x85": "NEXT LINE",
    "\ufeff": "BYTE ORDER MARK",
}
# While text is cleaned, these stand for an unusual space and for any other unseen character.
_SPACE, _GAP = "\1", "\0"


class VisibleText(NamedTuple):
    text: str  # in NFC, with `\n` for each line end
    problem: str | None  # a sentence about the first character that was taken out


def decode_answer(data: bytes) -> str:
    """Return the bytes as text. Each that is not UTF-8 becomes a surrogate, so none is lost."""
    if (encoding := encoding_of(data, "utf-8")) != "utf-8":
        with suppress(UnicodeError):
            return data.decode(encoding).removeprefix("\ufeff")
    return data.decode(errors="surrogateescape")


def has_stray_bytes(text: str) -> bool:
    """Return whether `decode_answer` met bytes that are not UTF-8."""
    return re.search("[\udc80-\udcff]", text) is not None


def visible_text(
    text: str, is_word: Callable[[str], bool] = lambda _: False, *, keep: str = ""
) -> VisibleText:
    """Return the text as a reader would see it, and what is wrong if that is not all that it holds.

    An unseen character between letters may part two words or be inside one, and `is_word` decides.
    """
    text = _with_plain_line_ends(text.removeprefix("\ufeff"))
    problem = None
    if unseen := {each for each in set(text) if _is_unseen(each) and each not in keep}:
        problem = _describe_first(text, unseen)
        text = _without(unseen, _ANSI_CODE.sub("", text), is_word)
    try:
        return VisibleText(text if text.isascii() else to_nfc(text), problem)
    except BoggleError:  # so many accents would take quadratic time to compose
        marks = {ord(each): "?" for each in set(text) if is_combining_mark(each)}
        too_many = f"a letter has more than {LETTER_MARKS} combining marks"
        return VisibleText(text.translate(marks), problem or too_many)


def _with_plain_line_ends(text: str) -> str:
    """A carriage return ends a line if it is before a line feed, or if there are no line feeds."""
    if "\r" not in text:
        return text
    if "\n" not in text:
        return text.replace("\r", "\n")
    return re.sub(r"(?m)(?<![\r ])[\r ]++$", lambda end: end[0].replace("\r", ""), text)


def _is_unseen(character: str) -> bool:
    return character != "\n" and (not character.isprintable() or bool(_BLANKS.match(character)))


def _describe_first(text: str, unseen: set[str]) -> str:
    marked = text.translate(dict.fromkeys(map(ord, unseen), _GAP))
    at, others = marked.index(_GAP), marked.count(_GAP) - 1
    line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
    more = f", and there {'is' if others == 1 else 'are'} {others:,} more" if others else ""
    return f"line {line} has {_name_at(text, at)} in column {column}{more}"


def _name_at(text: str, at: int) -> str:
    character, code = text[at], ord(text[at])
    if code in _STRAY_BYTES:
        return f"a byte that is not UTF-8, 0x{code & 0xFF:02X},"
    if _ANSI_CODE.match(text, at):
        return "a terminal's colour code, which starts with U+001B ESCAPE,"
    unnamed = "(a control character)" if unicodedata.category(character) == "Cc" else "(no name)"
    name = _NAMES.get(character) or unicodedata.name(character, unnamed)
    return f"an unseen character, U+{code:04X} {name},"


def _without(unseen: set[str], text: str, is_word: Callable[[str], bool]) -> str:
    """Return the text with nothing for these characters, or a space where they part two words."""

    def stand_in(character: str) -> str:
        if character in _OTHER_LINE_ENDS:
            return "\n"
        return _SPACE if character.isspace() else _GAP

    def joined_or_parted(match: re.Match[str]) -> str:
        parts = re.split("[\0\1]+", match[0])
        whole = "".join(parts)
        is_parted = not is_word(whole) and (_SPACE in match[0] or any(map(is_word, parts)))
        return " ".join(parts) if is_parted else whole

    text = text.translate({ord(each): stand_in(each) for each in unseen})
    letter = "[^ \t\n\0\1]"
    for gap in _GAP, _SPACE:
        text = re.sub(f"(?<!{letter}){letter}++(?:{gap}++{letter}++)++", joined_or_parted, text)
        text = text.replace(gap, "")
    return text
