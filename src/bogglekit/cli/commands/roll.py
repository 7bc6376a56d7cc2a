"""Roll the dice, and print a board on each line."""

import argparse

from bogglekit.analysis.rolling import rolls
from bogglekit.cli import flags
from bogglekit.cli.output import open_output, write_json
from bogglekit.cli.parsing import Parser, positive
from bogglekit.cli.running import SUCCESS
from bogglekit.support.rng import seed_or_new

EXAMPLES = """\
  boggle roll --seed 7 | boggle solve -
  boggle roll -n 1000 --size 5 | boggle score --batch -"""


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "-n", metavar="N", type=positive, default=1, help="number of rolls (default: 1)"
    )
    flags.add(parser, *flags.DICE, "--seed", "--language", *flags.OUTPUT)


def run(args: argparse.Namespace) -> int:
    seed = seed_or_new(args.seed)
    boards = rolls(args.n, dice=args.dice, size=args.size, seed=seed, language=args.language)
    with open_output(args.output, flags.input_files(args)) as output:
        if args.json:
            write_json(output, {"seed": seed, "boards": [{"board": b.line()} for b in boards]})
        else:
            output.writelines(board.line() + "\n" for board in boards)
    return SUCCESS
