"""Find a roll with no word."""

import argparse

from bogglekit.analysis.wordless_boards import DEFAULT_SECONDS, wordless
from bogglekit.cli import flags
from bogglekit.cli.output import open_output
from bogglekit.cli.parsing import Parser
from bogglekit.cli.running import SUCCESS
from bogglekit.render.solver import json_line
from bogglekit.support.rng import seed_or_new

EXAMPLES = """\
  boggle wordless
  boggle wordless --size 5 --min-length 3"""


def add_arguments(parser: Parser) -> None:
    flags.add(parser, *flags.WORDS, *flags.DICE, "--seed", "--time-limit", *flags.RESULTS)


def run(args: argparse.Namespace) -> int:
    with open_output(args.output, flags.named_files(args)) as output:
        board = wordless(
            flags.lexicon(args),
            rules=flags.rules(args),
            dice=args.dice,
            size=args.size,
            seed=(seed := seed_or_new(args.seed)),
            time_limit=args.time_limit or DEFAULT_SECONDS,
        )
        line = board.line()
        output.write(json_line({"board": line, "seed": seed}) if args.json else line + "\n")
    return SUCCESS
