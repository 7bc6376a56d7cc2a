"""What every section of the benchmark works with."""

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
    """A measurement, and the bound that it should keep to, if it has one."""

    value: float
    unit: str = "x"
    least: float | None = None
    most: float | None = None

    @property
    def missed(self) -> bool:
        too_low = self.least is not None and self.value < self.least
        return too_low or (self.most is not None and self.value > self.most)

    def __str__(self) -> str:
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        bound = "" if self.most is None else f" (≤ {self.most:g})"
        bound += "" if self.least is None else f" (≥ {self.least:.3g})"
        return f"{value}{self.unit}{bound}{' MISSED' * self.missed}"


class Usage(NamedTuple):
    seconds: float  # of a CPU
    megabytes: float  # at the peak


Row = Sequence[str | Figure]
Table = Iterator[Row]  # the heading first


@dataclass
class Rig:
    words: Path  # a to z only, so that the baseline reads what we do
    folder: Path  # for scratch files
    commands: Path  # the folder of python, boggle and lab3
    rounds: int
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
        """Their total score, and the seconds that it took."""
        path = self.folder / "boards.txt"
        path.write_text("\n".join(workloads.as_text(boards)))
        total, spent = subprocess.check_output([self.baseline, self.words, path]).split()
        return int(total), float(spent)

    def total(self, boards: Any, lexicon: Lexicon | None = None, threads: int = 1) -> int:
        lexicon = self.lexicon if lexicon is None else lexicon
        return int(score_boards(boards, lexicon, rules="classic", threads=threads).sum())

    def race(self, *actions: Callable[[], object]) -> list[float]:
        """The least seconds that each takes. They take turns, so that noise falls on all alike, and
        quick ones go on for a second a round, so as to outlast a burst of it.
        """
        times: list[list[float]] = []
        while len(times) <= self.rounds or sum(map(sum, times)) < self.rounds:
            times.append([seconds(action) for action in actions])
        return [min(column) for column in zip(*times, strict=True)]

    def peak_megabytes(self, *command: str | Path) -> float:
        return self.usage(*command).megabytes

    def usage(self, *command: str | Path) -> Usage:
        """Asked of a small go-between, since a child's peak starts at the size of its parent."""
        script = (
            "import resource, subprocess, sys;"
            "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
            "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
            "print(used.ru_utime + used.ru_stime);"
            "print(used.ru_maxrss / (2**20 if sys.platform == 'darwin' else 2**10))"
        )
        printed = subprocess.check_output([self.commands / "python", "-c", script, *command])
        return Usage(*map(float, printed.split()))


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def require_equal(what: str, *totals: object) -> None:
    if any(total != totals[0] for total in totals):
        raise SystemExit(f"the answers for {what} differ: {totals}")


def native_engines() -> list[str]:
    return engine.available()[:-1]


@contextmanager
def using(name: str) -> Iterator[None]:
    before = os.environ.get(engine.VARIABLE, "")
    os.environ[engine.VARIABLE] = name
    engine.current.cache_clear()
    try:
        yield
    finally:
        os.environ[engine.VARIABLE] = before
        engine.current.cache_clear()
