"""Score many random rolls, and print their statistics."""

import argparse
from contextlib import ExitStack

from bogglekit.analysis.plots import plot_format, plot_survey
from bogglekit.analysis.reports import report_survey, survey_document
from bogglekit.cli import flags, word_list
from bogglekit.cli.output import check_not_an_input, open_output, write_result
from bogglekit.cli.parsing import Parser, positive
from bogglekit.cli.progress import progress_bar, say_how_to_resume
from bogglekit.cli.running import SUCCESS
from bogglekit.errors import TimeLimitError
from bogglekit.support.writing import atomic_write

EXAMPLES = """\
  boggle survey -n 1000000 -r classic
  boggle survey -n 100000 --dice big --plot scores.png"""


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "-n", metavar="N", type=positive, default=100_000, help="number of rolls (default: 100000)"
    )
    parser.add_argument(
        "--plot", metavar="FILE", help="save a histogram of the scores as a .png, .svg or .pdf file"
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
    # Imported here because it loads NumPy, which would slow `--help`.
    from bogglekit.analysis.surveys import survey

    rules = flags.load_rules(args)
    inputs = list(flags.input_files(args))
    with ExitStack() as files:
        output = files.enter_context(open_output(args.output, inputs))
        if args.plot is not None:
            file_format = plot_format(args.plot)
            check_not_an_input(args.plot, inputs)
            plot_file = files.enter_context(atomic_write(args.plot))
        lexicon = word_list.load_lexicon(args)
        try:
            with progress_bar(args.n) as advance:
                result = survey(
                    args.n,
                    lexicon,
                    rules=rules,
                    progress=lambda done: advance(done, f"{done:,} rolls"),
                    **flags.job_options(args),
                )
        except (KeyboardInterrupt, TimeLimitError):
            say_how_to_resume(args.checkpoint)
            raise
        if args.plot is not None:
            plot_survey(result, rules, plot_file, file_format)
        write_result(
            output, survey_document(result), report_survey(result, rules), as_json=args.json
        )
    return SUCCESS
