"""Statistics of many rolls."""

import base64
import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bogglekit import engine
from bogglekit.analysis.distribution import Distribution
from bogglekit.board import Board
from bogglekit.engine.interface import MAX_SURVEYED, Search
from bogglekit.engine.tray import DiceLike, Tray
from bogglekit.formats.files import FilePath
from bogglekit.jobs.checkpoint import Checkpoint, describe_question
from bogglekit.jobs.runner import Progress, run_jobs
from bogglekit.lexicon import Lexicon, LexiconLike, as_lexicon
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.support.deadline import Deadline
from bogglekit.support.shapes import Size
from bogglekit.support.validation import check_whole

COMMONEST = 20
_CELLS_IN_A_JOB = 2**20


class Roll(NamedTuple):
    board: Board
    score: int


@dataclass(frozen=True)
class Survey:
    rolls: int
    seed: int
    dice: str
    arrangements: int
    scores: Distribution
    word_counts: Distribution
    best: Roll  # the first of its score, as is the worst
    worst: Roll
    commonest: tuple[tuple[str, int], ...]  # words, each with the number of rolls that have it

    @property
    def mean(self) -> float:
        return self.scores.mean

    @property
    def stdev(self) -> float:
        return self.scores.stdev

    @property
    def wordless(self) -> int:
        return self.word_counts.counts.get(0, 0)


def survey(
    n: int,
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    dice: DiceLike = None,
    size: Size | None = None,
    seed: int | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
    checkpoint: FilePath | None = None,
    progress: Callable[[int], None] | None = None,
) -> Survey:
    """Scores the first n rolls of a seed, in constant memory. The answer is the same however the
    work is shared. `progress` gets the number of rolls done.
    """
    check_whole("the number of rolls", n, 1, 10**15)
    deadline = Deadline(time_limit)
    lexicon, rules = as_lexicon(lexicon), Rules.of(rules)
    tray = Tray.for_lexicon(lexicon, dice, size, searching=False)
    saved = Checkpoint(
        checkpoint, describe_question("survey", lexicon, rules, tray) | {"rolls": n}, seed
    )
    plan = _Rolls(
        lexicon, rules, tray, saved.seed, n, min(MAX_SURVEYED, _CELLS_IN_A_JOB // tray.cells)
    )
    jobs = -(-n // plan.per_job)

    def on_progress(now: Progress[_Counts]) -> None:
        if progress is not None:
            progress(now.result.scores.total())

    counts, done = run_jobs(
        plan, jobs, deadline, saved, on_progress, threads=threads, scheduler=scheduler
    )
    if done < jobs:
        raise deadline.missed()
    words = lexicon.words
    least = np.sort(counts.boards_with)[-COMMONEST:].min(initial=n)
    leading = np.flatnonzero(counts.boards_with >= max(1, least))
    order = leading[np.argsort(-counts.boards_with[leading], kind="stable")[:COMMONEST]].tolist()
    commonest = ((lexicon.spellings(words[at])[0], int(counts.boards_with[at])) for at in order)
    best, worst = (
        Roll(tray.board(tray.roll(saved.seed, at)), abs(score)) for score, at in counts.ends
    )
    return Survey(
        n,
        saved.seed,
        tray.name,
        tray.arrangements,
        Distribution(counts.scores),
        Distribution(counts.word_counts),
        best,
        worst,
        tuple(commonest),
    )


class _Counts(NamedTuple):
    scores: Counter[int]
    word_counts: Counter[int]
    boards_with: NDArray[np.int64]  # by word, in sorted order
    ends: list[tuple[int, int]]  # (-score, number) of the best roll, (score, number) of the worst


@dataclass(frozen=True)
class _Rolls:
    """A job is a stretch of the seed's rolls."""

    lexicon: Lexicon
    rules: Rules
    tray: Tray
    seed: int
    rolls: int
    per_job: int

    def run_job(self, job: int, deadline: Deadline) -> _Counts:
        numbers = range(self.rolls)[job * self.per_job : (job + 1) * self.per_job]
        boards = engine.current().roll(self.tray, self.seed, numbers)
        search = Search(self.lexicon, self.rules, 1, deadline)
        scores, word_counts, boards_with = engine.current().survey(boards, search)
        ends = [
            (-int(scores.max()), numbers[scores.argmax()]),
            (int(scores.min()), numbers[scores.argmin()]),
        ]
        return _Counts(_counter(scores), _counter(word_counts), boards_with, ends)

    def empty_result(self) -> _Counts:
        return _Counts(Counter(), Counter(), np.zeros(len(self.lexicon), np.int64), [])

    def merge(self, first: _Counts, second: _Counts) -> _Counts:
        return _Counts(
            first.scores + second.scores,
            first.word_counts + second.word_counts,
            first.boards_with + second.boards_with,
            list(map(min, first.ends or second.ends, second.ends or first.ends)),
        )

    def to_json(self, counts: _Counts) -> Any:
        packed = zlib.compress(counts.boards_with.astype("<i8").tobytes(), 1)
        return {
            "scores": sorted(counts.scores.items()),
            "word_counts": sorted(counts.word_counts.items()),
            "boards_with": base64.b64encode(packed).decode(),
            "ends": counts.ends,
        }

    def from_json(self, saved: Any) -> _Counts:
        return _Counts(
            Counter(dict(saved["scores"])),
            Counter(dict(saved["word_counts"])),
            np.frombuffer(zlib.decompress(base64.b64decode(saved["boards_with"])), "<i8"),
            [(score, number) for score, number in saved["ends"]],
        )


def _counter(values: NDArray[np.int64]) -> Counter[int]:
    distinct, counts = np.unique(values, return_counts=True)
    return Counter(dict(zip(distinct.tolist(), counts.tolist(), strict=True)))
