"""Reads a player's words as people type them: on lines, with commas, numbered or with points."""

import re
import unicodedata

from bogglekit.formats.tiles import has_letter
from bogglekit.support.messages import counted, quoted
from bogglekit.support.notes import note

_LABEL_LINE = (
    r"(?i)\s*(name|player|total|score|date|round)\s*:|\W*words?\W*[,;\t]\W*(points|score)\W*$"
)


def read_typed_words(text: str, name: str) -> list[str]:
    """Return the words in order, with any repeats.

    The text must be normalized. `name` is for messages.
    """
    words: list[str] = []
    skipped = []
    for line in text.split("\n"):
        line, _, _ = line.partition("#")
        if re.match(_LABEL_LINE, line):
            skipped.append(line.strip())
            continue
        heading, colon, rest = line.partition(":")
        if colon and has_letter(heading) and not re.fullmatch(r"\s*\d+(\s*p\w*)?\W*", rest):
            skipped.append(heading.strip() + colon)
            line = rest
        elif line.lower().startswith("sep="):  # Excel's line for its separator
            continue
        line = re.sub(r"(?i)\b\d+\s*(?:pts?|points?)\b", " ", line)
        words += filter(has_letter, map(_strip_punctuation, re.split(r"[\s,;|/.:()=、，]+", line)))
    if skipped:
        note(f"{name}: skipped {counted(len(skipped), 'label')} ({quoted(skipped[0])})")
    return words


def _strip_punctuation(token: str) -> str:
    """Return the token from its first letter to its last, without quotes, bullets or numbers."""
    if token.isalpha():
        return token
    letter_positions = [
        index for index, c in enumerate(token) if unicodedata.category(c)[0] in "LM"
    ]
    return token[letter_positions[0] : letter_positions[-1] + 1] if letter_positions else ""
