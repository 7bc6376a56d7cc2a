"""Measures the time and peak memory of whole commands, from process start to exit."""

import subprocess
from functools import partial
from pathlib import Path

from bench import workloads
from bench.harness import Figure, Harness, Table, time_once, use_engine
from bogglekit import Lexicon, score_board

BOARD = workloads.RECORDS[4]


def measure(harness: Harness) -> Table:
    python, boggle, lab3 = (harness.bin_folder / name for name in ("python", "boggle", "lab3"))
    board, output = harness.folder / "board.txt", harness.folder / "output.txt"
    board.write_text(" ".join(BOARD.replace("/", "")))
    small_list = harness.folder / "small.txt"
    small_list.write_text("\n".join(list(harness.lexicon)[::100]))
    commands: dict[str, tuple[list[str | Path], float]] = {
        "`boggle score`": ([boggle, "score", BOARD], 4),
        "`boggle score -d french`": ([boggle, "score", BOARD, "-d", "french"], 8),
        "`boggle score -d spanish`": ([boggle, "score", BOARD, "-d", "spanish"], 8),
        "`lab3`, with a small list": ([lab3, small_list, board, output], 3.5),
        "`lab3`, with the whole list": ([lab3, harness.words, board, output], 8),
    }
    actions = [partial(_run, *command) for command, _ in commands.values()]
    python_time, *times = harness.best_times(partial(_run, python, "-c", "pass"), *actions)
    yield "Command", "Result"
    yield "`python -c pass`", Figure(1000 * python_time, " ms")
    for (name, (_, target)), seconds in zip(commands.items(), times, strict=True):
        yield f"{name}, in starts of Python", Figure(seconds / python_time, at_most=target)

    solve = boggle, "solve", BOARD
    plain, defined = harness.best_times(partial(_run, *solve), partial(_run, *solve, "--define"))
    yield (
        "What `--define` adds to `boggle solve`, for the record board",
        Figure(1000 * (defined - plain), " ms"),
    )
    start = python, "-c", "import bogglekit"
    look_up = python, "-c", "import bogglekit; bogglekit.define('robot')"
    plain, defined = harness.best_times(partial(_run, *start), partial(_run, *look_up))
    yield (
        "What a program's first `define` adds",
        Figure(1000 * (defined - plain), " ms", at_most=50),
    )

    (load_time,) = harness.best_times(partial(Lexicon.load, harness.words))
    yield "`Lexicon.load`, of the clean list", Figure(1000 * load_time, " ms")

    peak = harness.peak_megabytes(boggle, "solve", BOARD, "-d", harness.words)
    yield "`boggle solve`, 4x4", Figure(peak, " MB", at_most=100)
    board.write_text(workloads.as_text(workloads.uniform(1000, 1))[0])
    peak = harness.peak_megabytes(
        boggle, "solve", board, "-d", harness.words, "-r", "classic", "--json"
    )
    yield "`boggle solve --json`, 1000x1000", Figure(peak, " MB", at_most=300)

    lines = "\n".join(workloads.as_text(workloads.uniform(4, 100_000))) + "\n"
    peaks = []
    for repeats in (10, 100):
        with board.open("w") as file:
            file.writelines([lines] * repeats)
        peaks.append(harness.peak_megabytes(boggle, "score", "--batch", board, "-d", harness.words))
    yield "`boggle score --batch`, a million boards", Figure(peaks[0], " MB")
    yield (
        "Memory for ten million boards, over that for one million",
        Figure(peaks[1] / peaks[0], at_most=1.1),
    )

    with use_engine("reference"):
        rolls = workloads.as_text(workloads.rolled(200))
        slowest = max(
            time_once(partial(score_board, roll, harness.lexicon)) for roll in [*rolls, BOARD]
        )
    yield "`reference`, slowest of 200 rolls and the record", Figure(slowest, " s", at_most=1)


def _run(*command: str | Path) -> None:
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
