"""Word lists with several fields to a line: definitions, CSV, frequencies."""

import csv
import io
import re
from collections.abc import Callable, Iterator

from bogglekit.formats.tiles import has_letter
from bogglekit.support.messages import counted, quoted

_SAMPLE = 1000
_HEADING = (
    r"(?i)words?|lemma|term|entry|token|headword|spelling|form|mots?|wort|palabra|parola|woord"
)
_VALUE = r"(?i)\d|^\W|^(nan|inf|infinity|n/?a|null|none)$"  # a number, or what stands for none

_Split = Callable[[str], list[str]]


def word_column(text: str, remarks: list[str]) -> str | None:
    """The first column of words, less any header; or None if most lines have only one field."""
    sample = _sample(text)
    if not _most([len(_loose(line)) > 1 for line in sample]):
        return None
    split, column = _choose_column(sample)
    numbers = _number_columns([split(line) for line in sample])
    lines = _lines(text)
    words: list[str] = []
    skipped = []
    if _has_title(text) or _has_capital_header(list(map(split, sample[:20]))):
        skipped.append(next(lines))
    for line in lines:
        fields = split(line)
        word = fields[column].removesuffix(":") if column < len(fields) else ""
        if not words and len(skipped) < len(sample) // 2 + 1 and _is_header(word, fields, numbers):
            skipped.append(line)
        else:
            words.append(word)
    remarks.append(f"took only column {column + 1} as the words")
    if skipped:
        remarks.append(f"skipped {counted(len(skipped), 'line')} of header ({quoted(skipped[0])})")
    return "\n".join(words)


def _lines(text: str) -> Iterator[str]:
    return (line.rstrip() for line in io.StringIO(text) if line.strip(" \t,;|\n"))


def _sample(text: str) -> list[str]:
    """Lines from all through the list, so that a long preamble does not speak for it."""
    if len(text) < 100 * _SAMPLE:
        return list(_lines(text))
    starts = (text.rfind("\n", 0, at) + 1 for at in range(0, len(text), len(text) // _SAMPLE))
    return [
        line for start in starts if (line := text[start : start + 500].partition("\n")[0].strip())
    ]


def _most(truths: list[bool]) -> bool:
    return 2 * sum(truths) > len(truths)


def _loose(line: str) -> list[str]:
    return [field.strip('"') for field in re.findall(r"[^\s,;|]+", line)]


def _delimited(delimiter: str) -> _Split:
    def split(line: str) -> list[str]:
        fields = line.split(delimiter)
        if '"' in line and len(line) < csv.field_size_limit():
            fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        return [field.strip() for field in fields]

    return split


def _is_number(field: str) -> bool:
    return re.fullmatch(r"[-+(]?\d[\d.,' ]*([eE][-+]?[0-9]+)?[%):]?", field) is not None


def _choose_column(sample: list[str]) -> tuple[_Split, int]:
    """A true delimiter is better than any white space, since it keeps a phrase in one field."""
    delimiters = [d for d in "\t;|," if _most([d in line for line in sample])]
    for split in (*map(_delimited, delimiters), _loose):
        rows = [split(line) for line in sample]
        named = [at for at, field in enumerate(rows[0]) if field.lower() == "word"]
        for column in (*named * (split is not _loose), *range(min(20, max(map(len, rows))))):
            fields = [row[column] if column < len(row) else "" for row in rows]
            if _most([has_letter(field) and not _is_number(field) for field in fields]):
                single = _most([len(_loose(field)) == 1 for field in fields])
                if single or (
                    split is not _loose and max(_number_columns(rows), default=0) > column
                ):
                    return split, column
                break
    return _loose, 0


def _number_columns(rows: list[list[str]]) -> list[int]:
    """The columns that hold numbers, judged by the later half, which is past any header."""
    rows = rows[len(rows) // 2 :]
    columns = range(min(20, max(map(len, rows))))
    return [c for c in columns if _most([c < len(row) and _is_number(row[c]) for row in rows])]


def _has_title(text: str) -> bool:
    """Whether the first line alone is set apart by an empty one."""
    gap = r"\n[ \t,;|]*\n"
    _, *rest = re.split(gap, text[:2000], maxsplit=2)
    return bool(re.match(".*" + gap, text) and rest and "\n" in rest[0].strip())


def _has_capital_header(rows: list[list[str]]) -> bool:
    """Whether the first row has capitals on all its fields, and no other starts with one."""
    first, *rest = rows
    return all(map(str.istitle, first)) and not any(row[0][:1].isupper() for row in rest if row)


def _is_header(word: str, fields: list[str], numbers: list[int]) -> bool:
    """It has names where the rows have numbers, or else a heading and no more than other names."""
    if not numbers:
        return (
            bool(re.fullmatch(_HEADING, word))
            and len(fields) > 1
            and len(_loose(" ".join(fields))) <= 4
        )
    values = [fields[column] for column in numbers if column < len(fields) and fields[column]]
    if not values:
        return not has_letter(word) or " " in word
    return not all(re.search(_VALUE, value) for value in values)
