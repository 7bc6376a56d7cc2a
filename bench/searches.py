"""Times `longest`, `wordless`, `survey` and `best`. The record scores are for ENABLE2K."""

import subprocess
import time
from contextlib import suppress
from functools import partial

import numpy as np

from bench.harness import Figure, Harness, Table
from bogglekit import best, score_boards, survey
from bogglekit.engine import current
from bogglekit.language import Language
from bogglekit.tray import Tray

SEEDS = range(1, 11)
RECORDS = (  # size, rules, dice, score, seconds, and how many seeds must reach it
    (4, "classic", "any", 3625, 10, 9),
    (4, "course", "standard", 2768, 10, 9),
    (5, "classic", "any", 10406, 40, 7),
)


def measure(harness: Harness) -> Table:
    yield "Question", "Result"
    for arguments in ("longest", "wordless", "wordless --size 5 --min-length 3"):
        command = [harness.bin_folder / "boggle", *arguments.split(), "-d", harness.words]
        (seconds,) = harness.best_times(partial(subprocess.check_output, command))
        yield f"`boggle {arguments}`", Figure(seconds, " s", at_most=2)
    yield (
        "`survey`, against `score_boards` of the same rolls",
        Figure(_survey_speed(harness), at_least=0.8),
    )
    peak = partial(
        harness.peak_megabytes, harness.bin_folder / "boggle", "survey", "-d", harness.words, "-n"
    )
    peaks = [peak(str(n)) for n in (10**6, 10**7)]
    yield (
        "Memory for ten million rolls, over that for one million",
        Figure(peaks[1] / peaks[0], at_most=1.2),
    )
    if harness.words.name != "enable2k.txt":
        return
    for size, rules, dice, record, limit, min_seeds in RECORDS:
        times = sorted(
            _time_to_reach(record, harness, size, rules, dice, seed, limit) for seed in SEEDS
        )
        case = f"{record} on {size}x{size}, `{rules}`, `{dice}`, two threads"
        reached = sum(seconds <= limit for seconds in times)
        yield (
            f"{case}: seeds within {limit} s",
            Figure(reached, f" of {len(SEEDS)}", at_least=min_seeds),
        )
        yield f"{case}: median time", Figure(times[len(times) // 2], " s")


def _survey_speed(harness: Harness) -> float:
    tray, n = Tray.of("course", None, Language.of(None)), 200_000
    rolled = current().roll(tray, 1, range(n))
    letters = np.frombuffer("".join(rolled.tiles).encode(), np.uint8)
    boards = letters[np.frombuffer(rolled.cells, np.uint8)].reshape(n, 4, 4)
    scoring, surveying = harness.best_times(
        lambda: score_boards(boards, harness.lexicon),
        lambda: survey(n, harness.lexicon, dice="course", seed=1, threads=1),
    )
    return scoring / surveying


def _time_to_reach(
    record: int, harness: Harness, size: int, rules: str, dice: str, seed: int, limit: int
) -> float:
    """Return the seconds that `best` takes to reach the record, or infinity if it does not.

    The record only stops the clock. The search never sees it.
    """
    start = time.perf_counter()

    def stop_at_record(runs: int, score: int) -> None:
        if score >= record:
            raise StopIteration

    with suppress(StopIteration):
        best(
            harness.lexicon,
            rules=rules,
            dice=dice,
            size=size,
            seed=seed,
            threads=2,
            time_limit=limit,
            progress=stop_at_record,
        )
        return float("inf")
    return time.perf_counter() - start
