"""Reads a teacher's list of words, in which a word may be followed by its clue."""

import re
from typing import NamedTuple

from bogglekit.errors import BoggleError
from bogglekit.formats.typed_words import DELIMITERS, csv_rows, read_typed_words
from bogglekit.support.messages import counted, quoted
from bogglekit.support.notes import note
from bogglekit.tiles import has_letter

# What may stand between a word and its clue.
_SIGN = (
    r" -{1,3}>? ?|-{1,3}>? | \u2013 ?|\u2013 |\u2014|\u2192|:|=>?|\((?=[^(]{0,300}\)\W{0,5}$)"
    r"|(?:\. | {2,20})(?=\S+ \S+ \S)"  # before a sentence
)
_LETTER_BULLET = r"(?m)^ *(?:\(?[a-zA-Z][.)] +|o\t)(?=\w)"
_PART_OF_SPEECH = r"(?i) ?\((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)"
_BULLET = r"^\W*(\d+\b\W*)?"
_POINTS = r"(?i)\W*\d+\s*(pts?|points?)?\W*"
_WORD_COLUMN = r"(?i)(\w+ )?(words?|spellings?|terms?|mots?|wort|palabras?|parola|woord)"
_CLUE_COLUMN = (
    r"(?i)(\w+ )?(clues?|hints?|meanings?|sentences?|examples?"
    r"|d[eé]fini\w+|significado|bedeutung|sens)"
)
_IN_HEADINGS = {
    *("class", "date", "list", "name", "score", "spelling", "teacher", "term", "test", "theme"),
    *("title", "topic", "total", "unit", "vocabulary", "week", "word", "year"),
}
_ONLY_IN_HEADINGS = {"spellings", "words"}
_MAX_LINES_ABOVE_HEADER = 10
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
        items = [item.split() for item in re.split(r"[,;]| - ", _with_commas(self.clue))]
        is_list = len(items) > 1 and sum(map(len, items)) < 1.5 * len(items)
        return len(items) if is_list else 0


def word_and_clue(entry: str) -> tuple[str, str]:
    """Return the parts of an entry such as `friend - someone you like`. It need have no clue."""
    pair = _pair_in(entry)
    return (pair.word, pair.clue) if pair else (entry, "")


def read_spelling_list(text: str, name: str) -> dict[str, str]:
    """Return each word or phrase in order, with its clue or "". The text must be normalized."""
    text = re.sub(_PART_OF_SPEECH, "", re.sub(_LETTER_BULLET, "", text))
    text = re.sub(r"(?m)^```.*", "", text)
    if (rows := _rows_under_a_header(text)) is None:
        lines = _without_titles(text, name)
        rows = _rows_of_two_columns(lines) or _rows_of_lines(lines, name)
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


def _without_titles(text: str, name: str) -> list[str]:
    """Return the lines without those at either end that are like `Year 3 spellings, week 2`."""
    lines, titles = [line.strip(" ") for line in text.split("\n") if line.strip()], []
    first, _, rest = text.strip().partition("\n\n")
    if len(lines) > 2 and "\n\n" not in rest and first == lines[0] and _is_sentence(first):
        titles.append(lines.pop(0))
    if lines[:1] == ["Word"] and sum(line.islower() for line in lines) > len(lines) / 3:
        titles.append(lines.pop(0))
    for end in 0, -1:
        while len(lines) > 1 and _is_title(lines[end]) and (end == 0 or _is_sentence(lines[end])):
            titles.append(lines.pop(end))
    if titles:
        note(f"{name}: skipped {counted(len(titles), 'title')} ({quoted(titles[0])})")
    return lines


def _is_sentence(line: str) -> bool:
    return re.fullmatch(r"\w[\w']*( [\w']+)+[.!]?", line) is not None and line[0].isupper()


def _is_title(line: str) -> bool:
    pair = _pair_in(line)
    if pair and (pair.list_length or pair.sign == ":" or pair.word.isalpha()):
        return False
    if _delimiter([line]) and not re.search(r"[^\W\d] \d", line):
        return False
    text = re.sub(_BULLET, "", line)
    words = re.findall(r"\w+", text.lower())
    has_number_or_capital = len(words) > 1 and (text[0].isupper() or not "".join(words).isalpha())
    return not _ONLY_IN_HEADINGS.isdisjoint(words) or (
        has_number_or_capital and not _IN_HEADINGS.isdisjoint(words)
    )


def _rows_under_a_header(text: str) -> list[tuple[str, str]] | None:
    """Return each row's word and any clue, if a line near the top names a table's columns."""
    lines = text.split("\n")
    for at, line in enumerate(lines[:_MAX_LINES_ABOVE_HEADER]):
        delimiter = _delimiter([line])
        if delimiter is None:
            continue
        headings = _table(line, delimiter)[0]
        word_at, clue_at = (
            next((n for n, heading in enumerate(headings) if re.fullmatch(pattern, heading)), None)
            for pattern in (_WORD_COLUMN, _CLUE_COLUMN)
        )
        body = "\n".join(lines[at + 1 :])
        if word_at is None or not body.strip() or (clue_at is None and not _are_titles(headings)):
            continue
        rows = _table(body, delimiter)
        words = ["".join(row[word_at : word_at + 1]) for row in rows]
        if clue_at is None:
            return [(word, "") for word in words if word.lower() != "total"]
        # A clue's commas may have no quotes round them.
        end = None if clue_at == len(headings) - 1 else clue_at + 1
        return [(word, _joined(row[clue_at:end])) for word, row in zip(words, rows, strict=True)]
    return None


def _are_titles(headings: list[str]) -> bool:
    return sum(map(has_letter, headings)) > 1 and not any(map(str.islower, headings))


def _rows_of_two_columns(lines: list[str]) -> list[tuple[str, str]]:
    """Return each row's word and clue, if most lines are such a row, and otherwise nothing."""
    if not (delimiter := _delimiter(lines)):
        return []
    rows = [list(filter(has_letter, row)) for row in _table("\n".join(lines), delimiter)]
    clued = [row for row in rows if len(row) > 1 and len(row[1].split()) >= _MIN_CLUE_WORDS]
    if 2 * len(clued) < len(rows) or any(_pair_in(row[0]) or _is_entry(row[1]) for row in clued):
        return []
    return [(row[0], _joined(row[1:])) for row in rows if row]


def _is_entry(text: str) -> bool:
    return (pair := _pair_in(text)) is not None and " " not in pair.word


def _rows_of_lines(lines: list[str], name: str) -> list[tuple[str, str]]:
    """Return each word that has a clue, with that, and each other line whole."""
    lines = [part for line in lines for part in _entries_in(line)]
    pairs = list(map(_pair_in, lines))
    return [
        (pair.word, pair.clue)
        if pair and _has_clue(pair, pairs, name)
        else (_with_commas(line), "")
        for line, pair in zip(lines, pairs, strict=True)
    ]


def _with_commas(text: str) -> str:
    """Return a list such as `cat, dog and horse` with a comma in place of its `and`."""
    return re.sub(r"(, ?\w+),? (?:and|&) (\w+\W?)$", r"\1, \2", text)


def _delimiter(lines: list[str]) -> str | None:
    """Return the first sign between columns that at least half of the lines have."""
    return next((d for d in DELIMITERS if 2 * sum(d in x for x in lines) >= len(lines) > 0), None)


def _table(text: str, delimiter: str) -> list[list[str]]:
    rows = csv_rows(text, delimiter, trim=True)
    return [[" ".join(field.split()) for field in row] for row in rows]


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
