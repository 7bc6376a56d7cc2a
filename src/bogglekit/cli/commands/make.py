"""Make boards that meet your requirements, and puzzle sheets.

With -o sheet.pdf or -o sheet.svg, it writes one puzzle on each page and then
the answers. The tiles can be any letters, unless you give --dice. It gives up
after ten seconds, unless you give --time-limit. No offensive word can be
traced on a board, unless you give --no-family-safe.
"""

import argparse
from typing import TextIO

from bogglekit.cli import alarm, flags, word_list
from bogglekit.cli.file_arguments import as_word_file
from bogglekit.cli.output import check_picture, is_picture, open_output, write_json
from bogglekit.cli.parsing import Parser, positive, whole
from bogglekit.cli.running import SUCCESS
from bogglekit.errors import BoggleError
from bogglekit.formats.spelling_lists import read_spelling_list
from bogglekit.formats.whitespace import normalize
from bogglekit.puzzles.making import DEFAULT_SECONDS, Made, make
from bogglekit.puzzles.sheets.pages import DEFAULT_TITLE, KEYS, PAPERS, save_sheets
from bogglekit.puzzles.sheets.puzzle import CLUE_KINDS
from bogglekit.support import limits
from bogglekit.support.messages import counted, listed, printable
from bogglekit.support.notes import note

EXAMPLES = """\
  boggle make --include winter --include snow --min-words 60
  boggle make -n 30 -d common --every-tile -o sheet.pdf
  boggle make --include week.txt --spread -o week.pdf"""

_SHEET_FLAGS = "paper", "title", "clues", "key", "lower_case"


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add(
        "-n",
        metavar="N",
        type=positive,
        default=1,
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
        help="words that every board must have, separated by commas or in a file, each with any "
        "clue after a dash or a colon; may be repeated",
    )
    add(
        "--unlisted",
        action="store_true",
        help="give no note about words of --include that look misspelt",
    )
    add("--spread", action="store_true", help="share the words of --include among the boards")
    add("--every-tile", action="store_true", help="require every tile to be part of some word")
    add(
        "--clues",
        metavar="words|meanings|blanks",
        choices=CLUE_KINDS,
        help="what a puzzle's page shows of the words of --include (default: meanings)",
    )
    add(
        "--key",
        metavar="hidden|all|none",
        choices=KEYS,
        help="what the answers list: the words of --include, every word, or nothing "
        "(default: hidden if there are such words, and otherwise all)",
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
    include: dict[str, str] = {}
    for argument in args.include or ():
        include |= _entries(argument, args)
    inputs = list(flags.input_files(args))
    if is_picture(args.output):
        if not include and (args.clues or args.key == "hidden"):
            flag = "--clues" if args.clues else "--key hidden"
            raise BoggleError(f"{flag} is for the words of --include, and there are none")
        check_picture(args, inputs)
        made = _make(args, include)
        save_sheets(
            made.solutions,
            args.output,
            paper=args.paper or "a4",
            title=DEFAULT_TITLE if args.title is None else args.title,
            hidden=made.hidden,
            clues=args.clues,
            own_clues=made.own_clues,
            key=args.key,
            lower_case=args.lower_case,
            family_safe=flags.is_family_safe(args),
        )
        puzzles = counted(len(made.solutions), "puzzle")
        answers = "" if args.key == "none" else " and the answers"
        note(f"{args.output} has {puzzles}{answers} (--seed {made.seed})")
    elif sheet_flag := next((name for name in _SHEET_FLAGS if getattr(args, name)), None):
        flag = sheet_flag.replace("_", "-")
        raise BoggleError(f"--{flag} is for sheets: add -o sheet.pdf or -o sheet.svg")
    else:
        with open_output(args.output, inputs) as output:
            _write(_make(args, include), output, as_json=args.json)
    return SUCCESS


def _entries(argument: str, args: argparse.Namespace) -> dict[str, str]:
    """Return the words of one --include with their clues. It reads the same typed or in a file."""
    if file := as_word_file(argument):
        name, text = file.name, flags.text_reader(args).read(file, limits.ANSWER_BYTES, "a list")
    else:
        name, text = "--include", normalize(argument)
    entries = read_spelling_list(text, name)
    if not entries and (file or text.strip()):
        raise BoggleError(f"{name} has no words to include")
    return entries


def _make(args: argparse.Namespace, include: dict[str, str]) -> Made:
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
        family_safe=flags.is_family_safe(args),
        seed=args.seed,
        time_limit=alarm.left_for_search(args.time_limit) or DEFAULT_SECONDS,
    )


def _write(made: Made, output: TextIO, *, as_json: bool) -> None:
    """Write a board on each line. Totals are left out of a pipe, so that commands can read it."""
    alarm.stop()
    if as_json:
        from bogglekit.puzzles.documents import puzzles_document

        write_json(output, puzzles_document(made))
        return
    is_spread = len(set(made.hidden)) > 1
    for solution, hidden in zip(made.solutions, made.hidden, strict=True):
        words = printable(f", with {listed(list(hidden))}") if is_spread else ""
        summary = f"  {solution.summary}{words}" if output.isatty() else ""
        output.write(f"{solution.board.line()}{summary}\n")
