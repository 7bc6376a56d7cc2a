"""BOARD: `-` for standard input, or a file that exists, or else the board itself."""

import argparse
import os
import re

from bogglekit.board import Board
from bogglekit.reading.files import Source

_USUAL_SUFFIXES = (".txt", ".csv", ".tsv", ".dat", ".json", ".gz", ".board")


def add(parser: argparse.ArgumentParser, *, optional: bool = False) -> None:
    parser.add_argument(
        "board",
        metavar="BOARD",
        nargs="?" if optional else None,
        help="a file, - for standard input, or the board itself, such as rbo/oit/roh",
    )


def files(argument: str) -> list[Source]:
    """The file that the argument names, if it names one."""
    if argument == "-":
        return [Source.stdin()]
    if os.path.exists(argument) or _is_file_name(argument):
        return [Source.file(os.path.expanduser(argument))]
    return []


def read(argument: str, args: argparse.Namespace, *, wildcards: bool = False) -> Board:
    for source in files(argument):
        return Board.load(
            source, wildcards=wildcards, language=args.language, encoding=args.encoding
        )
    return Board.parse(argument, wildcards=wildcards)


def _is_file_name(argument: str) -> bool:
    """A missing board.txt must be an error, and not a 3x3 board with a hole."""
    parts = argument.replace(os.sep, "/").split("/")
    if argument.startswith(("/", "~")) or (len(parts) > 1 and os.path.isdir(parts[0])):
        return True
    if argument.lower().endswith(_USUAL_SUFFIXES):
        return True
    has_equal_rows = len(parts) > 1 and len(set(map(len, parts))) == 1
    return not has_equal_rows and re.search(r"\w\.[A-Za-z]\w{1,4}$", argument) is not None
