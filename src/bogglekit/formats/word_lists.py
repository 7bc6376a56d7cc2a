"""Reads a word list in any accepted form. docs/reference/formats.md lists the forms."""

import os
import re
import unicodedata

from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source, is_dawg
from bogglekit.formats.text import TextReader, sample_lines
from bogglekit.formats.whitespace import normalize
from bogglekit.support import limits
from bogglekit.support.messages import counted, quoted
from bogglekit.support.notes import note
from bogglekit.tiles import has_letter

_LETTER_BYTES = bytes(code for code in range(256) if code > 127 or chr(code).isalpha()) + b"\n"
_SEPARATORS = " \t,;|"
_UNICODE_MARKS = "†‡§°¢"
_MARKS = "%+#*$!?^~=&@<" + _UNICODE_MARKS  # that annotate a word, as in 12dicts
_HAS_DIGIT_OR_SYMBOL = r".*[!-&(-,.-@\[-`{-~].*"  # in ASCII, other than ' and -
# Two words with a space between, of which one shows that they are part of a sentence.
_IN_SENTENCE = r"(?i)\b(?:an?|the|to|of|or|and|in|for|with|see|une?|l[ae]|de|el|eine?) \w"

_LIST_KEYS = ("words", "wordlist", "word_list", "dictionary", "data")


def read_words(source: Source, text_reader: TextReader) -> str:
    """Return the words, one on each line, as the list spells them.

    There may be repeats and empty lines.
    """
    warnings: list[str] = []
    if affixes := affix_file(source):
        from bogglekit.formats.hunspell import expand

        text = _keep_single_words(normalize(expand(source, affixes), source.name), warnings)
    else:
        text = _read_text(source, text_reader)
        _check_line_count(text, source.name)
        if not (_has_only_letters(text[:1000]) and _has_only_letters(text)):
            text = _extract_words(text, source.name, warnings)
            _check_line_count(text, source.name)
    limits.check_word_lengths(text, source.name)
    if warnings:
        note(f"{source.name}: {'; '.join(warnings)}")
    return text


def _read_text(source: Source, text_reader: TextReader) -> str:
    data = source.read(limits.LIST_BYTES, "a word list", may_be_workbook=True)
    if is_dawg(data):
        from bogglekit.formats.dawg import dawg_words

        return dawg_words(data, source.name)
    return text_reader.text_of(data, source, limits.LIST_BYTES, "a word list")


def _is_dic(path: str) -> bool:
    return path.lower().removesuffix(".gz").endswith(".dic")


def affix_file(source: Source) -> Source | None:
    """Return the .aff file beside a Hunspell .dic file, or None. Either may end in .gz."""
    if source.path is None or not _is_dic(source.path):
        return None
    stem = source.path[: source.path.lower().rindex(".dic")]
    paths = (stem + suffix + packed for suffix in (".aff", ".AFF") for packed in ("", ".gz", ".GZ"))
    return next(map(Source.file, filter(os.path.exists, paths)), None)


def _has_only_letters(text: str) -> bool:
    """Return whether all the ASCII in the text is letters and line ends, and it has no marks.

    Most lists pass this quick test, and so skip `_extract_words`.
    """
    if not text.isascii() and any(mark in text for mark in _UNICODE_MARKS):
        return False
    return not text.encode("utf-8", "surrogatepass").translate(None, _LETTER_BYTES)


def _check_line_count(text: str, name: str) -> None:
    """Raise `BoggleError` as soon as too many lines are counted, or words if there is one line."""
    if len(text) <= 2 * limits.LIST_WORDS:
        return
    separator = "\n" if text.find("\n", 0, len(text) - 1) >= 0 else " "
    count = 0 if text[0] == separator else 1  # the first word has no separator before it
    for offset in range(0, len(text), limits.MEGABYTE):
        # Parts overlap by one character, so that no pair of separators is missed.
        part = text[offset : offset + limits.MEGABYTE + 1]
        if separator + separator in part:
            count += len(list(filter(None, part.split(separator)[1:])))
        else:
            count += part.count(separator, 0, len(part) - 1)
        limits.check_words(count, name)


