"""Reads a teacher's list of words, in which a word may be followed by its clue."""

import csv
import re
from typing import NamedTuple

from bogglekit.errors import BoggleError
from bogglekit.formats.tiles import has_letter
from bogglekit.formats.typed_words import read_typed_words
from bogglekit.support.messages import counted, quoted
from bogglekit.support.notes import note

# What may stand between a word and its clue.
_SIGN = r" -+>? ?|-+>? | \u2013 ?|\u2013 |\u2014|\u2192|:|=>?|\((?=.*\)\W*$)"
_BULLET = r"^\W*(\d+\b\W*)?"
_POINTS = r"(?i)\W*\d+\s*(pts?|points?)?\W*"
_DELIMITERS = "\t", ";", "|", ","
_WORD_COLUMN = r"(?i)(\w+ )?(words?|spellings?|terms?|mots?|wort|palabras?|parola|woord)"
_CLUE_COLUMN = r"(?i)(\w+ )?(clues?|hints?|meanings?|d[eé]fini\w+|significado|bedeutung|sens)"
_IN_HEADINGS = {
    *("class", "date", "list", "name", "score", "spelling", "teacher", "term", "test", "theme"),
    *("title", "topic", "total", "unit", "vocabulary", "week", "word", "year"),
}
_ONLY_IN_HEADINGS = {"spellings", "words"}
_MAX_PHRASE_WORDS = 3
_MIN_CLUE_WORDS = 3  # after a comma or a tab, where fewer would be one more entry


class _Pair(NamedTuple):
    """A line that may be a word and its clue."""

    word: str
    sign: str
    clue: str

    @property
    def list_length(self) -> int:
        """The number of entries in the clue, if it could be a list of them, and otherwise 0."""
        items = [item.split() for item in re.split(r"[,;]| - ", self.clue)]
        is_list = len(items) > 1 and sum(map(len, items)) < 1.5 * len(items)
        return len(items) if is_list else 0


def word_and_clue(entry: str) -> tuple[str, str]:
    """Return the parts of an entry such as `friend - someone you like`. It need have no clue."""
    pair = _pair_in(entry)
    return (pair.word, pair.clue) if pair else (entry, "")


def read_spelling_list(text: str, name: str) -> dict[str, str]:
    """Return each word or phrase in order, with its clue or "". The text must be normalized."""
    lines = _without_titles([line.strip(" ") for line in text.split("\n") if line.strip()], name)
    if (rows := _table_rows(lines)) is None:
        lines = [part for line in lines for part in _entries_in(line)]
        pairs = list(map(_pair_in, lines))
        rows = [
            (pair.word, pair.clue) if pair and _has_clue(pair, pairs, name) else (line, "")
            for line, pair in zip(lines, pairs, strict=True)
        ]
    # One line is never a table's header, whatever its words are.
    plain = rows[0][0].replace(",", "\n") if len(rows) == 1 else "\n".join(row[0] for row in rows)
    entries = dict.fromkeys(read_typed_words(plain, name, phrases=True), "")
    for word, clue in rows:
        if clue:
            entries |= dict.fromkeys(read_typed_words(word, name, phrases=True)[-1:], clue)
    if clued := [word for word, clue in entries.items() if clue]:
        example = f"{quoted(entries[clued[0]])} for {quoted(clued[0])}"
        note(f"{name}: read {counted(len(clued), 'clue')} ({example})")
    return entries


def _without_titles(lines: list[str], name: str) -> list[str]:
    """Return the lines without those at the top that are like `Year 3 spellings, week 2`."""
    titles = []
    while len(lines) > 1 and _is_title(lines[0]):
        titles.append(lines[0])
        lines = lines[1:]
    if titles:
        note(f"{name}: skipped {counted(len(titles), 'title')} ({quoted(titles[0])})")
    return lines


