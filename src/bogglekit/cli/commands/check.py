"""Say why each word counts on a board, or does not."""

import argparse

from bogglekit.cli import board_argument, flags
from bogglekit.cli.console import console_for, present
from bogglekit.cli.output import open_output
from bogglekit.cli.parsing import Parser
from bogglekit.cli.running import NO, SUCCESS
from bogglekit.game.verdicts import check_words
from bogglekit.render.rulings import check_document, report_rulings
from bogglekit.support.messages import quoted
from bogglekit.support.notes import note

EXAMPLES = """\
  boggle check eeca/alep/hnbo/qtty peace place pope
  boggle check board.txt quiet -r classic"""


def add_arguments(parser: Parser) -> None:
    board_argument.add(parser)
    parser.add_argument("words", metavar="WORD", nargs="+", help="a word in dispute")
    flags.add(parser, *flags.WORDS, *flags.SPECIALS, "--time-limit", *flags.RESULTS)


def run(args: argparse.Namespace) -> int:
    board, lexicon, rules = board_argument.question(args)
    if board_like := next(
        (word for word in args.words if "/" in word or word.endswith(".txt")), None
    ):
        note(f"{quoted(board_like)} was taken as a word: the board comes first")
    words = [part for word in args.words for part in word.replace(",", " ").split() or [word]]
    with open_output(args.output, board_argument.inputs(args)) as output:
        rulings = check_words(board, words, lexicon, rules=rules, time_limit=args.time_limit)
        board = board.lower(lexicon.language)
        report = report_rulings(board, rulings, console_for(output).width)
        present(output, check_document(board, rulings), report, as_json=args.json)
    return SUCCESS if all(rulings) else NO
