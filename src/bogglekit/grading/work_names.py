"""Says what a file's name suggests: source code, or a part of one student's work."""

import re
from collections.abc import Iterable

from bogglekit.grading.archives import is_archive, is_other_archive, split_extension

_HEADERS = ".h", ".hpp", ".hh"
_SOURCES = ".cpp", ".cc", ".cxx", ".c++", ".cp", ".c", ".java", ".py", *_HEADERS
_NOTES = ".txt", ".md", ".csv", ".tsv", ".xls", ".xlsx", ".html", ".toml", ".json", ".log"
_DOCUMENTS = ".pdf", ".doc", ".docx", *_NOTES
_USUAL_WORDS = (
    "main|lab|hw|boggle|score|solver?|solution|board|grid|game|trie|node|lexicon|dictionary|words?"
    "|search|helpers?|utils?|tests?|readme|makefile|cmakelists|report|notes|output|src|include"
)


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
    stems = {split_extension(n)[0].lower() for n in names if not n.lower().endswith(_HEADERS)}
    usual = rf"(?:{_USUAL_WORDS})(?:{_USUAL_WORDS}|[\W\d_])*+"
    return {stem for stem in stems if not re.fullmatch(usual, stem)}
