"""Reads a player's words as people type them: on lines, with commas, numbered or with points."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from bogglekit.support.messages import counted, quoted
from bogglekit.support.notes import note
from bogglekit.tiles import has_letter

DELIMITERS = "\t;|,"  # between a table's columns, in the order that they are tried

_BETWEEN_WORDS = r"[\s,;|/.:()=、，]+"
_BETWEEN_PHRASES = r"[\t,;|/.:()=、，]+| {2,}| [^\w\s]+ | \d+ "
_LABEL = r"(?i)\s*(name|player|date|round)\s*:"
_POINTS = r"(?i)\b\d+\s*(?:pts?|points?)\b"
_TOTAL_ENDING_A_LINE = r"(?im)[,;] ?(?=total[ :=]{1,3}\d+$)"
_MAX_LOOKED_AT = 100  # letters of a word, for its case
_TOTALS = {"total", "totals", "subtotal", "sum", "score", "points", "count", "words"}
_IN_TOTALS = _TOTALS | {"word", "grand", "final", "found", "my", "in"}

_WORD_HEADING = r"(?i)(\w+ )?(words?|answers?|mots?|wort|palabras?|parola|woord)( found)?"
_POINTS_HEADING = r"(?i)points?|pts\.?|score"
_OTHER_HEADING = r"(?i)notes?|comments?|(word )?length|letters|#|no\.?"
_MAX_TITLE_LINES = 10
_SAMPLE_LINES = 100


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
    lines = list(_lines(_without_header(text, skipped), skipped, phrases))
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


def _without_header(text: str, skipped: list[str]) -> str:
    """Return a line with a word and its points for each row of a table. Leave other text alone.

    The header, and any title above it, are added to `skipped`.
    """
    lines = text.lstrip().split("\n", _SAMPLE_LINES)
    filled = [at for at, line in enumerate(lines[:_SAMPLE_LINES]) if re.search(r"\w", line)]
    for place, at in enumerate(filled[:_MAX_TITLE_LINES]):
        if _is_header(lines[at], [lines[below] for below in filled[place + 1 :]], place == 0):
            skipped += (lines[above].strip() for above in reversed(filled[: place + 1]))
            body = "\n".join(lines[at + 1 :]).replace(f"\n{lines[at]}\n", "\n")  # it may repeat
            delimiter = _delimiter(lines[at])
            return "\n".join(_rows(lines[at], body, delimiter)) if delimiter else body
    return text


def _is_header(line: str, below: list[str], is_first: bool) -> bool:
    """Return whether a line names the columns below it, and is not just a line of words."""
    delimiter = _delimiter(line)
    names = [name for name in _fields(line, delimiter) if name]
    if len(names) < 2 or re.search(r"\d", line):
        return False
    words, points, others = (
        sum(re.fullmatch(pattern, name) is not None for name in names)
        for pattern in (_WORD_HEADING, _POINTS_HEADING, _OTHER_HEADING)
    )
    rows = [_fields(row, delimiter) for row in below if _delimiter(row) == delimiter]
    rows = [row for row in rows if len(row) >= len(_fields(line, delimiter))]
    if words and words < words + points + others == len(names):
        return 2 * len(rows) > len(below) or (points > 0 and (is_first or delimiter is not None))
    # Unknown names need rows that are unlike them: a word with a number, and another case.
    scored = [row for row in rows if any(map(str.isdecimal, row)) and any(map(str.isalpha, row))]
    if delimiter is None or 2 * len(scored) <= len(below) or not all(map(has_letter, names[1:])):
        return False
    stands_out = line.istitle() and not "".join(map(" ".join, scored[:1])).istitle()
    return words + points > 0 or (is_first and stands_out)


def _fields(line: str, delimiter: str | None) -> list[str]:
    return [field.strip(' "') for field in line.split(delimiter)]


def _delimiter(line: str) -> str | None:
    return next((delimiter for delimiter in DELIMITERS if delimiter in line), None)


def _rows(header: str, body: str, delimiter: str) -> Iterator[str]:
    """Yield each row's word and points. With no such headings, they are the first of their kind."""
    headings = _fields(header, delimiter)
    word_columns, points_columns = (
        [at for at, heading in enumerate(headings) if re.fullmatch(pattern, heading)]
        for pattern in (_WORD_HEADING, _POINTS_HEADING)
    )
    for row in csv_rows(body, delimiter, trim=False):
        points = re.findall(r"\d+", " ".join(_cells(row, points_columns, r"\d")))
        yield " ".join([*" ".join(_cells(row, word_columns, r"[^\W\d]")).split(), *points])


def csv_rows(text: str, delimiter: str, *, trim: bool) -> list[list[str]]:
    """Return each row's fields. With `trim`, spaces may come before an opening quote."""
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=trim, strict=True)
    try:
        return list(rows)
    except csv.Error:  # a stray quote must not swallow the rows below it
        return [line.split(delimiter) for line in text.split("\n")]


def _cells(row: list[str], columns: list[int], pattern: str) -> list[str]:
    if columns:
        return [row[column] for column in columns if column < len(row)]
    return [field for field in row if re.search(pattern, field)][:1]
