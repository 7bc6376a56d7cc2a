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
from bogglekit.analysis.jobs.checkpoint import Checkpoint, describe_question, lexicon_to_resume
from bogglekit.analysis.jobs.runner import Progress, run_jobs
from bogglekit.board import Board
from bogglekit.engine.interface import MAX_SURVEYED
from bogglekit.formats.files import FilePath
from bogglekit.geometry import Size
from bogglekit.lexicon import Lexicon, LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.search_settings import SearchSettings
from bogglekit.support.deadline import Deadline
from bogglekit.support.limits import check_whole
from bogglekit.tray import DiceLike, Tray

MAX_COMMONEST = 20
_CELLS_PER_JOB = 2**20


class Roll(NamedTuple):
    board: Board
    score: int


@dataclass(frozen=True)
class Survey:
    """The statistics of the first rolls of a seed."""

    rolls: int
    seed: int
    dice: str
    arrangements: int
    scores: Distribution
    word_counts: Distribution
    best: Roll  # of rolls that tie, the first; likewise for `worst`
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
    """Score the first `n` rolls of a seed, in constant memory, and return their statistics.

    The answer is the same however the work is shared. `progress` gets the number of rolls done.
    """
    check_whole("the number of rolls", n, 1, 10**15)
    deadline = Deadline(time_limit)
    lexicon, rules = lexicon_to_resume(lexicon, checkpoint), Rules.of(rules)
    tray = Tray.for_lexicon(lexicon, dice, size, searching=False)
    saved = Checkpoint(
        checkpoint, describe_question("survey", lexicon, rules, tray) | {"rolls": n}, seed
    )
    plan = _SurveyPlan(
        lexicon, rules, tray, saved.seed, n, min(MAX_SURVEYED, _CELLS_PER_JOB // tray.cells)
    )
    jobs = -(-n // plan.rolls_per_job)

    def on_progress(now: Progress[_Counts]) -> None:
        if progress is not None:
            progress(now.result.scores.total())

    counts, done = run_jobs(
        plan, jobs, deadline, saved, on_progress, threads=threads, scheduler=scheduler
    )
    if done < jobs:
        raise deadline.error()
    best, worst = (
        Roll(tray.board(tray.roll(saved.seed, at)), abs(score)) for score, at in counts.extremes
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
        _commonest_words(counts.boards_with, lexicon, n),
    )


def _commonest_words(
    boards_with: NDArray[np.int64], lexicon: Lexicon, rolls: int
) -> tuple[tuple[str, int], ...]:
    """Return the words that are on the most boards, with their counts. Ties are in sorted order."""
    min_count = np.sort(boards_with)[-MAX_COMMONEST:].min(initial=rolls)
    leading = np.flatnonzero(boards_with >= max(1, min_count))
    order = leading[np.argsort(-boards_with[leading], kind="stable")[:MAX_COMMONEST]].tolist()
    words = lexicon.words
    return tuple((lexicon.spellings(words[at])[0], int(boards_with[at])) for at in order)


class _Counts(NamedTuple):
    scores: Counter[int]
    word_counts: Counter[int]
    boards_with: NDArray[np.int64]  # for each word in sorted order, the boards that have it
    # (-score, number) of the best roll, then (score, number) of the worst, so that `min` merges
    # either. It is empty if there are no rolls.
    extremes: list[tuple[int, int]]


@dataclass(frozen=True)
class _SurveyPlan:
    """The jobs of a survey. Each scores a range of the seed's rolls."""

    lexicon: Lexicon
    rules: Rules
    tray: Tray
    seed: int
    rolls: int
    rolls_per_job: int

    def run_job(self, job: int, deadline: Deadline) -> _Counts:
        numbers = range(self.rolls)[job * self.rolls_per_job : (job + 1) * self.rolls_per_job]
        boards = engine.current().roll(self.tray, self.seed, numbers)
        search = SearchSettings(self.lexicon, self.rules, 1, deadline)
        scores, word_counts, boards_with = engine.current().survey(boards, search)
        extremes = [
            (-int(scores.max()), numbers[scores.argmax()]),
            (int(scores.min()), numbers[scores.argmin()]),
        ]
        return _Counts(_counter(scores), _counter(word_counts), boards_with, extremes)

    def empty_result(self) -> _Counts:
        return _Counts(Counter(), Counter(), np.zeros(len(self.lexicon), np.int64), [])

    def merge(self, first: _Counts, second: _Counts) -> _Counts:
        if first.extremes and second.extremes:
            extremes = [min(pair) for pair in zip(first.extremes, second.extremes, strict=True)]
        else:
            extremes = first.extremes or second.extremes
        return _Counts(
            first.scores + second.scores,
            first.word_counts + second.word_counts,
            first.boards_with + second.boards_with,
            extremes,
        )

    def to_json(self, counts: _Counts) -> Any:
        packed = zlib.compress(counts.boards_with.astype("<i8").tobytes(), 1)
        return {
            "scores": sorted(counts.scores.items()),
            "word_counts": sorted(counts.word_counts.items()),
            "boards_with": base64.b64encode(packed).decode(),
            "ends": counts.extremes,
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
