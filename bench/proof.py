"""The 3x3 proof against the baseline. The thresholds and the known boards are for ENABLE2K."""

import json
from typing import Any

from bench import workloads
from bench.rig import ROOT, Figure, Rig, Table, Usage, require_equal


def measure(rig: Rig) -> Table:
    baselines, runs = [], []
    for _ in range(min(3, rig.rounds)):
        baselines.append(rig.run_baseline(workloads.uniform(4, 100_000))[1])
        runs.append(proved(rig, "3x3", 500))
    (seconds, megabytes), found = min(runs)
    yield "3x3, 500 or more", "Result"
    yield "Boards", str(found)
    yield "Time", Figure(seconds, " s")
    yield (
        "Against the baseline's for 100,000 uniform 4x4 boards",
        Figure(seconds / min(baselines), most=12),
    )
    yield "Memory", Figure(megabytes, " MB", most=500)


def run_prove(rig: Rig, size: str, threshold: int, *flags: str) -> tuple[Usage, Any]:
    """The whole command, on one thread, and its JSON."""
    output = rig.folder / "proof.json"
    question = "--size", size, "--at-least", str(threshold), "-r", "classic", "-d", rig.words
    usage = rig.usage(
        rig.commands / "boggle",
        "prove",
        *question,
        "--threads",
        "1",
        "--json",
        "-o",
        output,
        *flags,
    )
    return usage, json.loads(output.read_text())


def proved(rig: Rig, size: str, threshold: int) -> tuple[Usage, int]:
    """Its cost and how many boards it finds, which must be those published if they are at hand."""
    usage, proof = run_prove(rig, size, threshold)
    found = sorted(f"{board['board']}\t{board['score']}" for board in proof["boards"])
    published = ROOT.parent / f"shared/data/best-{size}.tsv"
    if rig.words.name == "enable2k.txt" and published.exists():
        require_equal(f"the {size} proof", found, sorted(published.read_text().splitlines()[1:]))
    return usage, len(found)
