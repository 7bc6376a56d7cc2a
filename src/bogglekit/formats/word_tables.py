"""Reads word lists with several fields on a line: definitions, CSV and frequency tables."""

import csv
import io
import re
from collections.abc import Callable, Iterator

from bogglekit.formats.text import sample_lines
from bogglekit.support.messages import counted, quoted
from bogglekit.tiles import has_letter

_SAMPLE_SIZE = 1000  # lines
_MAX_COLUMNS = 20  # later columns are not examined
_WORD_HEADING = (
    r"(?i)words?|lemma|term|entry|token|headword|spelling|form|mots?|wort|palabra|parola|woord"
)
_NUMERIC_VALUE = r"(?i)\d|^\W|^(nan|inf|infinity|n/?a|null|none)$"  # a number, or a missing value
_PART_OF_SPEECH = r"(?i)^(n|v|vb|adj|adv|prep|pron|conj|noun|verb)\.?$"

_Splitter = Callable[[str], list[str]]


def word_column(text: str, warnings: list[str]) -> str | None:
    """Return the first column of words without its header, or None if most lines have one field."""
    sample = sample_lines(text, _SAMPLE_SIZE)
    if not _majority([len(_split_loosely(line)) > 1 for line in sample]):
        return None
    split, column = _choose_column(sample)
    number_columns = _number_columns([split(line) for line in sample])
    # Between white space, a phrase is two fields: `12 ice cream`.
    may_split_phrases = (
        split is _split_loosely
        and _majority([any(map(_is_number, split(line))) for line in sample])
        and not _majority([_has_word_after(split(line), column) for line in sample])
    )
    lines = _nonblank_lines(text)
    words: list[str] = []
    skipped = []
    if _has_title(text) or _has_capital_header(list(map(split, sample[:20]))):
        skipped.append(next(lines))
    for line in lines:
        fields = split(line)
        word = fields[column].removesuffix(":") if column < len(fields) else ""
        if (
            not words
            and len(skipped) < len(sample) // 2 + 1
            and _is_header(word, fields, number_columns)
        ):
            skipped.append(line)
        elif may_split_phrases and _has_word_after(fields, column):
            words.append(" ".join(fields[column : column + 2]))
        else:
            words.append(word)
    warnings.append(f"took only column {column + 1} as the words")
    if skipped:
        warnings.append(f"skipped {counted(len(skipped), 'line')} of header ({quoted(skipped[0])})")
    return "\n".join(words)


def _has_word_after(fields: list[str], column: int) -> bool:
    return len(fields) > column + 1 and not any(
        re.search(pattern, fields[column + 1]) for pattern in (_NUMERIC_VALUE, _PART_OF_SPEECH)
    )


def _nonblank_lines(text: str) -> Iterator[str]:
    return (line.rstrip() for line in io.StringIO(text) if line.strip(" \t,;|\n"))


def _majority(votes: list[bool]) -> bool:
    return 2 * sum(votes) > len(votes)


def _split_loosely(line: str) -> list[str]:
    """Split a line at white space and at every delimiter."""
    return [field.strip('"') for field in re.findall(r"[^\s,;|]+", line)]


def _splitter_for(delimiter: str) -> _Splitter:
    def split(line: str) -> list[str]:
        fields = line.split(delimiter)
        if '"' in line and len(line) < csv.field_size_limit():
            fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        return [field.strip() for field in fields]

    return split


def _is_number(field: str) -> bool:
    return re.fullmatch(r"[-+(]?\d[\d.,' ]*([eE][-+]?[0-9]+)?[%):]?", field) is not None


def _choose_column(sample: list[str]) -> tuple[_Splitter, int]:
    """Return the function that splits a line, and the index of the column of words.

    Delimiters are tried before white space, because they keep a phrase in one field.
    """
    delimiters = [d for d in "\t;|," if _majority([d in line for line in sample])]
    for split in (*map(_splitter_for, delimiters), _split_loosely):
        rows = [split(line) for line in sample]
        is_delimited = split is not _split_loosely
        columns = list(range(min(_MAX_COLUMNS, max(map(len, rows)))))
        if is_delimited:  # try a column headed "word" first
            columns = [i for i, field in enumerate(rows[0]) if field.lower() == "word"] + columns
        for column in columns:
            fields = [row[column] if column < len(row) else "" for row in rows]
            if _majority([has_letter(field) and not _is_number(field) for field in fields]):
                has_single_words = _majority([len(_split_loosely(field)) == 1 for field in fields])
                if has_single_words or (
                    is_delimited and max(_number_columns(rows), default=0) > column
                ):
                    return split, column
                break
    return _split_loosely, 0


def _number_columns(rows: list[list[str]]) -> list[int]:
    """Return the columns that hold numbers in the later half of the rows, past any header."""
    rows = rows[len(rows) // 2 :]
    columns = range(min(_MAX_COLUMNS, max(map(len, rows))))
    return [c for c in columns if _majority([c < len(row) and _is_number(row[c]) for row in rows])]


def _has_title(text: str) -> bool:
    """Return whether a blank line sets the first line, and only that one, apart from the rest."""
    gap = r"\n[ \t,;|]*\n"
    _, *rest = re.split(gap, text[:2000], maxsplit=2)
    return bool(re.match(".*" + gap, text) and rest and "\n" in rest[0].strip())


def _has_capital_header(rows: list[list[str]]) -> bool:
    """Return whether the first row is all in title case, and no other starts with a capital."""
    first, *rest = rows
    return all(map(str.istitle, first)) and not any(row[0][:1].isupper() for row in rest if row)


def _is_header(word: str, fields: list[str], number_columns: list[int]) -> bool:
    """Return whether a row is a header.

    A header has names in the columns that hold numbers. In a table without numbers, it is a short
    row with a heading such as `word` in the column of words.
    """
    if not number_columns:
        return (
            bool(re.fullmatch(_WORD_HEADING, word))
            and len(fields) > 1
            and len(_split_loosely(" ".join(fields))) <= 4
        )
    values = [
        fields[column] for column in number_columns if column < len(fields) and fields[column]
    ]
    if not values:
        return not has_letter(word) or " " in word
    return not all(re.search(_NUMERIC_VALUE, value) for value in values)
