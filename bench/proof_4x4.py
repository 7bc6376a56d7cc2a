"""Estimates the time of the 4x4 proof, and times the one class that holds the best board."""

import sys

from bench.harness import ROOT, Figure, Harness, Table
from bench.proof import run_prove
from bench.workloads import RECORDS
from bogglekit import Lexicon, score_board
from bogglekit.analysis.proof.class_search import ClassSearch
from bogglekit.support.deadline import Deadline

BEST = RECORDS[4]
THRESHOLD = 3500
SAMPLES = 100


def measure(harness: Harness) -> Table:
    yield f"4x4, {THRESHOLD} or more", "Result"
    script = (
        f"import sys; sys.path.append({str(ROOT)!r}); from {__name__} import search_class as s; s()"
    )
    seconds, megabytes = harness.usage(harness.bin_folder / "python", "-c", script, harness.words)
    yield f"The class of `{BEST}`", Figure(seconds, " s")
    yield "Its memory", Figure(megabytes, " MB", at_most=4096)
    usage, estimate = run_prove(
        harness, "4x4", THRESHOLD, "--estimate", "--samples", str(SAMPLES), "--seed", "1"
    )
    yield (
        f"All of it, from {SAMPLES} samples",
        Figure(estimate["core_hours"], " hours", at_most=600),
    )
    yield "Two standard errors", Figure(estimate["error_hours"], " hours")
    yield "Memory for the samples", Figure(usage.megabytes, " MB", at_most=4096)


def search_class() -> None:
    """Search the best board's class. It runs in its own process, so that memory is measured."""
    lexicon = Lexicon.load(sys.argv[1])
    class_search = ClassSearch(THRESHOLD, lexicon, "classic", "any", 4, None, "score")
    cells = bytes(map(class_search.tray.tiles.index, BEST.replace("/", "")))
    found = class_search.boards_in(
        min(class_search.classes.orientations(class_search.classes.class_of(cells))), Deadline(None)
    )
    score = score_board(BEST, lexicon, rules="classic")
    if score >= THRESHOLD and (score, cells) not in found:
        raise SystemExit(f"the class of {BEST} has lost it")
