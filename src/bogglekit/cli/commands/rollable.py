"""Say whether the dice can show a board, and in how many ways."""

import argparse

from bogglekit.analysis.reports import report_rollability, rollability_document
from bogglekit.analysis.rollability import rollable
from bogglekit.cli import board_argument, flags
from bogglekit.cli.output import open_output, write_result
from bogglekit.cli.parsing import Parser
from bogglekit.cli.running import NO, SUCCESS
from bogglekit.language import Language
from bogglekit.rules import Rules

EXAMPLES = """\
  boggle rollable pers/latg/sine/ters
  boggle rollable quit/xxxx/abcd/efgh --dice 1976 -r classic"""


def add_arguments(parser: Parser) -> None:
    board_argument.add(parser)
    flags.add(
        parser, "--dice", "--rules", "--language", "--encoding", "--time-limit", *flags.OUTPUT
    )


def run(args: argparse.Namespace) -> int:
    board = board_argument.load_board(args, Rules.load(args.rules))
    with open_output(args.output, board_argument.input_files(args)) as output:
        result = rollable(
            board,
            dice=args.dice,
            rules=args.rules,
            language=args.language,
            time_limit=args.time_limit,
        )
        write_result(
            output,
            rollability_document(result),
            report_rollability(result, Language.of(args.language)),
            as_json=args.json,
        )
    return SUCCESS if result else NO
