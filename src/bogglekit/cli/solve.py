"""List every word on a board."""

import argparse
from typing import TextIO

from bogglekit.cli import board_argument, flags
from bogglekit.cli.output import open_output
from bogglekit.cli.running import NO, SUCCESS
from bogglekit.doubts import doubt_pair
from bogglekit.errors import quoted
from bogglekit.notes import note
from bogglekit.render.plain import word_lines
from bogglekit.solution import Solution
from bogglekit.solver import solve

EXAMPLES = """\
  boggle solve rbo/oit/roh
  boggle solve rbo/oit/roh --show robot
  boggle solve board.txt -d words.txt -r classic --json"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    board_argument.add(parser)
    parser.add_argument("--show", metavar="WORD", help="draw this word's path on the board")
    flags.add(parser, *flags.WORDS, "--wildcard", *flags.EFFORT, *flags.RESULTS)


def run(args: argparse.Namespace) -> int:
    rules = flags.rules(args)
    board = board_argument.read(args.board, args, wildcards=rules.wildcards)
    lexicon = flags.lexicon(args)
    doubt_pair(board, lexicon)
    inputs = [*board_argument.files(args.board), *flags.named_files(args)]
    with open_output(args.output, inputs) as output:
        solution = solve(
            board, lexicon, rules=rules, threads=flags.threads(args), time_limit=args.time_limit
        )
        absent = args.show is not None and args.show not in solution
        _write(solution, output, None if absent else args.show, as_json=args.json)
    if absent:
        note(f"{quoted(args.show)} is not one of this board's words")
    return NO if absent else SUCCESS


def _write(solution: Solution, output: TextIO, show: str | None, *, as_json: bool) -> None:
    if as_json:
        from bogglekit.render.documents import json_line, solution_document

        output.write(json_line(solution_document(solution)))
    elif show or output.isatty():
        from bogglekit.cli import console
        from bogglekit.render.terminal import draw_solution

        console.show(output, draw_solution(solution, console.console_for(output).width, show))
    else:
        output.writelines(word_lines(solution))
