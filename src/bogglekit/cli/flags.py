"""The flags that commands share, and the values that they stand for.

A flag means the same wherever it appears, so each is defined once, here.
"""

import argparse
from collections.abc import Iterator
from typing import Any

from bogglekit import data
from bogglekit.cli.input_warnings import warn_about_accents
from bogglekit.cli.parsing import Parser, positive, seconds, whole
from bogglekit.formats.files import Source
from bogglekit.formats.settings import locate
from bogglekit.formats.text import TextReader
from bogglekit.formats.word_lists import affix_file
from bogglekit.language import Language
from bogglekit.lexicon import DEFAULT, Lexicon
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.support.messages import listed
from bogglekit.support.notes import note


def _flag(*aliases: str, **options: Any) -> tuple[tuple[str, ...], dict[str, Any]]:
    return aliases, options


def _named(kind: str, *others: str, default: str | None = None) -> str:
    names = (name + " (the default)" * (name == default) for name in data.names(kind))
    return listed([*names, *others], "or")


SHARED = {
    "--dictionary": _flag(
        "-d",
        metavar="FILE|NAME",
        default=DEFAULT,
        help=f"the word list: {_named('words', 'a file', default=DEFAULT)}",
    ),
    "--rules": _flag(
        "-r",
        metavar="NAME|FILE",
        default=DEFAULT_RULES,
        help=f"the rules: {_named('rules', 'a TOML file', default=DEFAULT_RULES)}",
    ),
    "--min-length": _flag(metavar="N", type=positive, help="the fewest letters in a word"),
    "--wildcard": _flag(action="store_true", help="let ? stand for any one letter"),
    "--bonuses": _flag(
        metavar="GRID|FILE", help="the board's bonus tiles, such as 2T3-/---D/2--3/TT--, for ruzzle"
    ),
    "--language": _flag(metavar="CODE", help=f"compare letters as in {_named('languages')}"),
    "--encoding": _flag(metavar="NAME", help="how to read files that are not UTF-8"),
    "--dice": _flag(
        metavar="NAME|FILE|any",
        help=_named("dice", "a TOML file", "any letters")
        + " (default: any for make and prove, and else the usual for the language and the size)",
    ),
    "--size": _flag(metavar="N|RxC", help="of the board (default: 4x4, or that of the dice)"),
    "--objective": _flag(
        metavar="score|words",
        choices=("score", "words"),
        default="score",
        help="what to make large (default: score)",
    ),
    "--seed": _flag(metavar="N", type=whole, help="makes chance repeat itself"),
    "--scheduler": _flag(metavar="ADDRESS", help="share the work on this Dask cluster"),
    "--checkpoint": _flag(metavar="FILE", help="save finished work here, and resume from it"),
    "--threads": _flag(metavar="N", type=positive, help="how many to use (default: one a core)"),
    "--time-limit": _flag(metavar="SECONDS", type=seconds, help="stop after this long"),
    "--output": _flag("-o", metavar="FILE", help="write the results to a file"),
    "--json": _flag(action="store_true", help="give the results as JSON"),
}

WORDS = ("--dictionary", "--rules", "--min-length", "--language", "--encoding")
SPECIALS = ("--wildcard", "--bonuses")
DICE = ("--dice", "--size")
JOBS = ("--scheduler", "--checkpoint")
EFFORT = ("--threads", "--time-limit")
RESULTS = ("--output", "--json")


def add(parser: Parser, *names: str) -> None:
    for name in names:
        aliases, options = SHARED[name]
        parser.add_argument(*aliases, name, shared=True, **options)


def warn_about_flags(args: argparse.Namespace) -> None:
    """Says if a flag probably does less than was meant."""
    given = vars(args)
    if str(given.get("output")).lower().endswith(".json") and given.get("json") is False:
        note(f"{args.output} will hold text, since there is no --json")
    is_4x4 = "size" in given and not any(map(given.get, ("size", "dice", "board", "language")))
    if is_4x4 and given.get("rules") in data.names("dice") and args.rules != DEFAULT_RULES:
        note(f"the rules do not set the size, which is 4x4: --dice {args.rules} does")


def lexicon(args: argparse.Namespace) -> Lexicon:
    loaded = Lexicon.load(args.dictionary, args.language, encoding=args.encoding)
    warn_about_accents(loaded)
    return loaded


def rules(args: argparse.Namespace) -> Rules:
    chosen = Rules.load(args.rules)
    if args.min_length is not None:
        chosen = chosen.replace(min_length=args.min_length)
    return chosen.replace(wildcards=True) if getattr(args, "wildcard", False) else chosen


def text_reader(args: argparse.Namespace) -> TextReader:
    return TextReader(args.encoding, Language.of(args.language).code_page)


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
