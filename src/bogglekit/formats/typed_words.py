"""A player's words, as people type them: on lines, with commas, numbered, or with their points."""

import re
import unicodedata

from bogglekit.formats.tiles import has_letter
from bogglekit.support.messages import counted, quoted
from bogglekit.support.notes import note

_NOT_WORDS = (
    r"(?i)\s*(name|player|total|score|date|round)\s*:|\W*words?\W*[,;\t]\W*(points|score)\W*$"
)


def read_typed_words(text: str, name: str) -> list[str]:
    """In order, with any repeats. The text must be normalized, and `name` is for messages."""
    words: list[str] = []
    skipped = []
    for line in text.split("\n"):
        line, _, _ = line.partition("#")
        if re.match(_NOT_WORDS, line):
            skipped.append(line.strip())
            continue
        heading, colon, rest = line.partition(":")
        if colon and has_letter(heading) and not re.fullmatch(r"\s*\d+(\s*p\w*)?\W*", rest):
            skipped.append(heading.strip() + colon)
            line = rest
        elif line.lower().startswith("sep="):  # Excel's line for its separator
            continue
        line = re.sub(r"(?i)\b\d+\s*(?:pts?|points?)\b", " ", line)
        words += filter(has_letter, map(bare, re.split(r"[\s,;|/.:()=、，]+", line)))
    if skipped:
        note(f"{name}: skipped {counted(len(skipped), 'label')} ({quoted(skipped[0])})")
    return words


def bare(token: str) -> str:
    """Without the quotes, bullets and marks round it."""
    if token.isalpha():
        return token
    kept = [at for at, c in enumerate(token) if unicodedata.category(c)[0] in "LM"]
    return token[kept[0] : kept[-1] + 1] if kept else ""
