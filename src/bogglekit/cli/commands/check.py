"""Say whether each word counts on a board, why, and what it means."""

import argparse

from bogglekit.cli import board_argument, flags
from bogglekit.cli.output import open_output, write_result
from bogglekit.cli.parsing import Parser
from bogglekit.cli.running import NO, SUCCESS
from bogglekit.documents import check_document
from bogglekit.drawing.terminal import console_for
from bogglekit.reports import report_rulings
from bogglekit.rulings import check_words
from bogglekit.support.messages import quoted
from bogglekit.support.notes import note
from bogglekit.vocabulary.meanings import Glossary

EXAMPLES = """\
  boggle check eeca/alep/hnbo/qtty peace place pope
  boggle check board.txt quiet -r classic"""


def add_arguments(parser: Parser) -> None:
    board_argument.add(parser)
    parser.add_argument("words", metavar="WORD", nargs="+", help="a word to check")
    flags.add(
        parser,
        "--family-safe",
        *flags.WORDS_AND_RULES,
        *flags.SPECIAL_TILES,
        "--time-limit",
        *flags.OUTPUT,
    )


def run(args: argparse.Namespace) -> int:
    board, lexicon, rules = board_argument.load_board_lexicon_rules(args)
    board_like = [word for word in args.words if "/" in word or word.endswith(".txt")]
    if board_like:
        note(f"{quoted(board_like[0])} was taken as a word: the board comes first")
    # An argument may hold several words. One that holds none is kept, so that it gets a verdict.
    words = [part for word in args.words for part in word.replace(",", " ").split() or [word]]
    with open_output(args.output, board_argument.input_files(args)) as output:
        rulings = check_words(board, words, lexicon, rules=rules, time_limit=args.time_limit)
        board = board.lower(lexicon.language)
        meaning = Glossary(lexicon, family_safe=flags.is_family_safe(args)).meaning
        width = console_for(output).width
        report = report_rulings(board, rulings, width, lexicon.language, meaning)
        write_result(output, check_document(board, rulings, meaning), report, as_json=args.json)
    return SUCCESS if all(rulings) else NO
