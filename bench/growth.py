"""What ten times the cells or the words costs a whole `boggle score`."""

import subprocess
from functools import partial
from pathlib import Path

import numpy as np

from bench import workloads
from bench.rig import Figure, Rig, Table


def measure(rig: Rig) -> Table:
    yield "Ten times as many", "Time", "Memory"
    boards = {side: _board(rig, side) for side in (100, 316, 1000, 3162)}
    for small, large in ((100, 316), (316, 1000), (1000, 3162)):
        figures = _compare(rig, (boards[small], rig.words), (boards[large], rig.words))
        yield f"Cells, from {small}x{small}", *figures
    yield (
        "Words",
        *_compare(rig, (boards[100], rig.words), (boards[100], _ten_times_the_words(rig))),
    )


def _board(rig: Rig, side: int) -> Path:
    path = rig.folder / f"{side}.txt"
    path.write_text(workloads.as_text(workloads.uniform(side, 1))[0])
    return path


def _ten_times_the_words(rig: Rig) -> Path:
    """The list and nine ciphers of it, shuffled: few words then share a long prefix."""
    rng = np.random.default_rng(1)
    letters = "abcdefghijklmnopqrstuvwxyz"
    words = list(rig.lexicon)
    for _ in range(9):
        cipher = str.maketrans(letters, "".join(rng.permutation(list(letters))))
        words += rig.lexicon.lines.translate(cipher).split()
    rng.shuffle(words)
    path = rig.folder / "many-words.txt"
    path.write_text("\n".join(words))
    return path


def _compare(rig: Rig, *inputs: tuple[Path, Path]) -> tuple[Figure, Figure]:
    commands: list[list[str | Path]] = [
        [rig.commands / "boggle", "score", board, "-d", words, "--threads", "1"]
        for board, words in inputs
    ]
    times = rig.race(*(partial(subprocess.check_output, command) for command in commands))
    peaks = [rig.peak_megabytes(*command) for command in commands]
    return Figure(times[1] / times[0], most=12), Figure(peaks[1] / peaks[0], most=12)
