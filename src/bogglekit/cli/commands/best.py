"""Search for the board with the highest score.

What it finds is not proved to be the highest. It stops after ten seconds,
unless --runs or --time-limit says otherwise.
"""

import argparse
import time

from bogglekit.analysis.best_boards import DEFAULT_SECONDS, BestFound, best
from bogglekit.cli import flags
from bogglekit.cli.console import present
from bogglekit.cli.output import open_output
from bogglekit.cli.parsing import Parser, positive
from bogglekit.cli.progress import progress_bar
from bogglekit.cli.running import INTERRUPTED, SUCCESS
from bogglekit.errors import Interrupted
from bogglekit.render.analysis import best_document, report_best
from bogglekit.support.messages import counted

EXAMPLES = """\
  boggle best
  boggle best -r classic --dice any --size 5 --time-limit 60 --top 3
  boggle best --runs 1000 --seed 1 --checkpoint search.json"""


def add_arguments(parser: Parser) -> None:
    parser.add_argument("--runs", metavar="N", type=positive, help="how many annealing runs")
    parser.add_argument("--steps", metavar="N", type=positive, help="boards tried in each run")
    flags.add(parser, "--objective")
    parser.add_argument(
        "--top",
        metavar="N",
        type=positive,
        default=1,
        help="list so many boards, distinct up to symmetry",
    )
    flags.add(
        parser, *flags.WORDS, *flags.DICE, "--seed", *flags.EFFORT, *flags.JOBS, *flags.RESULTS
    )


def run(args: argparse.Namespace) -> int:
    with open_output(args.output, flags.named_files(args)) as output:
        try:
            found, status = _search(args), SUCCESS
        except Interrupted as interrupt:
            found, status = interrupt.found, INTERRUPTED
        present(
            output,
            best_document(found),
            report_best(found, with_drawing=output.isatty()),
            as_json=args.json,
        )
    return status


def _search(args: argparse.Namespace) -> BestFound:
    lexicon, rules = flags.lexicon(args), flags.rules(args)
    start = time.monotonic()
    with progress_bar(args.runs or args.time_limit or DEFAULT_SECONDS) as advance:

        def progress(runs: int, value: int) -> None:
            words = f"best found {value:,} in {counted(runs, 'run')}"
            advance(runs if args.runs else time.monotonic() - start, words)

        return best(
            lexicon,
            rules=rules,
            objective=args.objective,
            top=args.top,
            runs=args.runs,
            steps=args.steps,
            progress=progress,
            **flags.job_options(args),
        )
