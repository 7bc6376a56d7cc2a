"""The flags that commands share, and functions that load the values that they name.

A flag means the same wherever it appears, so each is defined once, here.
"""

import argparse
import os
from collections.abc import Iterator
from typing import Any

from bogglekit import data
from bogglekit.cli import alarm
from bogglekit.cli.file_arguments import source
from bogglekit.cli.parsing import Parser, Store, positive, seconds, whole
from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source
from bogglekit.formats.settings import locate
from bogglekit.formats.text import TextReader
from bogglekit.formats.word_lists import affix_file
from bogglekit.language import Language
from bogglekit.lexicon import DEFAULT
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.support.messages import listed
from bogglekit.support.notes import note


def _flag(*aliases: str, **options: Any) -> tuple[tuple[str, ...], dict[str, Any]]:
    return aliases, options


def _built_in_names(kind: str, *others: str, default: str | None = None) -> str:
    """Return the built-in names of a kind and any other choices, as "a, b or c"."""
    names = (f"{name} (the default)" if name == default else name for name in data.names(kind))
    return listed([*names, *others], "or")


class _OneList(Store):
    """Stores the word list, and refuses a second."""

    def __call__(
        self, parser: argparse.ArgumentParser, args: argparse.Namespace, value: Any, _: Any = None
    ) -> None:
        if args.dictionary is not None:
            parser.error("-d takes one word list: to add the words of another, use --add FILE")
        super().__call__(parser, args, value)


SHARED = {
    "--dictionary": _flag(
        "-d",
        metavar="NAME|FILE",
        action=_OneList,
        help=f"the word list: {_built_in_names('words', 'a file')} "
        f"(default: {DEFAULT}, or that of --language)",
    ),
    "--add": _flag(
        metavar="WORDS|FILE",
        action="append",
        help="words to add to the list, separated by commas or in a file; may be repeated",
    ),
    "--exclude": _flag(
        metavar="WORDS|FILE", action="append", help="words to leave out of the list, given likewise"
    ),
    "--no-names": _flag(
        action="store_true", help="leave out names: the words that the list has only with capitals"
    ),
    "--family-safe": _flag(
        action=argparse.BooleanOptionalAction,
        help="by default, no offensive word is shown unless it was typed or asked for; "
        "--no-family-safe turns that off",
    ),
    "--rules": _flag(
        "-r",
        metavar="NAME|FILE",
        default=DEFAULT_RULES,
        help=f"the rules: {_built_in_names('rules', 'a TOML file', default=DEFAULT_RULES)}",
    ),
    "--min-length": _flag(
        metavar="N", type=positive, help="minimum letters in a word (default: as the rules say)"
    ),
    "--wildcard": _flag(action="store_true", help="let a ? tile stand for any one letter"),
    "--bonuses": _flag(
        metavar="GRID|FILE",
        help="the board's bonus tiles for -r ruzzle, such as 2T3-/---D/2--3/TT--",
    ),
    "--language": _flag(
        metavar="CODE",
        help=f"the language, which decides how accents and capitals are matched: "
        f"{_built_in_names('languages')}",
    ),
    "--encoding": _flag(
        metavar="NAME", help="the encoding of files that are not UTF-8, such as cp1252"
    ),
    "--dice": _flag(
        metavar="NAME|FILE|any",
        help=f"the dice: {_built_in_names('dice', 'a file')}; any allows any letters "
        "(default: the usual dice for the language and size, but any for make and prove)",
    ),
    "--size": _flag(
        metavar="N|RxC",
        help="the board's size, such as 5 or 3x4 (default: that of the dice, or 4x4)",
    ),
    "--objective": _flag(
        metavar="score|words",
        choices=("score", "words"),
        default="score",
        help="rank boards by score or by number of words (default: score)",
    ),
    "--seed": _flag(
        metavar="N", type=whole, help="random seed; the same seed gives the same result"
    ),
    "--scheduler": _flag(metavar="ADDRESS", help="run on the Dask cluster with this scheduler"),
    "--checkpoint": _flag(metavar="FILE", help="save progress in this file, and resume from it"),
    "--threads": _flag(
        metavar="N", type=positive, help="number of threads (default: one for each core)"
    ),
    "--time-limit": _flag(metavar="SECONDS", type=seconds, help="stop after this many seconds"),
    "--output": _flag("-o", metavar="FILE", help="write the results to a file"),
    "--json": _flag(action="store_true", help="write the results as JSON"),
}

