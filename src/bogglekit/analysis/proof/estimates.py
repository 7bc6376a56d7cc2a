"""Estimates the cost of a proof, by timing a random sample of its classes."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from bogglekit.analysis.board_searches import Objective
from bogglekit.analysis.jobs.checkpoint import Checkpoint
from bogglekit.analysis.jobs.plan import UnfinishedError
from bogglekit.analysis.jobs.runner import Progress, run_jobs
from bogglekit.analysis.proof.class_search import Claim, ClassSearch
from bogglekit.errors import TimeLimitError
from bogglekit.geometry import Size
from bogglekit.lexicon import LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.support.deadline import Deadline
from bogglekit.support.limits import check_whole
from bogglekit.support.rng import Rng, seed_or_new
from bogglekit.tray import ANY, DiceLike

DEFAULT_SAMPLES = 40

# For each sample, the seconds that the whole proof would take if every class were like it.
_Costs = list[float]


@dataclass(frozen=True)
class Estimate:
    """The estimated cost of a proof."""

    core_hours: float  # on cores like those that ran the sample
    error_hours: float  # two standard errors
    samples: int
    cut_short: int  # samples that the time limit stopped; each counts for the time that it ran
    seed: int
    jobs: int  # of the whole proof
    claim: Claim


def estimate_proof(
    at_least: int,
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    dice: DiceLike = ANY,
    size: Size | None = None,
    tiles: str | None = None,
    objective: Objective = "score",
    samples: int = DEFAULT_SAMPLES,
    seed: int | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int], None] | None = None,
) -> Estimate:
    """Estimate the cost of `prove` with these arguments.

    A few classes take far longer than most, so the estimate from a small sample is more often too
    low than too high. `progress` gets the number of samples done.
    """
    check_whole("the number of samples", samples, 2, 10**6)
    deadline, seed = Deadline(time_limit), seed_or_new(seed)
    class_search = ClassSearch(at_least, lexicon, rules, dice, size, tiles, objective)
    class_search.check_threshold(deadline)

    def on_progress(now: Progress[_Costs]) -> None:
        if progress is not None:
            progress(now.done)

    plan, unsaved = _SamplePlan(class_search, seed), Checkpoint(None, {}, seed)
    costs, done = run_jobs(
        plan, samples, deadline, unsaved, on_progress, threads=threads, scheduler=scheduler
    )
    if done < 2:
        raise deadline.error()
    error = 2 * stdev(costs) / sqrt(len(costs))
    return Estimate(
        core_hours=fmean(costs) / 3600,
        error_hours=error / 3600,
        samples=len(costs),
        cut_short=len(costs) - done,
        seed=seed,
        jobs=class_search.classes.jobs,
        claim=class_search.claim,
    )


@dataclass(frozen=True)
class _SamplePlan:
    """The jobs of an estimate. Each times the search of one random class."""

    class_search: ClassSearch
    seed: int

    def run_job(self, job: int, deadline: Deadline) -> _Costs:
        classes, rng = self.class_search.classes, Rng(self.seed, job)
        random_128_bits = sum(rng.below(2**32) << (32 * part) for part in range(4))
        number = random_128_bits % classes.total
        orientations = classes.orientations(classes.class_at(number))
        weight = classes.total / len(orientations)  # the proof searches only one of them
        self.class_search.prover(deadline)  # build it now, so that its time is not counted
        deadline.check()
        start = time.thread_time()
        try:
            self.class_search.boards_in(min(orientations), deadline)
        except TimeLimitError:
            raise UnfinishedError([weight * (time.thread_time() - start)]) from None
        return [weight * (time.thread_time() - start)]

    def empty_result(self) -> _Costs:
        return []

    def merge(self, first: _Costs, second: _Costs) -> _Costs:
        return first + second

    def to_json(self, costs: _Costs) -> Any:
        return costs

    def from_json(self, saved: Any) -> _Costs:
        return list(saved)
