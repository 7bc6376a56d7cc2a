"""From a word list as people have it to a word on each line. docs/formats.md gives the rules."""

import os
import re

from bogglekit.formats.files import Source
from bogglekit.formats.text import TextReader
from bogglekit.formats.tiles import has_letter
from bogglekit.formats.whitespace import normalize
from bogglekit.support import limits
from bogglekit.support.messages import counted, quoted
from bogglekit.support.notes import note

_LETTERS = bytes(code for code in range(256) if code > 127 or chr(code).isalpha()) + b"\n"
_SEPARATORS = " \t,;|"
_MARKS = "%+#*$"


def read_words(source: Source, text_reader: TextReader) -> str:
    """The words as the list spells them. There may be repeats, and empty lines."""
    remarks: list[str] = []
    if affixes := affix_file(source):
        from bogglekit.formats.hunspell import expand

        text = normalize(expand(source, affixes))
        text = _without_odd_lines(text, remarks)
    else:
        text = text_reader.read(source, limits.LIST_BYTES, "a word list")
        _check_line_count(text, source.name)
        if not (_is_clean(text[:1000]) and _is_clean(text)):
            text = _cleaned(text, source.name, source.name.lower().endswith(".dic"), remarks)
            _check_line_count(text, source.name)
    limits.check_word_lengths(text, source.name)
    if remarks:
        note(f"{source.name}: {'; '.join(remarks)}")
    return text


def affix_file(source: Source) -> Source | None:
    """The .aff beside a Hunspell .dic."""
    stem, suffix = os.path.splitext(source.path or "")
    path = stem + (".AFF" if suffix.isupper() else ".aff")
    return Source.file(path) if suffix.lower() == ".dic" and os.path.exists(path) else None


def _is_clean(text: str) -> bool:
    """Whether all its ASCII is letters and line ends. This is the quick way for most lists."""
    return not text.encode("utf-8", "surrogatepass").translate(None, _LETTERS)


def _check_line_count(text: str, name: str) -> None:
    """Stops as soon as there are too many. A list on one line has its words counted instead."""
    if len(text) <= 2 * limits.LIST_WORDS:
        return
    end = "\n" if text.find("\n", 0, len(text) - 1) >= 0 else " "
    count = 0
    for at in range(0, len(text), limits.MEGABYTE):
        part = text[at : at + limits.MEGABYTE + 1]  # it overlaps the next, so as to see every gap
        if end + end in part:
            count += sum(map(bool, part.split(end)[1:]))
        else:
            count += part.count(end, 0, len(part) - 1)
        limits.check_words(count + (text[0] != end), name)


def _cleaned(text: str, name: str, is_dic: bool, remarks: list[str]) -> str:
    if "```" in text or text.startswith("sep="):  # a Markdown fence, or Excel's separator
        text = re.sub(r"(?m)^```.*|\Asep=.$", "", text)
    text = _dropped(r"(?m)^[ \t]*(#|//|; ).*", "#/;", text, "skipped {}", "comment", remarks)
    if re.match(r'\s*(\{\s*["}]|\[\s*["\[\]{0-9])', text):
        from bogglekit.formats.json_lists import json_words

        return _without_odd_lines(normalize("\n".join(json_words(text, name, remarks))), remarks)
    if re.match(r"""\s*([\w ]{1,80}=\s*)?[\[({]\s*["']""", text):
        remarks.append("took the words in quotes")
        strings = re.finditer(r'"([^"\n]*)"' + r"|'([^'\n]*)'", text)
        return _without_odd_lines(
            "\n".join(match[1] or match[2] or "" for match in strings), remarks
        )
    if _most_lines(r"[^\W\d]+[:=]\d+", text):
        text = re.sub(r"[:=](?=\d)", "\t", text)
    text = _dropped(r"[ \t]#[ \t].*", "#", text, "dropped {} after words", "comment", remarks)
    text = text.strip()
    first, _, rest = text.partition("\n")
    has_count = first.strip().isdigit()
    if has_count:
        remarks.append(f"skipped the count {quoted(first.strip())}")
        text = rest.lstrip()
    if is_dic or has_count or _has_flags(text):
        remark = "dropped the Hunspell flags of {}, since no .aff file is beside it"
        text = _dropped(r"(?<=[^\s/])/.*", "/", text, remark, "word", remarks)
    if any(separator in text for separator in _SEPARATORS):
        text = _one_to_a_line(text, name, remarks)
    if '"' in text or text.startswith("'"):
        text = re.sub(r"""(?m)^[ \t]*(["'])(.*)\1[ \t,;|]*$""", r"\2", text)
    text = _without_odd_lines(text, remarks)
    if _most_lines(r".*[!-&(-,.-@\[-`{-~].*", text):
        remarks.append(f"most words have digits or signs, such as {quoted(text[:1000].split()[0])}")
    return text


def _most_lines(pattern: str, text: str) -> bool:
    """Whether most of the first lines match."""
    lines = [line for line in text[:1000].split("\n") if line]
    return 2 * sum(re.fullmatch(pattern, line) is not None for line in lines) > len(lines)


def _has_flags(text: str) -> bool:
    """Whether a good share of the first lines are like `boot/SGDM`."""
    lines = text[:10_000].split("\n")
    return 4 * sum(line.count("/") == 1 for line in lines) > len(lines) + 3


def _one_to_a_line(text: str, name: str, remarks: list[str]) -> str:
    is_wrapped = _most_lines(r"([^\W\d]+, ?){2,}|([^\W\d]+, ){2,}[^\W\d]+", text) and ",\n" in text
    if "\n" in text and not is_wrapped:
        from bogglekit.formats.word_tables import word_column

        return word_column(text, remarks) or text
    remarks.append(f"read every word on its {'lines' if is_wrapped else 'one line'}")
    for separator in _SEPARATORS:
        text = text.replace(separator, "\n")
    _check_line_count(text, name)
    return text


def _dropped(pattern: str, sign: str, text: str, remark: str, noun: str, remarks: list[str]) -> str:
    """The text without the pattern, which can only match where one of the signs is."""
    if not any(character in text for character in sign):
        return text
    text, count = re.subn(pattern, "", text)
    if count:
        remarks.append(remark.format(counted(count, noun)))
    return text


def _without_odd_lines(text: str, remarks: list[str]) -> str:
    """Trims each line and drops its mark, and skips those that are not one word."""
    skipped = []
    marks = 0

    def mend(match: re.Match[str]) -> str:
        nonlocal marks
        line = match[0].strip(_SEPARATORS + "\n")
        word = line.rstrip(_MARKS).rstrip()
        if has_letter(word) and not any(separator in word for separator in _SEPARATORS):
            marks += word != line
            return "\n" + word
        if line:
            skipped.append(line)
        return ""

    # Only lines with a sign, or with something other than a letter first, need a closer look.
    signs = re.escape(_SEPARATORS + _MARKS)
    text = re.sub(rf"\n(?:[!-@\[-`{{-~]|[^\n{signs}]*+[{signs}]).*", mend, "\n" + text)[1:]
    if marks:
        remarks.append(f"dropped the mark after {counted(marks, 'word')}")
    if skipped:
        example = ("such as " if len(skipped) > 1 else "") + quoted(skipped[0])
        remarks.append(
            f"skipped {counted(len(skipped), 'line')} of other than one word ({example})"
        )
    return text
