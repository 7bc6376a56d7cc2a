"""List every board that reaches a score, with proof.

The tiles are any letters unless --dice or --tiles says otherwise. 3x3 takes seconds, 3x4 under a
core-hour, and 4x4 needs a cluster: try --estimate first.
"""

import argparse
import os
from typing import Any

from bogglekit.analysis.proof.estimates import DEFAULT_SAMPLES, Estimate, estimate_proof
from bogglekit.analysis.proof.proving import Proof, prove
from bogglekit.cli import flags
from bogglekit.cli.console import present
from bogglekit.cli.output import open_output
from bogglekit.cli.parsing import Parser, positive, whole
from bogglekit.cli.progress import progress_bar
from bogglekit.cli.running import INTERRUPTED, NO, SUCCESS
from bogglekit.errors import BoggleError, Interrupted
from bogglekit.render.proof import estimate_document, proof_document, report_estimate, report_proof
from bogglekit.support.messages import counted
from bogglekit.support.notes import note

EXAMPLES = """\
  boggle prove --size 3x3 --at-least 350
  boggle prove --size 3x4 --at-least 880 --checkpoint proof.json
  boggle prove --size 4x4 --at-least 2500 -r classic --estimate"""


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add(
        "--at-least",
        metavar="S",
        type=whole,
        required=True,
        help="the score, or the words, to reach",
    )
    add("--tiles", metavar="LETTERS", help="only these may be on a board, such as aeirst[qu]")
    add("--estimate", action="store_true", help="only sample the jobs, and say what all would cost")
    add(
        "--samples",
        metavar="N",
        type=positive,
        help=f"how many --estimate takes (default: {DEFAULT_SAMPLES})",
    )
    flags.add(
        parser,
        "--objective",
        *flags.WORDS,
        *flags.DICE,
        "--seed",
        *flags.EFFORT,
        *flags.JOBS,
        *flags.RESULTS,
    )


def run(args: argparse.Namespace) -> int:
    if args.samples and not args.estimate:
        raise BoggleError("--samples is for --estimate")
    with open_output(args.output, flags.named_files(args)) as output:
        options = flags.job_options(args) | {"tiles": args.tiles, "objective": args.objective}
        options |= {"lexicon": flags.lexicon(args), "rules": flags.rules(args)}
        name = os.path.basename(args.dictionary)
        if args.estimate:
            cost = _estimate(args, options)
            present(
                output,
                estimate_document(cost, name),
                report_estimate(cost, name),
                as_json=args.json,
            )
            return NO if cost.cut_short else SUCCESS
        try:
            proof = _prove(args, options)
            status = SUCCESS if proof.complete else NO
        except Interrupted as interrupt:
            proof, status = interrupt.found, INTERRUPTED
        present(output, proof_document(proof, name), report_proof(proof, name), as_json=args.json)
    return status


def _prove(args: argparse.Namespace, options: dict[str, Any]) -> Proof:
    del options["seed"]  # a proof leaves nothing to chance
    with progress_bar(1) as advance:

        def progress(done: int, jobs: int, boards: int) -> None:
            advance(done / jobs, f"{done:,} of {counted(jobs, 'job')}, {counted(boards, 'board')}")

        return prove(args.at_least, progress=progress, **options)


def _estimate(args: argparse.Namespace, options: dict[str, Any]) -> Estimate:
    if options.pop("checkpoint"):  # no error, so that --estimate can be added to a whole command
        note("an estimate is of the whole proof, and leaves the checkpoint alone")
    with progress_bar(samples := args.samples or DEFAULT_SAMPLES) as advance:

        def progress(done: int) -> None:
            advance(done, f"{done:,} of {samples:,} samples")

        return estimate_proof(args.at_least, samples=samples, progress=progress, **options)
