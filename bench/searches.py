"""The questions about the dice. The records are for ENABLE2K."""

import subprocess
import time
from contextlib import suppress
from functools import partial

import numpy as np

from bench.rig import Figure, Rig, Table
from bogglekit import best, score_boards, survey
from bogglekit.engine import current
from bogglekit.engine.tray import Tray
from bogglekit.language import Language

SEEDS = range(1, 11)
RECORDS = (  # size, rules, dice, score, seconds, and the seeds that must reach it
    (4, "classic", "any", 3625, 10, 9),
    (4, "course", "standard", 2768, 10, 9),
    (5, "classic", "any", 10406, 40, 7),
)


def measure(rig: Rig) -> Table:
    yield "Question", "Result"
    for question in ("longest", "wordless", "wordless --size 5 --min-length 3"):
        command = [rig.commands / "boggle", *question.split(), "-d", rig.words]
        (seconds,) = rig.race(partial(subprocess.check_output, command))
        yield f"`boggle {question}`", Figure(seconds, " s", most=2)
    yield (
        "`survey`, against `score_boards` of the same rolls",
        Figure(_survey_speed(rig), least=0.8),
    )
    peak = partial(rig.peak_megabytes, rig.commands / "boggle", "survey", "-d", rig.words, "-n")
    peaks = [peak(str(n)) for n in (10**6, 10**7)]
    yield (
        "Its memory for ten million rolls, against one million",
        Figure(peaks[1] / peaks[0], most=1.2),
    )
    if rig.words.name != "enable2k.txt":
        return
    for size, rules, dice, record, limit, least in RECORDS:
        times = sorted(_time_to(record, rig, size, rules, dice, seed, limit) for seed in SEEDS)
        case = f"{record} on {size}x{size}, `{rules}`, `{dice}`, two threads"
        reached = sum(seconds <= limit for seconds in times)
        yield f"{case}: seeds within {limit} s", Figure(reached, f" of {len(SEEDS)}", least=least)
        yield "The same: median time", Figure(times[len(times) // 2], " s")


def _survey_speed(rig: Rig) -> float:
    tray, n = Tray.of("course", None, Language.of(None)), 200_000
    rolled = current().roll(tray, 1, range(n))
    letters = np.frombuffer("".join(rolled.tiles).encode(), np.uint8)
    boards = letters[np.frombuffer(rolled.cells, np.uint8)].reshape(n, 4, 4)
    scoring, surveying = rig.race(
        lambda: score_boards(boards, rig.lexicon),
        lambda: survey(n, rig.lexicon, dice="course", seed=1, threads=1),
    )
    return scoring / surveying


def _time_to(
    record: int, rig: Rig, size: int, rules: str, dice: str, seed: int, limit: int
) -> float:
    """The record only stops the clock: the search never sees it."""
    start = time.perf_counter()

    def watch(runs: int, score: int) -> None:
        if score >= record:
            raise StopIteration

    with suppress(StopIteration):
        best(
            rig.lexicon,
            rules=rules,
            dice=dice,
            size=size,
            seed=seed,
            threads=2,
            time_limit=limit,
            progress=watch,
        )
        return float("inf")
    return time.perf_counter() - start
