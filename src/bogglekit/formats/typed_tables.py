"""Takes a player's words out of a table with a header, such as `Word,Points,Notes`."""

import csv
import io
import re
from collections.abc import Iterator

from bogglekit.formats.tile_splitting import has_letter

_WORD_HEADING = r"(?i)(\w+ )?(words?|answers?|mots?|wort|palabras?|parola|woord)( found)?"
_POINTS_HEADING = r"(?i)points?|pts\.?|score"
_OTHER_HEADING = r"(?i)notes?|comments?|(word )?length|letters|#|no\.?"
_MAX_TITLE_LINES = 10
_SAMPLE_LINES = 100


def without_header(text: str, skipped: list[str]) -> str:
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
    return next((delimiter for delimiter in "\t;|," if delimiter in line), None)


def _rows(header: str, body: str, delimiter: str) -> Iterator[str]:
    """Yield each row's word and points. With no such headings, they are the first of their kind."""
    headings = _fields(header, delimiter)
    word_columns, points_columns = (
        [at for at, heading in enumerate(headings) if re.fullmatch(pattern, heading)]
        for pattern in (_WORD_HEADING, _POINTS_HEADING)
    )
    try:
        rows = list(csv.reader(io.StringIO(body), delimiter=delimiter, strict=True))
    except csv.Error:  # a stray quote must not swallow the rows below it
        rows = [line.split(delimiter) for line in body.split("\n")]
    for row in rows:
        points = re.findall(r"\d+", " ".join(_cells(row, points_columns, r"\d")))
        yield " ".join([*" ".join(_cells(row, word_columns, r"[^\W\d]")).split(), *points])


def _cells(row: list[str], columns: list[int], pattern: str) -> list[str]:
    if columns:
        return [row[column] for column in columns if column < len(row)]
    return [field for field in row if re.search(pattern, field)][:1]
