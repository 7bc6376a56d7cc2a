"""Whole commands, from the start of the process to its end."""

import subprocess
from functools import partial
from pathlib import Path

from bench import workloads
from bench.rig import Figure, Rig, Table, seconds, using
from bogglekit import Lexicon, score_board

BOARD = workloads.RECORDS[4]


def measure(rig: Rig) -> Table:
    python, boggle, lab3 = (rig.commands / name for name in ("python", "boggle", "lab3"))
    board, output = rig.folder / "board.txt", rig.folder / "output.txt"
    board.write_text(" ".join(BOARD.replace("/", "")))
    commands = [python, "-c", "pass"], [boggle, "score", BOARD], [lab3, rig.words, board, output]
    actions = [partial(_run, *command) for command in commands]
    bare, score, lab = rig.race(*actions)
    yield "Command", "Result"
    yield "`python -c pass`", Figure(1000 * bare, " ms")
    yield "`boggle score`, bundled list, against that", Figure(score / bare, most=8)
    yield "`lab3`, 4x4, against that", Figure(lab / bare, most=8)

    (load,) = rig.race(partial(Lexicon.load, rig.words))
    yield "`Lexicon.load`, of the clean list", Figure(1000 * load, " ms")

    peak = rig.peak_megabytes(boggle, "solve", BOARD, "-d", rig.words)
    yield "`boggle solve`, 4x4", Figure(peak, " MB", most=100)
    board.write_text(workloads.as_text(workloads.uniform(1000, 1))[0])
    peak = rig.peak_megabytes(boggle, "solve", board, "-d", rig.words, "-r", "classic", "--json")
    yield "`boggle solve --json`, 1000x1000", Figure(peak, " MB", most=300)

    lines = "\n".join(workloads.as_text(workloads.uniform(4, 100_000))) + "\n"
    peaks = []
    for repeats in (10, 100):
        with board.open("w") as file:
            file.writelines([lines] * repeats)
        peaks.append(rig.peak_megabytes(boggle, "score", "--batch", board, "-d", rig.words))
    yield "`boggle score --batch`, a million boards", Figure(peaks[0], " MB")
    yield "The same, ten million, against that", Figure(peaks[1] / peaks[0], most=1.1)

    with using("reference"):
        rolls = workloads.as_text(workloads.rolled(200))
        slowest = max(seconds(partial(score_board, roll, rig.lexicon)) for roll in [*rolls, BOARD])
    yield "`reference`, slowest of 200 rolls and the record", Figure(slowest, " s", most=1)


def _run(*command: str | Path) -> None:
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
