"""Cleans up the line ends, spaces and invisible characters of text."""

import io
import re
import unicodedata

from bogglekit.errors import BoggleError
from bogglekit.support.limits import LETTER_MARKS
from bogglekit.tiles import is_combining_mark

_OTHER_LINE_ENDS = "\v\f\x85\u2028\u2029"
_UNUSUAL_SPACES = "\x1c\x1d\x1e\x1f\xa0\u1680\u2000-\u200a\u202f\u205f\u3000"
_INVISIBLE = "\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"


def normalize(text: str, name: str = "the text") -> str:
    """Return the text in NFC, with `\\n` for each line end and a space for each unusual space.

    Invisible characters and a final Ctrl-Z are dropped. `name` is for messages.
    """
    if "\r" in text:  # several times as fast as `replace`
        text = io.IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)
    for end in _OTHER_LINE_ENDS:
        if end in text:
            text = text.replace(end, "\n")
    if not text.isascii() or any(separator in text for separator in "\x1c\x1d\x1e\x1f"):
        if re.search(f"[{_INVISIBLE}{_UNUSUAL_SPACES}]", text):
            text = re.sub(f"[{_UNUSUAL_SPACES}]", " ", re.sub(f"[{_INVISIBLE}]", "", text))
        text = to_nfc(text, name)
    return text.rstrip("\x1a\n") + "\n" if "\x1a" in text[-8:] else text


def to_nfc(text: str, name: str = "the text") -> str:
    """Return the text with its accents composed. `name` is for messages."""
    _check_marks(text, name)  # since composing a long run of marks takes quadratic time
    return unicodedata.normalize("NFC", text)


def _check_marks(text: str, name: str) -> None:
    """Raise `BoggleError` for a run of more than `LETTER_MARKS` combining marks.

    A sample at steps of `LETTER_MARKS` cannot miss such a run, so most texts need no full search.
    """
    if len(text) > LETTER_MARKS and any(map(is_combining_mark, set(text[::LETTER_MARKS]))):
        mark = f"[{''.join(filter(is_combining_mark, set(text)))}]"
        if re.search(f"{mark}(?<!{mark}.){mark}{{{LETTER_MARKS}}}", text):
            raise BoggleError(
                f"{name} has a letter with more than the limit of {LETTER_MARKS} combining marks"
            )
