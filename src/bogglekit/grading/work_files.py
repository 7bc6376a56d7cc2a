"""Says what a student's file is: source code, a part of their work, or text with a program."""

import html
import re
from collections.abc import Iterable
from functools import partial
from io import BytesIO

from bogglekit.grading.archives import File, is_archive, is_other_archive, split_extension
from bogglekit.grading.sources import HEADERS, SUFFIXES

_SOURCES = *SUFFIXES, ".c"  # C is not built, and still counts as work
_NOTES = ".txt", ".md", ".csv", ".tsv", ".xls", ".xlsx", ".html", ".toml", ".json", ".log"
_DOCUMENTS = ".pdf", ".doc", ".docx", *_NOTES
_USUAL_WORDS = (
    "main|lab|hw|boggle|score|solver?|solution|board|grid|game|trie|node|lexicon|dictionary|words?"
    "|search|helpers?|utils?|tests?|readme|makefile|cmakelists|report|notes|output|src|include"
)

_LINE_ENDS = r"(?i)<(?:br\b|/(?:p|div|pre|li|tr|h\d)\b)[^<>]*>(?:\r?\n)?"
# A file's name for each language, and what only a program in that language would have.
_LANGUAGES = {
    "main.cpp": r'(?m)^[ \t]*#[ \t]*include[ \t]*[<"]|\bint[ \t]+(?:main|scoreBoard)[ \t]*\(',
    "Main.java": r"\bvoid[ \t]+main[ \t]*\(",
    "main.py": r"(?m)^(?:def +\w+ *\(|import +[\w.]+ *(?:$|[,;#]|as )|from +[\w.]+ +import )",
}


def is_source(name: str) -> bool:
    return name.lower().endswith(_SOURCES)


def is_notes(name: str) -> bool:
    """Return whether a file is such as a teacher's roster, notes or settings."""
    return name.lower().endswith(_NOTES)


def is_document(name: str) -> bool:
    return name.lower().endswith(_DOCUMENTS)


def could_be_work(name: str) -> bool:
    """Return whether a file is source code, or an archive that may hold some."""
    return is_source(name) or is_archive(name) or is_other_archive(name)


def unusual_stems(names: Iterable[str]) -> set[str]:
    """Return the stems that could be students' names, as `ann` could and `lab3` could not."""
    stems = {split_extension(n)[0].lower() for n in names if not n.lower().endswith(HEADERS)}
    usual = rf"(?:{_USUAL_WORDS})(?:{_USUAL_WORDS}|[\W\d_])*+"
    return {stem for stem in stems if not re.fullmatch(usual, stem)}


def text_of_page(page: str) -> str:
    """Return the text of some HTML, less the heading that Canvas puts above it.

    `html.parser` takes quadratic time on broken tags in some Pythons.
    """
    if page.lstrip().lower().startswith(("<!doctype", "<html")):
        page = page.split("</head>", 1)[-1]
        if re.match(r"\s*<body>\s*<h1>", page):
            page = page.split("</h1>", 1)[-1]
    text = re.sub(r"<[^<>]*>", "", re.sub(_LINE_ENDS, "\n", page))
    text = re.sub(r"&#(?=\d{10})", "&amp;#", text)  # `unescape` fails on a vast number
    return html.unescape(text)


def program_in(text: str) -> File | None:
    """Return the text as a source file, or None if it is not code."""
    code = text.replace("\xa0", " ").replace("\r\n", "\n").strip() + "\n"
    for name, pattern in _LANGUAGES.items():
        if re.search(pattern, code):
            return File((name,), partial(BytesIO, code.encode()))
    return None
