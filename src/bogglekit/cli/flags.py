"""The flags that commands share, and the values that they stand for.

A flag means the same wherever it appears, so each is defined once, here.
"""

import argparse
import math
import os
import re
import sys
from collections.abc import Iterator
from typing import Any, NoReturn

from bogglekit import limits
from bogglekit.doubts import doubt_lexicon
from bogglekit.errors import printable, quoted
from bogglekit.lexicon import DEFAULT, Lexicon
from bogglekit.reading.files import Source
from bogglekit.reading.settings import locate
from bogglekit.reading.word_lists import affix_file
from bogglekit.rules import DEFAULT_RULES, Rules


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        # Left to find the width, argparse imports shutil and three compressors for every command.
        try:
            width = os.get_terminal_size().columns or 80
        except (OSError, ValueError):
            width = 80
        super().__init__(prog, max_help_position=30, width=min(width, 100) - 2)


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would break when a later flag shares its start.
        super().__init__(formatter_class=_Formatter, allow_abbrev=False, **options)

    def _parse_optional(self, arg_string: str) -> Any:
        """A grid may start with a dash, for a hole or a cell with no bonus, and is no flag."""
        rows = arg_string.split("/")
        is_grid = len(rows) > 1 and (rows[0].startswith("---") or len(set(map(len, rows))) == 1)
        if (is_grid and "=" not in arg_string) or re.fullmatch("[-DTLW23/]{4,}", arg_string):
            return None
        return super()._parse_optional(arg_string)

    def error(self, message: str) -> NoReturn:
        program = self.prog.split()[0]
        print(f"{program}: {printable(message)} (see `{self.prog} --help`)", file=sys.stderr)
        sys.exit(2)


def positive(text: str) -> int:
    if not text.isdecimal() or whole(text) == 0:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number above 0")
    return int(text)


def whole(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number")
    if len(text) > 30:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is too large")
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")
    return seconds


def _flag(*aliases: str, **options: Any) -> tuple[tuple[str, ...], dict[str, Any]]:
    return aliases, options


_FLAGS = {
    "--dictionary": _flag(
        "-d",
        metavar="FILE|NAME",
        default=DEFAULT,
        help="a word list, or common, english (the default) or huge",
    ),
    "--rules": _flag(
        "-r",
        metavar="NAME|FILE",
        default=DEFAULT_RULES,
        help="course (the default), classic, big, super-big, word-hunt, ruzzle, or a TOML file",
    ),
    "--min-length": _flag(metavar="N", type=positive, help="the fewest letters in a word"),
    "--wildcard": _flag(action="store_true", help="let ? stand for any one letter"),
    "--bonuses": _flag(
        metavar="GRID|FILE", help="the board's bonus tiles, such as 2T3-/---D/2--3/TT--, for ruzzle"
    ),
    "--language": _flag(
        metavar="CODE", help="compare letters as fr, de, es, it, nl, tr, el or he do"
    ),
    "--encoding": _flag(metavar="NAME", help="how to read files that are not UTF-8"),
    "--dice": _flag(
        metavar="NAME|FILE|any",
        help="standard, course, 1976, big, big-deluxe, big-2012, super-big, fr, de, it, es, a TOML "
        "file, or any letters (default: the language's, or the usual for the size)",
    ),
    "--size": _flag(metavar="N|RxC", help="of the board (default: 4x4, or that of the dice)"),
    "--objective": _flag(choices=("score", "words"), default="score", help="what to make large"),
    "--seed": _flag(metavar="N", type=whole, help="makes chance repeat itself"),
    "--scheduler": _flag(metavar="ADDRESS", help="share the work on this Dask cluster"),
    "--checkpoint": _flag(metavar="FILE", help="save finished work here, and resume from it"),
    "--threads": _flag(metavar="N", type=positive, help="how many to use (default: one a core)"),
    "--time-limit": _flag(metavar="SECONDS", type=_seconds, help="stop after this long"),
    "--output": _flag("-o", metavar="FILE", help="write the results to a file"),
    "--json": _flag(action="store_true", help="give the results as JSON"),
}

WORDS = ("--dictionary", "--rules", "--min-length", "--language", "--encoding")
SPECIALS = ("--wildcard", "--bonuses")
DICE = ("--dice", "--size")
JOBS = ("--scheduler", "--checkpoint")
EFFORT = ("--threads", "--time-limit")
RESULTS = ("--output", "--json")


def add(parser: argparse.ArgumentParser, *names: str) -> None:
    for name in names:
        aliases, options = _FLAGS[name]
        parser.add_argument(*aliases, name, **options)


def lexicon(args: argparse.Namespace) -> Lexicon:
    loaded = Lexicon.load(args.dictionary, args.language, encoding=args.encoding)
    doubt_lexicon(loaded)
    return loaded


def rules(args: argparse.Namespace) -> Rules:
    chosen = Rules.load(args.rules)
    if args.min_length is not None:
        chosen = chosen.replace(min_length=args.min_length)
    return chosen.replace(wildcards=True) if getattr(args, "wildcard", False) else chosen


def threads(args: argparse.Namespace) -> int:
    asked: int | None = getattr(args, "threads", None)
    return asked or limits.cores()


def job_options(args: argparse.Namespace) -> dict[str, Any]:
    """The keywords that every search on the job runner takes."""
    names = "dice", "size", "seed", "time_limit", "threads", "scheduler", "checkpoint"
    return {name: getattr(args, name) for name in names}


def named_files(args: argparse.Namespace) -> Iterator[Source]:
    """The inputs that flags name, which an output must not replace."""
    if hasattr(args, "dictionary"):
        yield (words := locate("words", args.dictionary))
        if affixes := affix_file(words):
            yield affixes
    if hasattr(args, "rules"):
        yield locate("rules", args.rules)
    if getattr(args, "dice", None) not in (None, "any"):
        yield locate("dice", args.dice)
    if getattr(args, "checkpoint", None) is not None:
        yield Source.file(args.checkpoint)