def _extract_words(text: str, name: str, warnings: list[str]) -> str:
    """Return one word on each line, from a list with comments, columns, quotes or other syntax."""
    if "```" in text or text.startswith("sep="):  # a Markdown fence, or Excel's separator
        text = re.sub(r"(?m)^```.*|\Asep=.$", "", text)
    text = _remove_matches(
        r"(?m)^[ \t]*(#|//|; ).*", "#/;", text, "skipped {}", "comment", warnings
    )
    if re.match(r'\s*(\{\s*["}]|\[\s*["\[\]{0-9])', text):
        return _keep_single_words(normalize("\n".join(_json_words(text, name, warnings))), warnings)
    if re.match(r"""\s*([\w ]{1,80}=\s*)?[\[({]\s*["']""", text):
        warnings.append("took the words in quotes")
        strings = re.finditer(r'"([^"\n]*)"' + r"|'([^'\n]*)'", text)
        return _keep_single_words(
            "\n".join(match[1] or match[2] or "" for match in strings), warnings
        )
    if _most_lines_match(r"[^\W\d]+[:=]\d+", text):
        text = re.sub(r"[:=](?=\d)", "\t", text)
    text = _remove_matches(
        r"[ \t]#[ \t].*", "#", text, "dropped {} after words", "comment", warnings
    )
    if re.match(r"\n*+[ \t]", text):  # so that the first line does not pass for a headword
        import textwrap

        text = textwrap.dedent(text)
    text = text.strip()
    first, _, rest = text.partition("\n")
    has_count = _is_count(first.strip(), rest)
    if has_count:
        warnings.append(f"skipped the count {quoted(first.strip())}")
        text = rest.lstrip()
    if _is_dic(name) or has_count or _has_hunspell_flags(text):
        warning = "dropped the Hunspell flags of {}, since no .aff file is beside it"
        text = _remove_matches(r"(?<=[^\s/])/.*", "/", text, warning, "word", warnings)
    text = _with_forms_on_own_lines(text, warnings)
    if any(separator in text for separator in _SEPARATORS):
        text = _one_word_per_line(text, name, warnings)
    if '"' in text or text.startswith("'"):
        text = re.sub(r"""(?m)^[ \t]*(["'])(.*)\1[ \t,;|]*$""", r"\2", text)
    text = _keep_single_words(text, warnings)
    if _most_lines_match(_HAS_DIGIT_OR_SYMBOL, text):
        lines = sample_lines(text, 100)
        example = next(line for line in lines if re.fullmatch(_HAS_DIGIT_OR_SYMBOL, line))
        warnings.append(f"most words have digits or signs, such as {quoted(example)}")
    return text


def _is_count(line: str, rest: str) -> bool:
    """Return whether a first line counts the others, as in a .dic file, whose count is rough."""
    if not line.isdecimal() or len(line) >= 10:
        return False
    lines_below = rest.count("\n") + 1
    return lines_below < 100 or lines_below / 4 <= int(line)


def _most_lines_match(pattern: str, text: str) -> bool:
    lines = sample_lines(text, 100)
    return 2 * sum(re.fullmatch(pattern, line) is not None for line in lines) > len(lines)


def _has_hunspell_flags(text: str) -> bool:
    """Return whether over a quarter of the lines are like `boot/SGDM`."""
    lines = sample_lines(text, 1000)
    return 4 * sum(line.count("/") == 1 for line in lines) > len(lines) + 3


def _with_forms_on_own_lines(text: str, warnings: list[str]) -> str:
    """Split the indented lines of words under a headword, such as `boots, booted` under `boot`.

    Spaces alone part forms too, unless the list has definitions on such lines.
    """
    if "\n " not in text and "\n\t" not in text:
        return text
    indented = [line for line in sample_lines(text, 1000) if line[0] in " \t"]
    sentences = sum(re.search(_IN_SENTENCE, line) is not None for line in indented)
    gap = r"[,;|\t] *+" + ("" if 4 * sentences > len(indented) else r"| ++(?=[^\W\d])")
    word = r"[^\s,;|]++(?: -> \[[^]\n]*])?"  # an arrow refers to other headwords
    line = rf"\n[ \t]++(?!\d){word}(?:(?:{gap})(?!\d){word})*+,?[ \t]*+$"
    count = 0

    def split(match: re.Match[str]) -> str:
        nonlocal count
        lines = [
            each if re.search(_IN_SENTENCE, each) else re.sub(r"[ \t,;|]+", "\n", each.strip())
            for each in re.sub(r" -> \[[^]]*]", "", match[0]).split("\n")
        ]
        count += any("\n" in each for each in lines)
        return "\n".join(lines)

    text = re.sub(rf"(?m)^{word}[ \t]*+(?:{line})++", split, text)
    if count:
        warnings.append(f"took the forms under {counted(count, 'headword')} as words")
    return text


def _without_spellings(text: str, warnings: list[str]) -> str:
    """Keep the word alone of each line that goes on to spell or explain it, as `ECLAIR éclair`."""
    is_in_capitals = 2 * sum(map(str.isupper, lines := sample_lines(text, 100))) >= len(lines)
    changed = []

    def word_alone(match: re.Match[str]) -> str:
        word, rest = match.groups()
        spelling = re.split("[,;|/\t]", rest)[0]
        is_spelling = _bare_letters(spelling) == _bare_letters(word) and (
            word.isupper() != rest.isupper() or not (word + rest).isascii() or not rest.isalpha()
        )
        is_title = match.start() == 0 or word.endswith(":")
        is_explained = is_in_capitals and word.isupper() and not rest.isupper() and not is_title
        if not has_letter(word) or not (is_spelling or (is_explained and has_letter(rest))):
            return match[0]
        changed.append(match[0].strip())
        return word.removesuffix(":")

    text = re.sub(r"(?m)^[ \t]*+([^\s,;|]++)[ \t,;|]++(.+)", word_alone, text)
    if changed:
        lines_changed = counted(len(changed), "line")
        warnings.append(f"took only the first word of {lines_changed} ({quoted(changed[0])})")
    return text


