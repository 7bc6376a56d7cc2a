"""Make boards to order, and puzzle sheets.

With -o sheet.pdf or sheet.svg it writes a puzzle on each page, and then the answers. The tiles are
any letters unless --dice names some. It gives up after ten seconds, or --time-limit.
"""

import argparse
import re
from typing import TextIO

from bogglekit.cli import board_argument, flags
from bogglekit.cli.output import check_picture, is_picture, open_output
from bogglekit.cli.parsing import Parser, positive, whole
from bogglekit.cli.running import SUCCESS
from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source
from bogglekit.formats.typed_words import read_typed_words
from bogglekit.puzzles.making import DEFAULT_SECONDS, Made, make
from bogglekit.render.picture_files import save_sheets
from bogglekit.render.puzzles import DEFAULT_TITLE, PAPERS, puzzles_document
from bogglekit.render.solver import json_line
from bogglekit.support import limits
from bogglekit.support.messages import counted, quoted
from bogglekit.support.notes import note

EXAMPLES = """\
  boggle make --include winter --include snow --min-words 60
  boggle make -n 30 -d common --every-tile --family-safe -o sheet.pdf"""


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("-n", metavar="N", type=positive, default=1, help="how many boards (default: 1)")
    add("--min-words", metavar="N", type=whole, default=0, help="at least so many words")
    add("--max-words", metavar="N", type=whole, help="at most so many words")
    add("--include", metavar="WORDS|FILE", action="append", help="words to hide; may be repeated")
    add("--unlisted", action="store_true", help="--include may name words that the list lacks")
    add("--every-tile", action="store_true", help="each tile is in some word")
    add("--family-safe", action="store_true", help="no offensive English word can be traced")
    add("--paper", metavar="a4|letter", choices=PAPERS, help="of the sheets (default: a4)")
    add("--title", metavar="TEXT", help=f"of the sheets (default: {DEFAULT_TITLE})")
    flags.add(parser, *flags.WORDS, *flags.DICE, "--seed", "--time-limit", *flags.RESULTS)


def run(args: argparse.Namespace) -> int:
    include = _included(args)
    files = (file for text in args.include or () for file in _word_files(text))
    inputs = [*files, *flags.named_files(args)]
    if is_picture(args.output):
        check_picture(args, inputs)
        made = _make(args, include)
        title = DEFAULT_TITLE if args.title is None else args.title
        save_sheets(
            made.solutions,
            args.output,
            paper=args.paper or "a4",
            title=title,
            hidden=include,
        )
        note(f"{args.output} has {counted(args.n, 'puzzle')} and the answers (--seed {made.seed})")
    elif args.paper or args.title:
        raise BoggleError("--paper and --title are for sheets: add -o sheet.pdf or -o sheet.svg")
    else:
        with open_output(args.output, inputs) as output:
            _write(_make(args, include), output, as_json=args.json)
    return SUCCESS


def _included(args: argparse.Namespace) -> list[str]:
    """Commas part words. A phrase such as "ice cream" is hidden as one."""
    parts: list[str] = []
    for text in args.include or ():
        for file in _word_files(text):
            text = flags.text_reader(args).read(file, limits.ANSWER_BYTES, "a list")
            if not (text := ",".join(read_typed_words(text, file.name))):
                raise BoggleError(f"{file.name} has no words to include")
        parts += filter(None, map(str.strip, re.split("[,\n]", text)))
    if phrase := next((part for part in parts if " " in part), None):
        note(f"{quoted(phrase)} is hidden as one word; commas would part it")
    return ["".join(part.split()) for part in parts]


def _word_files(text: str) -> list[Source]:
    """A word is never taken for a file that happens to have its name."""
    return board_argument.files(text) if re.search(r"[./]", text) else []


def _make(args: argparse.Namespace, include: list[str]) -> Made:
    lexicon = flags.lexicon(args)
    return make(
        args.n,
        lexicon.plus(include) if args.unlisted else lexicon,
        rules=flags.rules(args),
        dice=args.dice,
        size=args.size,
        min_words=args.min_words,
        max_words=args.max_words,
        include=include,
        every_tile=args.every_tile,
        family_safe=args.family_safe,
        seed=args.seed,
        time_limit=args.time_limit or DEFAULT_SECONDS,
    )


def _write(made: Made, output: TextIO, *, as_json: bool) -> None:
    """Piped, it is a board on each line and nothing else, as other commands take them."""
    if as_json:
        output.write(json_line(puzzles_document(made)))
        return
    for solution in made.solutions:
        about = f"  {solution.summary}"
        output.write(solution.board.line() + about * output.isatty() + "\n")
