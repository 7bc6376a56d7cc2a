"""Reads a player's words as people type them: on lines, with commas, numbered or with points."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from bogglekit.formats.tile_splitting import has_letter
from bogglekit.formats.typed_tables import without_header
from bogglekit.support.messages import counted, quoted
from bogglekit.support.notes import note

_BETWEEN_WORDS = r"[\s,;|/.:()=、，]+"
_BETWEEN_PHRASES = r"[\t,;|/.:()=、，]+| {2,}| [^\w\s]+ | \d+ "
_LABEL = r"(?i)\s*(name|player|date|round)\s*:"
_POINTS = r"(?i)\b\d+\s*(?:pts?|points?)\b"
_TOTAL_ENDING_A_LINE = r"(?im)[,;] ?(?=total[ :=]{1,3}\d+$)"
_MAX_LOOKED_AT = 100  # letters of a word, for its case
_TOTALS = {"total", "totals", "subtotal", "sum", "score", "points", "count", "words"}
_IN_TOTALS = _TOTALS | {"word", "grand", "final", "found", "my", "in"}


class _Line(NamedTuple):
    text: str
    words: list[str]
    number: int | None  # the points after its words


def read_typed_words(text: str, name: str, *, phrases: bool = False) -> list[str]:
    """Return the words in order, with any repeats, and without labels, a header or totals.

    The text must be normalized. `name` is for messages. With `phrases`, a space parts no words.
    """
    skipped: list[str] = []
    if "```" in text:
        text = re.sub(r"(?m)^```.*", "", text)
    lines = list(_lines(without_header(text, skipped), skipped, phrases))
    if lines and re.fullmatch("(?i)words?", lines[0].text) and _stands_out(lines[0], lines[1:100]):
        skipped.append(lines.pop(0).text)
    sample = [line for line in lines[:100] if not _may_be_total(line)]
    words: list[str] = []
    points = most_points = 0
    for line in lines:
        sum_above = points if line is lines[-1] else None
        if _may_be_total(line) and _is_total(line, sample, sum_above, most_points):
            skipped.append(line.text)
        else:
            words += line.words
            points, most_points = points + (line.number or 0), max(most_points, line.number or 0)
    if skipped:
        note(f"{name}: skipped {counted(len(skipped), 'label')} ({quoted(skipped[0])})")
    return words


def _lines(text: str, skipped: list[str], phrases: bool) -> Iterator[_Line]:
    """Yield the lines that have words, without comments. Labels are added to `skipped`."""
    for whole in re.sub(_TOTAL_ENDING_A_LINE, "\n", text).split("\n"):
        line = whole.partition("#")[0].strip(" ")
        heading, colon, rest = line.partition(":")
        if colon and re.match(_LABEL, line):
            skipped.append(line)
            continue
        if colon and has_letter(heading) and not re.fullmatch(r"\s*\d+(\s*p\w*)?\W*", rest):
            if heading.strip().lower() in ("total", "score"):
                skipped.append(line)
                continue
            skipped.append(heading.strip() + colon)
            line = rest
        is_excels_separator = line.lower().startswith("sep=")
        if not is_excels_separator and (words := _words_of(line, phrases)):
            numbers = [] if line.isalpha() else re.findall(r"\d{1,9}", line.partition(words[0])[2])
            yield _Line(line, words, sum(map(int, numbers[-len(words) :])) if numbers else None)


def _words_of(line: str, phrases: bool) -> list[str]:
    if line.isalpha():
        return [line]
    tokens = re.split(_BETWEEN_PHRASES if phrases else _BETWEEN_WORDS, re.sub(_POINTS, " ", line))
    return list(filter(has_letter, map(_strip_punctuation, tokens)))


def _may_be_total(line: _Line) -> bool:
    names = {word.lower() for entry in line.words for word in entry.split()}
    has_number = line.number is not None or re.match(r"\d+ [^\W\d]", line.text) is not None
    return has_number and names <= _IN_TOTALS and not _TOTALS.isdisjoint(names)


def _is_total(line: _Line, others: list[_Line], sum_above: int | None, most_points: int) -> bool:
    """Return whether a line such as `total 2` sums up, and is not the word "total" with its points.

    As a word it would be typed like the others, with points like theirs and unlike their sum.
    Only the last line is given that sum.
    """
    if line.number is None:  # as in `2 words`, which in a numbered list is the second word
        return not any(other.text[0].isdigit() for other in others)
    if not others:
        return ":" in line.text or not line.words[0].islower()
    is_unlike_them = (
        len(" ".join(line.words).split()) > 1
        or _stands_out(line, others)
        or all(other.number is None for other in others)
        or (":" in line.text and not any(":" in other.text for other in others))
    )
    if is_unlike_them or sum_above is None:
        return is_unlike_them
    from_sum, from_largest = abs(line.number - sum_above), abs(line.number - most_points)
    return line.number > 0 and (from_sum == 0 or from_sum < from_largest)


def _stands_out(line: _Line, others: list[_Line]) -> bool:
    """Return whether the line starts in a case that none of the others does."""

    def case(each: _Line) -> tuple[bool, bool]:
        start = each.words[0][:_MAX_LOOKED_AT]
        return start.islower(), start.isupper()

    cases = {case(other) for other in others}
    return bool(cases) and not line.words[0].islower() and case(line) not in cases


def _strip_punctuation(token: str) -> str:
    """Return the token from its first letter to its last, without quotes, bullets or numbers."""
    if token.isalpha():
        return token
    letter_positions = [
        index for index, c in enumerate(token) if unicodedata.category(c)[0] in "LM"
    ]
    return token[letter_positions[0] : letter_positions[-1] + 1] if letter_positions else ""
