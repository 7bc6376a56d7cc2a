"""Find a roll of the dice that has no words.

It gives up after ten seconds, unless you give --time-limit.
"""

import argparse

from bogglekit.analysis.wordless_boards import DEFAULT_SECONDS, wordless
from bogglekit.cli import alarm, flags, word_list
from bogglekit.cli.output import open_output, print_report, write_json
from bogglekit.cli.parsing import Parser
from bogglekit.cli.running import SUCCESS
from bogglekit.support.rng import seed_or_new

EXAMPLES = """\
  boggle wordless
  boggle wordless --size 5 --min-length 3"""


def add_arguments(parser: Parser) -> None:
    flags.add(parser, *flags.WORDS_AND_RULES, *flags.DICE, "--seed", "--time-limit", *flags.OUTPUT)


def run(args: argparse.Namespace) -> int:
    with open_output(args.output, flags.input_files(args)) as output:
        lexicon, rules = word_list.load_lexicon(args), flags.load_rules(args)
        seed = seed_or_new(args.seed)
        board = wordless(
            lexicon,
            rules=rules,
            dice=args.dice,
            size=args.size,
            seed=seed,
            time_limit=alarm.left_for_search(args.time_limit) or DEFAULT_SECONDS,
        )
        if args.json:
            write_json(output, {"board": board.line(), "seed": seed})
        elif output.isatty():
            from bogglekit.analysis.reports import report_wordless

            print_report(output, report_wordless(board, seed, lexicon.language))
        else:
            output.write(board.line() + "\n")
    return SUCCESS
