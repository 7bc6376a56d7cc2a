"""List the longest words that the dice can show, each with a board."""

import argparse

from bogglekit.analysis.longest_words import longest
from bogglekit.cli import flags
from bogglekit.cli.console import present
from bogglekit.cli.output import open_output
from bogglekit.cli.parsing import Parser
from bogglekit.cli.running import NO, SUCCESS
from bogglekit.render.analysis import longest_document, report_longest

EXAMPLES = """\
  boggle longest
  boggle longest --dice course -d huge"""


def add_arguments(parser: Parser) -> None:
    flags.add(parser, *flags.WORDS, *flags.DICE, "--time-limit", *flags.RESULTS)


def run(args: argparse.Namespace) -> int:
    with open_output(args.output, flags.named_files(args)) as output:
        answer = longest(
            flags.lexicon(args),
            rules=flags.rules(args),
            dice=args.dice,
            size=args.size,
            time_limit=args.time_limit,
        )
        present(output, longest_document(answer), report_longest(answer), as_json=args.json)
    return SUCCESS if answer.words else NO
