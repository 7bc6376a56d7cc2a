"""Tells whether an argument names a file, or is itself the board or the words."""

import os
import re

from bogglekit.formats.files import PICTURE_SUFFIXES, Source
from bogglekit.support.messages import quoted
from bogglekit.support.notes import note

_FILE_SUFFIXES = (
    ".txt",
    ".csv",
    ".tsv",
    ".dat",
    ".json",
    ".gz",
    ".board",
    ".xlsx",
    *PICTURE_SUFFIXES,
)


def source(argument: str) -> Source:
    """Return standard input for `-`, and otherwise the file at this path."""
    return Source.stdin() if argument == "-" else Source.file(os.path.expanduser(argument))


def with_patterns_expanded(arguments: list[str]) -> list[str]:
    """Return the files that each pattern such as `*.txt` matches, as no shell on Windows does."""
    if os.name != "nt":
        return arguments
    from glob import glob

    matches = (sorted(glob(each.replace("[", "[[]"))) or [each] for each in arguments)
    return [path for paths in matches for path in paths]


def as_file(argument: str) -> Source | None:
    """Return the file that the argument names, or None if the argument is the text itself."""
    is_file = argument == "-" or os.path.exists(argument) or _looks_like_file_name(argument)
    return source(argument) if is_file else None


def as_word_file(argument: str) -> Source | None:
    """Return the file that a WORDS|FILE argument names, or None if it is the words themselves.

    A file's name needs a dot or a slash, so that a word is never taken for a file. A word that
    is also the name of a file gets a note.
    """
    if re.search(r"[./\\]", argument):
        return as_file(argument)
    if os.path.isfile(argument):
        note(f"{quoted(argument)} was taken as a word; ./{argument} is the file")
    return None


def _looks_like_file_name(argument: str) -> bool:
    """Return whether the argument is meant as a file, even if none exists.

    A missing board.txt must be an error, and not a 3x3 board with a hole.
    """
    parts = argument.replace(os.sep, "/").split("/")
    is_row_of_holes = parts[0].startswith("...")  # which Windows would take for this folder
    is_in_a_folder = len(parts) > 1 and not is_row_of_holes and os.path.isdir(parts[0])
    if argument.startswith(("/", "~")) or is_in_a_folder:
        return True
    if argument.lower().endswith(_FILE_SUFFIXES):
        return True
    has_equal_rows = len(parts) > 1 and len(set(map(len, parts))) == 1
    return not has_equal_rows and re.search(r"\w\.[A-Za-z]\w{1,4}$", argument) is not None