# Flags that commands add together.
WORDS_AND_RULES = (
    "--dictionary",
    "--add",
    "--exclude",
    "--no-names",
    "--rules",
    "--min-length",
    "--language",
    "--encoding",
)
SPECIAL_TILES = ("--wildcard", "--bonuses")
DICE = ("--dice", "--size")
JOBS = ("--scheduler", "--checkpoint")
THREADS_AND_TIME = ("--threads", "--time-limit")
OUTPUT = ("--output", "--json")


def add(parser: Parser, *names: str) -> None:
    for name in names:
        aliases, options = SHARED[name]
        parser.add_argument(*aliases, name, shared=True, **options)


def warn_about_flags(args: argparse.Namespace) -> None:
    """Warn if a flag probably does less than the user expects."""
    given = vars(args)
    if str(given.get("output")).lower().endswith(".json") and given.get("json") is False:
        note(f"{args.output} will hold text, since there is no --json")
    # Some rules share their name with a set of dice, so `-r big` looks as if it gave a big board.
    sets_size = any(given.get(name) for name in ("size", "dice", "board", "language"))
    is_4x4 = "size" in given and not sets_size
    if is_4x4 and given.get("rules") in data.names("dice") and args.rules != DEFAULT_RULES:
        note(f"the rules do not set the size, which is 4x4: --dice {args.rules} does")


def load_rules(args: argparse.Namespace) -> Rules:
    chosen = Rules.load(args.rules)
    if args.min_length is not None:
        chosen = chosen.replace(min_length=args.min_length)
    return chosen.replace(wildcards=True) if getattr(args, "wildcard", False) else chosen


def is_family_safe(args: argparse.Namespace) -> bool:
    """Return whether what we choose to show must suit a primary school, as it must by default."""
    return args.family_safe is not False


def text_reader(args: argparse.Namespace) -> TextReader:
    return TextReader(args.encoding, Language.of(args.language).code_page)


def job_options(args: argparse.Namespace) -> dict[str, Any]:
    """Return the keyword arguments that `survey`, `best` and `prove` all take.

    Call it once the files are read.
    """
    names = "dice", "size", "seed", "threads", "scheduler", "checkpoint"
    time_limit = alarm.left_for_search(args.time_limit)
    return {name: getattr(args, name) for name in names} | {"time_limit": time_limit}


def command_seconds(command: str, args: argparse.Namespace) -> float | None:
    """Return --time-limit if it is for the whole command, and not for a part of it."""
    is_for_part = command == "play" or (command == "grade" and args.answer is None)
    return None if is_for_part else getattr(args, "time_limit", None)


def input_files(args: argparse.Namespace) -> Iterator[Source]:
    """Yield the files that the flags name, which an output must not overwrite."""
    if getattr(args, "dictionary", None) is not None:
        words = locate("words", args.dictionary)
        yield words
        if affixes := affix_file(words):
            yield affixes
    for flag in ("add", "exclude", "include"):
        # A file with a word's name is not read, but it was probably meant to be.
        yield from (
            source(each)
            for each in getattr(args, flag, None) or ()
            if os.path.isfile(os.path.expanduser(each))
        )
    if hasattr(args, "rules"):
        yield locate("rules", args.rules)
    if getattr(args, "dice", None) not in (None, "any"):
        yield locate("dice", args.dice)
    if getattr(args, "checkpoint", None) is not None:
        yield Source.file(args.checkpoint)


def fill_in(args: argparse.Namespace) -> None:
    """Take the list, rules and language from the environment, unless flags give them.

    A bundled list brings its language too. `args.implied` gets the names of the flags so set.
    """
    args.implied = set()
    for name in ("dictionary", "rules", "language"):
        if name in args and name not in args.given and (value := _from_environment(name)):
            setattr(args, name, value)
            args.implied.add(name)
    if "language" in args and "language" not in args.given:
        # `roll` takes no list, but its dice should suit the one that `solve` will use.
        words = getattr(args, "dictionary", os.environ.get("BOGGLEKIT_DICTIONARY"))
        if code := data.LIST_LANGUAGES.get(words or ""):
            args.language = code
            args.implied.add("language")


def _from_environment(name: str) -> str | None:
    """Return the variable's value, if it has one. A bad value's error names the variable."""
    variable = f"BOGGLEKIT_{name.upper()}"
    if not (value := os.path.expanduser(os.environ.get(variable, "").strip())):
        return None
    try:
        if name == "dictionary":
            with locate("words", value).open():
                pass
        elif name == "rules":
            Rules.load(value)
        else:
            Language.of(value)
    except BoggleError as error:
        raise BoggleError(f"{variable}: {error}") from None
    return value