def _is_title(line: str) -> bool:
    pair = _pair_in(line)
    if pair and (pair.list_length or (pair.sign == ":" or pair.word.isalpha())):
        return False
    if _delimiter([line]) and not re.search(r"[^\W\d] \d", line):
        return False
    text = re.sub(_BULLET, "", line)
    words = re.findall(r"\w+", text.lower())
    has_number_or_capital = len(words) > 1 and (text[0].isupper() or not "".join(words).isalpha())
    return not _ONLY_IN_HEADINGS.isdisjoint(words) or (
        has_number_or_capital and not _IN_HEADINGS.isdisjoint(words)
    )


def _table_rows(lines: list[str]) -> list[tuple[str, str]] | None:
    """Return each row's word and clue, if the lines are a table that has a column of each."""
    if not (delimiter := _delimiter(lines)):
        return None
    rows = [_fields(line, delimiter) for line in lines]
    word_at, clue_at = (
        next((at for at, heading in enumerate(rows[0]) if re.fullmatch(pattern, heading)), None)
        for pattern in (_WORD_COLUMN, _CLUE_COLUMN)
    )
    if len(rows) > 1 and word_at is not None and clue_at is not None:
        width = len(rows[0])
        # A clue's commas may have no quotes round them.
        end = None if clue_at == width - 1 else clue_at + 1
        return [("".join(r[word_at : word_at + 1]), _joined(r[clue_at:end])) for r in rows[1:]]
    rows = [list(filter(has_letter, row)) for row in rows]
    clued = [row for row in rows if len(row) > 1 and len(row[1].split()) >= _MIN_CLUE_WORDS]
    if 2 * len(clued) < len(rows) or any(_pair_in(row[0]) or _pair_in(row[1]) for row in clued):
        return None
    return [(row[0], _joined(row[1:])) for row in rows if row]


def _delimiter(lines: list[str]) -> str | None:
    """Return the first sign between columns that at least half of the lines have."""
    return next((d for d in _DELIMITERS if 2 * sum(d in x for x in lines) >= len(lines) > 0), None)


def _fields(line: str, delimiter: str) -> list[str]:
    try:
        fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:  # a field is over its limit of length
        fields = line.split(delimiter)
    return [field.strip() for field in fields]


def _joined(fields: list[str]) -> str:
    return ", ".join(filter(has_letter, fields))


def _entries_in(line: str) -> list[str]:
    """Return the parts of a line such as `snow, cat: a pet, dog: it barks`."""
    parts = re.split(rf"[,;] ?(?=[^\s,;:]{{1,50}}(?:{_SIGN}))", line.partition("#")[0])
    return parts if _pair_in(parts[-1]) else [line]


def _pair_in(line: str) -> _Pair | None:
    text = re.sub(_BULLET, "", line)
    parts = re.split(f"({_SIGN})", text.strip(' "'), maxsplit=1)
    if len(parts) == 1 or not has_letter(parts[2]) or re.fullmatch(_POINTS, parts[2]):
        return None
    word, sign, clue = (" ".join(part.split()) for part in parts)
    return _Pair(word, sign, re.sub(r"\)\W*$", "", clue) if sign == "(" else clue.rstrip(",; "))


def _has_clue(pair: _Pair, pairs: list[_Pair | None], name: str) -> bool:
    """Return whether the pair is a word and its clue, and not a heading and some words."""
    words = set(pair.word.lower().split())
    if len(words) > _MAX_PHRASE_WORDS or re.search(r"\d", pair.word) or words & _ONLY_IN_HEADINGS:
        return False
    is_like_others = any(
        (other.sign, other.word[:1].isupper()) == (pair.sign, pair.word[:1].isupper())
        and not other.list_length
        and _IN_HEADINGS.isdisjoint(other.word.lower().split())
        for other in pairs[:100]
        if other
    )
    if is_like_others or pair.sign == "(":
        return True
    if pair.sign != ":":
        return " - " not in pair.clue or not pair.list_length
    if words & _IN_HEADINGS and not pair.word.islower():
        return False
    if pair.list_length == 2 and pair.word.islower():
        raise BoggleError(
            f"in {name}, {quoted(pair.word)} could be a heading or a word with a clue: "
            "put a heading on a line of its own, or a dash before a clue"
        )
    return not pair.list_length
