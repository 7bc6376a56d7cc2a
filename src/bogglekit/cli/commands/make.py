"""Make boards that meet your requirements, and puzzle sheets.

With -o sheet.pdf or -o sheet.svg, it writes one puzzle on each page and then
the answers. The tiles can be any letters, unless you give --dice. It gives up
after ten seconds, unless you give --time-limit. With --family-safe, no
offensive word can be traced at all.
"""

import argparse
from typing import TextIO

from bogglekit.cli import alarm, flags, word_list
from bogglekit.cli.file_arguments import as_word_file, warn_if_also_a_file
from bogglekit.cli.output import check_picture, is_picture, open_output
from bogglekit.cli.parsing import Given, Parser, positive, whole
from bogglekit.cli.running import SUCCESS
from bogglekit.errors import BoggleError
from bogglekit.formats.typed_words import read_typed_words
from bogglekit.formats.whitespace import normalize
from bogglekit.puzzles.making import DEFAULT_SECONDS, Made, make
from bogglekit.render.picture_files import save_sheets
from bogglekit.render.puzzles import puzzles_document
from bogglekit.render.sheets import clues
from bogglekit.render.sheets.pages import DEFAULT_TITLE, PAPERS
from bogglekit.render.solver import json_line
from bogglekit.support import limits
from bogglekit.support.messages import counted, listed, printable
from bogglekit.support.notes import note

EXAMPLES = """\
  boggle make --include winter --include snow --min-words 60
  boggle make -n 30 -d common --every-tile --family-safe -o sheet.pdf
  boggle make --include week.txt --spread --clues meanings -o week.pdf"""

_SHEET_FLAGS = "paper", "title", "clues", "lower_case"


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add(
        "-n",
        metavar="N",
        type=positive,
        default=1,
        action=Given,
        help="number of boards (default: 1, or as many as --spread needs)",
    )
    add(
        "--min-words", metavar="N", type=whole, default=0, help="minimum number of words on a board"
    )
    add("--max-words", metavar="N", type=whole, help="maximum number of words on a board")
    add(
        "--include",
        metavar="WORDS|FILE",
        action="append",
        help="words that every board must have, separated by commas or in a file; may be repeated",
    )
    add(
        "--unlisted",
        action="store_true",
        help="let --include name words that are not in the word list",
    )
    add("--spread", action="store_true", help="share the words of --include among the boards")
    add("--every-tile", action="store_true", help="require every tile to be part of some word")
    add(
        "--clues",
        metavar="words|meanings|blanks",
        choices=clues.KINDS,
        help="what a puzzle's page shows of the words of --include",
    )
    add("--lower-case", action="store_true", help="print the tiles in lower case")
    add(
        "--paper",
        metavar="a4|letter",
        choices=PAPERS,
        help="paper size of the sheets (default: a4)",
    )
    add("--title", metavar="TEXT", help=f"title of the sheets (default: {DEFAULT_TITLE})")
    flags.add(
        parser,
        "--family-safe",
        *flags.WORDS_AND_RULES,
        *flags.DICE,
        "--seed",
        "--time-limit",
        *flags.OUTPUT,
    )


def run(args: argparse.Namespace) -> int:
    include = [entry for argument in args.include or () for entry in _entries(argument, args)]
    inputs = list(flags.input_files(args))
    if is_picture(args.output):
        if args.clues and not include:
            raise BoggleError("--clues is for the words of --include, and there are none")
        check_picture(args, inputs)
        made = _make(args, include)
        save_sheets(
            made.solutions,
            args.output,
            paper=args.paper or "a4",
            title=DEFAULT_TITLE if args.title is None else args.title,
            hidden=made.hidden,
            clues=args.clues,
            lower_case=args.lower_case,
        )
        puzzles = counted(len(made.solutions), "puzzle")
        note(f"{args.output} has {puzzles} and the answers (--seed {made.seed})")
    elif flag := next((name for name in _SHEET_FLAGS if getattr(args, name)), None):
        flag = flag.replace("_", "-")
        raise BoggleError(f"--{flag} is for sheets: add -o sheet.pdf or -o sheet.svg")
    else:
        with open_output(args.output, inputs) as output:
            _write(_make(args, include), output, as_json=args.json)
    return SUCCESS


def _entries(argument: str, args: argparse.Namespace) -> list[str]:
    """Return the words and phrases of one --include, which reads the same typed or in a file."""
    if file := as_word_file(argument):
        name, text = file.name, flags.text_reader(args).read(file, limits.ANSWER_BYTES, "a list")
    else:
        warn_if_also_a_file(argument)
        name, text = "--include", normalize(argument).replace(",", "\n")
    entries = read_typed_words(text, name, phrases=True)
    if not entries and (file or text.strip()):
        raise BoggleError(f"{name} has no words to include")
    return entries


def _make(args: argparse.Namespace, include: list[str]) -> Made:
    return make(
        None if args.spread and "n" not in args.given else args.n,
        word_list.load_lexicon(args),
        rules=flags.load_rules(args),
        dice=args.dice,
        size=args.size,
        min_words=args.min_words,
        max_words=args.max_words,
        include=include,
        unlisted=args.unlisted,
        spread=args.spread,
        every_tile=args.every_tile,
        family_safe=args.family_safe,
        seed=args.seed,
        time_limit=alarm.left_for_search(args.time_limit) or DEFAULT_SECONDS,
    )


def _write(made: Made, output: TextIO, *, as_json: bool) -> None:
    """Write a board on each line. Totals are left out of a pipe, so that commands can read it."""
    alarm.stop()
    if as_json:
        output.write(json_line(puzzles_document(made)))
        return
    is_spread = len(set(made.hidden)) > 1
    for solution, hidden in zip(made.solutions, made.hidden, strict=True):
        words = printable(f", with {listed(list(hidden))}") if is_spread else ""
        summary = f"  {solution.summary}{words}" if output.isatty() else ""
        output.write(f"{solution.board.line()}{summary}\n")
