"""List the longest words that the dice can show, each with a board."""

import argparse

from bogglekit.analysis.longest_words import longest
from bogglekit.analysis.reports import longest_document, report_longest
from bogglekit.cli import flags, word_list
from bogglekit.cli.output import open_output, write_result
from bogglekit.cli.parsing import Parser
from bogglekit.cli.running import NO, SUCCESS
from bogglekit.language import Language

EXAMPLES = """\
  boggle longest
  boggle longest --dice course -d huge"""


def add_arguments(parser: Parser) -> None:
    flags.add(parser, *flags.WORDS_AND_RULES, *flags.DICE, "--time-limit", *flags.OUTPUT)


def run(args: argparse.Namespace) -> int:
    with open_output(args.output, flags.input_files(args)) as output:
        result = longest(
            word_list.load_lexicon(args),
            rules=flags.load_rules(args),
            dice=args.dice,
            size=args.size,
            time_limit=args.time_limit,
        )
        report = report_longest(result, Language.of(args.language), on_terminal=output.isatty())
        write_result(output, longest_document(result), report, as_json=args.json)
    return SUCCESS if result.words else NO
