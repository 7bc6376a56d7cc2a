"""Measures how the time and memory of `boggle score` grow with ten times the cells or words."""

import subprocess
from functools import partial
from pathlib import Path

import numpy as np

from bench import workloads
from bench.harness import Figure, Harness, Table


def measure(harness: Harness) -> Table:
    yield "Ten times as many", "Time", "Memory"
    boards = {side: _board(harness, side) for side in (100, 316, 1000, 3162)}
    for small, large in ((100, 316), (316, 1000), (1000, 3162)):
        figures = _compare(harness, (boards[small], harness.words), (boards[large], harness.words))
        yield f"Cells, from {small}x{small}", *figures
    yield (
        "Words",
        *_compare(
            harness, (boards[100], harness.words), (boards[100], _ten_times_the_words(harness))
        ),
    )


def _board(harness: Harness, side: int) -> Path:
    path = harness.folder / f"{side}.txt"
    path.write_text(workloads.as_text(workloads.uniform(side, 1))[0])
    return path


def _ten_times_the_words(harness: Harness) -> Path:
    """Write the list and nine ciphers of it, shuffled. Ciphers share few long prefixes."""
    rng = np.random.default_rng(1)
    letters = "abcdefghijklmnopqrstuvwxyz"
    words = list(harness.lexicon)
    for _ in range(9):
        cipher = str.maketrans(letters, "".join(rng.permutation(list(letters))))
        words += harness.lexicon.lines.translate(cipher).split()
    rng.shuffle(words)
    path = harness.folder / "many-words.txt"
    path.write_text("\n".join(words))
    return path


def _compare(harness: Harness, *inputs: tuple[Path, Path]) -> tuple[Figure, Figure]:
    """Return the time and the peak memory of the second input, relative to the first."""
    commands: list[list[str | Path]] = [
        [harness.bin_folder / "boggle", "score", board, "-d", words, "--threads", "1"]
        for board, words in inputs
    ]
    times = harness.best_times(*(partial(subprocess.check_output, command) for command in commands))
    peaks = [harness.peak_megabytes(*command) for command in commands]
    return Figure(times[1] / times[0], at_most=12), Figure(peaks[1] / peaks[0], at_most=12)
