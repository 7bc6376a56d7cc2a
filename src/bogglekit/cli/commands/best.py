"""Search for the board with the highest score.

The result is the best that was found, and is not proved to be the highest.
The search stops after ten seconds, unless you give --runs or --time-limit.
"""

import argparse
import time

from bogglekit.analysis.best_boards import DEFAULT_SECONDS, BestFound, best
from bogglekit.analysis.reports import best_document, report_best
from bogglekit.cli import flags, word_list
from bogglekit.cli.output import open_output, write_result
from bogglekit.cli.parsing import Parser, positive
from bogglekit.cli.progress import progress_bar, say_how_to_resume
from bogglekit.cli.running import INTERRUPTED, SUCCESS
from bogglekit.errors import Interrupted
from bogglekit.language import Language
from bogglekit.support.messages import counted

EXAMPLES = """\
  boggle best
  boggle best -r classic --dice any --size 5 --time-limit 60 --top 3
  boggle best --runs 1000 --seed 1 --checkpoint search.json"""


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "--runs", metavar="N", type=positive, help="number of runs of simulated annealing"
    )
    parser.add_argument(
        "--steps", metavar="N", type=positive, help="number of boards to try in each run"
    )
    flags.add(parser, "--objective")
    parser.add_argument(
        "--top",
        metavar="N",
        type=positive,
        default=1,
        help="list the best N boards, counting rotations and reflections as one (default: 1)",
    )
    flags.add(
        parser,
        *flags.WORDS_AND_RULES,
        *flags.DICE,
        "--seed",
        *flags.THREADS_AND_TIME,
        *flags.JOBS,
        *flags.OUTPUT,
    )


def run(args: argparse.Namespace) -> int:
    with open_output(args.output, flags.input_files(args)) as output:
        try:
            found, status = _search(args), SUCCESS
        except Interrupted as interrupt:
            found, status = interrupt.found, INTERRUPTED
        write_result(
            output,
            best_document(found),
            report_best(found, Language.of(args.language), with_drawing=output.isatty()),
            as_json=args.json,
        )
    if status == INTERRUPTED or found.runs < (args.runs or 0):
        say_how_to_resume(args.checkpoint)
    return status


def _search(args: argparse.Namespace) -> BestFound:
    lexicon, rules = word_list.load_lexicon(args), flags.load_rules(args)
    start = time.monotonic()
    with progress_bar(args.runs or args.time_limit or DEFAULT_SECONDS) as advance:

        def progress(runs: int, value: int) -> None:
            description = f"best found {value:,} in {counted(runs, 'run')}"
            advance(runs if args.runs else time.monotonic() - start, description)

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
