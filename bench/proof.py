"""Times the 3x3 proof against the baseline. The thresholds and known boards are for ENABLE2K."""

import json
from typing import Any

from bench import workloads
from bench.harness import ROOT, Figure, Harness, Table, Usage, require_equal


def measure(harness: Harness) -> Table:
    baselines, runs = [], []
    for _ in range(min(3, harness.rounds)):
        baselines.append(harness.run_baseline(workloads.uniform(4, 100_000))[1])
        runs.append(measure_proof(harness, "3x3", 500))
    (seconds, megabytes), found = min(runs)
    yield "3x3, 500 or more", "Result"
    yield "Boards", str(found)
    yield "Time", Figure(seconds, " s")
    yield (
        "Against the baseline's for 100,000 uniform 4x4 boards",
        Figure(seconds / min(baselines), at_most=12),
    )
    yield "Memory", Figure(megabytes, " MB", at_most=500)


def run_prove(harness: Harness, size: str, threshold: int, *flags: str) -> tuple[Usage, Any]:
    """Run `boggle prove` on one thread, and return its usage and its JSON."""
    output = harness.folder / "proof.json"
    arguments = "--size", size, "--at-least", str(threshold), "-r", "classic", "-d", harness.words
    usage = harness.usage(
        harness.bin_folder / "boggle",
        "prove",
        *arguments,
        "--threads",
        "1",
        "--json",
        "-o",
        output,
        *flags,
    )
    return usage, json.loads(output.read_text())


def measure_proof(harness: Harness, size: str, threshold: int) -> tuple[Usage, int]:
    """Return a proof's usage and its number of boards. Check them against any published list."""
    usage, proof = run_prove(harness, size, threshold)
    found = sorted(f"{board['board']}\t{board['score']}" for board in proof["boards"])
    published = ROOT.parent / f"shared/data/best-{size}.tsv"
    if harness.words.name == "enable2k.txt" and published.exists():
        require_equal(f"the {size} proof", found, sorted(published.read_text().splitlines()[1:]))
    return usage, len(found)
