"""List every board that reaches a score, with proof.

The tiles can be any letters, unless you give --dice or --tiles. 3x3 takes
seconds, 3x4 takes minutes, and 4x4 needs a cluster. Try --estimate first.
"""

import argparse
from typing import Any

from bogglekit.analysis.proof.estimates import DEFAULT_SAMPLES, Estimate, estimate_proof
from bogglekit.analysis.proof.proving import Proof, prove
from bogglekit.analysis.proof.reports import (
    estimate_document,
    proof_document,
    report_estimate,
    report_proof,
)
from bogglekit.cli import flags, word_list
from bogglekit.cli.output import open_output, write_result
from bogglekit.cli.parsing import Parser, positive, whole
from bogglekit.cli.progress import progress_bar, say_how_to_resume
from bogglekit.cli.running import INTERRUPTED, NO, SUCCESS
from bogglekit.errors import BoggleError, Interrupted
from bogglekit.support.messages import counted
from bogglekit.support.notes import note

EXAMPLES = """\
  boggle prove --size 3x3 --at-least 330
  boggle prove --size 3x4 --at-least 790 --checkpoint proof.json
  boggle prove --size 4x4 --at-least 2500 -r classic --estimate"""


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add(
        "--at-least",
        metavar="N",
        type=whole,
        required=True,
        help="the score to reach, or the number of words with --objective words",
    )
    add("--tiles", metavar="LETTERS", help="allow only these tiles, such as aeirst[qu]")
    add("--estimate", action="store_true", help="only estimate how long the proof would take")
    add(
        "--samples",
        metavar="N",
        type=positive,
        help=f"number of samples for --estimate (default: {DEFAULT_SAMPLES})",
    )
    flags.add(
        parser,
        "--objective",
        *flags.WORDS_AND_RULES,
        *flags.DICE,
        "--seed",
        *flags.THREADS_AND_TIME,
        *flags.JOBS,
        *flags.OUTPUT,
    )


def run(args: argparse.Namespace) -> int:
    if args.samples and not args.estimate:
        raise BoggleError("--samples is for --estimate")
    with open_output(args.output, flags.input_files(args)) as output:
        options: dict[str, Any] = {
            "lexicon": word_list.load_lexicon(args),
            "rules": flags.load_rules(args),
        }
        options |= flags.job_options(args) | {"tiles": args.tiles, "objective": args.objective}
        list_name = word_list.name_of(args)
        if args.estimate:
            estimate = _estimate(args, options)
            write_result(
                output,
                estimate_document(estimate, list_name),
                report_estimate(estimate, list_name),
                as_json=args.json,
            )
            return NO if estimate.cut_short else SUCCESS
        try:
            proof = _prove(args, options)
            status = SUCCESS if proof.complete else NO
        except Interrupted as interrupt:
            proof, status = interrupt.found, INTERRUPTED
        write_result(
            output,
            proof_document(proof, list_name),
            report_proof(proof, list_name),
            as_json=args.json,
        )
    if not proof.complete:
        say_how_to_resume(args.checkpoint)
    return status


def _prove(args: argparse.Namespace, options: dict[str, Any]) -> Proof:
    del options["seed"]  # only an estimate uses random numbers
    with progress_bar(1) as advance:

        def progress(done: int, jobs: int, boards: int) -> None:
            advance(done / jobs, f"{done:,} of {counted(jobs, 'job')}, {counted(boards, 'board')}")

        return prove(args.at_least, progress=progress, **options)


def _estimate(args: argparse.Namespace, options: dict[str, Any]) -> Estimate:
    # This is not an error, so that --estimate can be added to a command without other changes.
    if options.pop("checkpoint"):
        note("an estimate is of the whole proof, and leaves the checkpoint alone")
    samples = args.samples or DEFAULT_SAMPLES
    with progress_bar(samples) as advance:

        def progress(done: int) -> None:
            advance(done, f"{done:,} of {samples:,} samples")

        return estimate_proof(args.at_least, samples=samples, progress=progress, **options)
