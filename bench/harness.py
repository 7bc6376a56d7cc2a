"""What the benchmark's sections share: timing, peak memory, the baseline and the figures."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from bench import workloads
from bogglekit import Lexicon, engine, score_boards

ROOT = Path(__file__).parent.parent


class Figure(NamedTuple):
    """A measurement, with its target if it has one."""

    value: float
    unit: str = "x"
    at_least: float | None = None
    at_most: float | None = None

    @property
    def missed(self) -> bool:
        too_low = self.at_least is not None and self.value < self.at_least
        return too_low or (self.at_most is not None and self.value > self.at_most)

    def __str__(self) -> str:
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        bound = "" if self.at_most is None else f" (≤ {self.at_most:g})"
        bound += "" if self.at_least is None else f" (≥ {self.at_least:.3g})"
        return f"{value}{self.unit}{bound}{' MISSED' if self.missed else ''}"


class Usage(NamedTuple):
    seconds: float  # of CPU time
    megabytes: float  # at the peak


Row = Sequence[str | Figure]
Table = Iterator[Row]  # the first row is the heading


@dataclass
class Harness:
    """The benchmark's settings, and the tools that measure with them."""

    words: Path  # a to z only, so that the baseline and bogglekit have the same words
    folder: Path  # for scratch files
    bin_folder: Path  # the folder of python, boggle and lab3
    rounds: int  # each time is the best of this many
    chart: Path | None

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon.load(self.words)

    @cached_property
    def baseline(self) -> Path:
        program = self.folder / "baseline"
        flags = ["-O3", "-march=native", "-std=c++17"]
        compiler = os.environ.get("CXX", "c++")
        subprocess.run([compiler, *flags, ROOT / "bench/baseline.cpp", "-o", program], check=True)
        return program

    def run_baseline(self, boards: workloads.Boards) -> tuple[int, float]:
        """Return the boards' total score and the seconds spent, from the C++ baseline."""
        path = self.folder / "boards.txt"
        path.write_text("\n".join(workloads.as_text(boards)))
        total, seconds = subprocess.check_output([self.baseline, self.words, path]).split()
        return int(total), float(seconds)

    def total_score(self, boards: Any, lexicon: Lexicon | None = None, threads: int = 1) -> int:
        lexicon = self.lexicon if lexicon is None else lexicon
        return int(score_boards(boards, lexicon, rules="classic", threads=threads).sum())

    def best_times(self, *actions: Callable[[], object]) -> list[float]:
        """Return the shortest time of each action, in seconds.

        The actions take turns, so that noise affects them equally. Quick ones are repeated for a
        second for each round, so that a burst of noise cannot cover them all.
        """
        times: list[list[float]] = []
        while len(times) <= self.rounds or sum(map(sum, times)) < self.rounds:
            times.append([time_once(action) for action in actions])
        return [min(column) for column in zip(*times, strict=True)]

    def peak_megabytes(self, *command: str | Path) -> float:
        return self.usage(*command).megabytes

    def usage(self, *command: str | Path) -> Usage:
        """Run the command, and return its CPU time and peak memory.

        A small Python process starts it, because a child's peak begins at the size of its parent.
        """
        script = (
            "import resource, subprocess, sys;"
            "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
            "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
            "print(used.ru_utime + used.ru_stime);"
            "print(used.ru_maxrss / (2**20 if sys.platform == 'darwin' else 2**10))"
        )
        printed = subprocess.check_output([self.bin_folder / "python", "-c", script, *command])
        return Usage(*map(float, printed.split()))


def time_once(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def require_equal(what: str, *totals: object) -> None:
    """Stop the benchmark if the answers differ."""
    if any(total != totals[0] for total in totals):
        raise SystemExit(f"the answers for {what} differ: {totals}")


def native_engines() -> list[str]:
    return engine.available()[:-1]


@contextmanager
def use_engine(name: str) -> Iterator[None]:
    """Force the engine of this name inside the block."""
    before = os.environ.get(engine.VARIABLE, "")
    os.environ[engine.VARIABLE] = name
    engine.current.cache_clear()
    try:
        yield
    finally:
        os.environ[engine.VARIABLE] = before
        engine.current.cache_clear()