def _bare_letters(spelling: str) -> str:
    """Return what the spellings of a word have in common: `Müde` and `MUEDE` both give `mude`."""
    decomposed = unicodedata.normalize("NFKD", spelling.casefold())
    letters = "".join(filter(str.isalpha, decomposed)).translate(str.maketrans("œæøłı", "oaoli"))
    return re.sub("(?<=[aou])e+", "", letters)


def _one_word_per_line(text: str, name: str, warnings: list[str]) -> str:
    """Return the word column of a table, or every word of a list on one line or wrapped lines."""
    is_wrapped = (
        _most_lines_match(r"([^\W\d]+, ?){2,}|([^\W\d]+, ){2,}[^\W\d]+", text) and ",\n" in text
    )
    if "\n" in text and not is_wrapped:
        from bogglekit.formats.word_tables import word_column

        return word_column(text, warnings) or _without_spellings(text, warnings)
    warnings.append(f"read every word on its {'lines' if is_wrapped else 'one line'}")
    for separator in _SEPARATORS:
        text = text.replace(separator, "\n")
    _check_line_count(text, name)
    return text


def _remove_matches(
    pattern: str, triggers: str, text: str, warning: str, noun: str, warnings: list[str]
) -> str:
    """Return the text without the pattern's matches, and add a warning that counts them.

    Every match has one of the `triggers` characters, so text with none is not searched.
    """
    if not any(character in text for character in triggers):
        return text
    text, count = re.subn(pattern, "", text)
    if count:
        warnings.append(warning.format(counted(count, noun)))
    return text


def _keep_single_words(text: str, warnings: list[str]) -> str:
    """Return the lines that are one word, each trimmed and without a mark at its ends."""
    skipped = []
    mark_count = 0

    def clean_line(match: re.Match[str]) -> str:
        nonlocal mark_count
        line = match[0].strip(_SEPARATORS + "\n")
        word = line.rstrip(_MARKS).rstrip()
        word = line.lstrip("*+") if word == line else word  # `*boot*` is markup
        if has_letter(word) and not any(separator in word for separator in _SEPARATORS):
            if word != line:
                mark_count += 1
            return "\n" + word
        if line:
            skipped.append(line)
        return ""

    # For speed, visit only lines that have a separator or a mark, or start with ASCII non-letters.
    symbols = re.escape(_SEPARATORS + _MARKS)
    suspect_line = rf"\n(?:[!-@\[-`{{-~]|[^\n{symbols}]*+[{symbols}]).*"
    text = re.sub(suspect_line, clean_line, "\n" + text)[1:]
    if mark_count:
        warnings.append(f"dropped the mark beside {counted(mark_count, 'word')}")
    if skipped:
        example = f"such as {quoted(skipped[0])}" if len(skipped) > 1 else quoted(skipped[0])
        warnings.append(
            f"skipped {counted(len(skipped), 'line')} of other than one word ({example})"
        )
    return text


def _json_words(text: str, name: str, warnings: list[str]) -> list[str]:
    """Return the words of a JSON array or object. Anything guessed is added to `warnings`."""
    import json

    if text.count(",") >= 2 * limits.LIST_WORDS:
        limits.check_words(text.count(","), name)
    try:
        value = json.loads(text)
    except RecursionError:
        raise BoggleError(f"{name} is JSON that is nested too deeply to be a word list") from None
    except json.JSONDecodeError as error:
        raise BoggleError(f"{name} is not valid JSON: {error.msg} at line {error.lineno}") from None
    except ValueError:
        raise BoggleError(f"{name} is JSON with a number that is too long to read") from None
    if isinstance(value, dict):
        value = _entries_of_object(value, warnings)
    return [_word_of_item(item, number, name) for number, item in enumerate(value, 1)]


def _entries_of_object(table: dict[str, object], warnings: list[str]) -> list[object]:
    """Return the object's keys, or the lists that it wraps, as in `{"words": [...]}`."""
    lists = {key: value for key, value in table.items() if isinstance(value, list | dict)}
    if len(lists) == 1 and (key := next(iter(lists))).lower() in _LIST_KEYS:
        warnings.append(f"took the words under {quoted(key)}")
        return list(lists[key])
    if table and len(lists) == len(table) and all(len(key) == 1 or key.isdigit() for key in table):
        warnings.append("took the words under each key")
        return [word for group in lists.values() for word in group]
    return list(table)


def _word_of_item(item: object, number: int, name: str) -> str:
    """Return the word in an item, which is a string or a record that holds one."""
    if isinstance(item, dict):
        item = item.get("word", list(item.values()))
    if isinstance(item, list):
        item = next((field for field in item if isinstance(field, str)), None)
    if not isinstance(item, str):
        raise BoggleError(f"{name} is JSON, but item {number:,} of it is not a word")
    return item.replace("\n", " ")
