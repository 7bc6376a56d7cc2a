"""Score many rolls, and give their statistics."""

import argparse
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from bogglekit.cli import flags
from bogglekit.cli.console import present
from bogglekit.cli.output import check_not_an_input, open_output
from bogglekit.cli.parsing import Parser, positive
from bogglekit.cli.progress import progress_bar
from bogglekit.cli.running import SUCCESS
from bogglekit.errors import TimeLimitError
from bogglekit.render.analysis import report_survey, survey_document
from bogglekit.render.plots import plot_format, plot_survey
from bogglekit.support.notes import note
from bogglekit.support.writing import atomic_write

EXAMPLES = """\
  boggle survey -n 1000000 -r classic
  boggle survey -n 100000 --dice big --plot scores.png"""


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "-n", metavar="N", type=positive, default=100_000, help="how many rolls (default: 100000)"
    )
    parser.add_argument(
        "--plot", metavar="FILE", help="draw the scores in a .png, .svg or .pdf file"
    )
    flags.add(
        parser, *flags.WORDS, *flags.DICE, "--seed", *flags.EFFORT, *flags.JOBS, *flags.RESULTS
    )


def run(args: argparse.Namespace) -> int:
    # It needs NumPy, which `--help` should not wait for.
    from bogglekit.analysis.surveys import survey

    rules = flags.rules(args)
    inputs = list(flags.named_files(args))
    with ExitStack() as files:
        output = files.enter_context(open_output(args.output, inputs))
        if args.plot is not None:
            kind = plot_format(args.plot)
            check_not_an_input(args.plot, inputs)
            picture = files.enter_context(atomic_write(args.plot))
        lexicon = flags.lexicon(args)
        with _telling_how_to_resume(args.checkpoint), progress_bar(args.n) as advance:
            answer = survey(
                args.n,
                lexicon,
                rules=rules,
                progress=lambda done: advance(done, f"{done:,} rolls"),
                **flags.job_options(args),
            )
        if args.plot is not None:
            plot_survey(answer, rules, picture, kind)
        present(output, survey_document(answer), report_survey(answer, rules), as_json=args.json)
    return SUCCESS


@contextmanager
def _telling_how_to_resume(checkpoint: str | None) -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, TimeLimitError):
        if checkpoint is not None:
            note(f"the same command will go on from what is saved in {checkpoint}")
        raise
