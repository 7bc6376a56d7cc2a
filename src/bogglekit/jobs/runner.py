"""Runs numbered jobs and merges their results, which must not depend on the order of merging."""

import time
from collections.abc import Callable
from contextlib import closing
from itertools import count, islice
from typing import Any, Generic, NamedTuple, Protocol

from bogglekit.jobs.checkpoint import Checkpoint
from bogglekit.jobs.plan import Outcome, Plan, Result
from bogglekit.support.deadline import Deadline

_GRACE_SECONDS = 0.6  # for jobs that have been told to stop to hand in what they have


class Progress(NamedTuple, Generic[Result]):
    result: Result
    done: int


class Workers(Protocol):
    @property
    def running(self) -> int: ...

    def room(self) -> int:
        """How many more jobs they can take now."""

    def start(self, job: int) -> None: ...
    def collect(self, seconds: float) -> list[Outcome]:
        """The jobs that have ended, after waiting at most so long for one."""

    def close(self) -> None: ...


def run_jobs(
    plan: Plan[Result],
    jobs: int | None,
    deadline: Deadline,
    checkpoint: Checkpoint,
    watch: Callable[[Progress[Result]], None],
    *,
    threads: int | None,
    scheduler: str | None,
) -> Progress[Result]:
    """Does the jobs that the checkpoint lacks, or endless ones, until the deadline."""
    checkpoint.check_jobs(jobs)
    saved = plan.nothing() if checkpoint.result is None else plan.from_json(checkpoint.result)
    unfinished: Result | None = None

    def progress() -> Progress[Result]:
        result = saved if unfinished is None else plan.merge(saved, unfinished)
        return Progress(result, len(checkpoint.done))

    def take(outcomes: list[Outcome]) -> None:
        nonlocal saved, unfinished
        for job, result, finished in outcomes:
            if finished:
                # One assignment, so that Ctrl-C cannot come between a result and its job.
                saved, checkpoint.done = plan.merge(saved, result), checkpoint.done.plus(job)
            elif result is not None:
                unfinished = result if unfinished is None else plan.merge(unfinished, result)
        watch(progress())

    watch(progress())
    numbers = count(checkpoint.done.below) if jobs is None else range(checkpoint.done.below, jobs)
    todo = (job for job in numbers if job not in checkpoint.done)
    with closing(_workers(plan, deadline, threads, scheduler)) as workers:
        checkpoint.save(plan.to_json, saved)
        try:
            while len(checkpoint.done) != jobs and not deadline.passed():
                for job in islice(todo, workers.room()):
                    workers.start(job)
                take(workers.collect(0.1))
                if checkpoint.is_due():
                    checkpoint.save(plan.to_json, saved)
        finally:
            deadline.expire_now()
            end = time.monotonic() + _GRACE_SECONDS
            try:
                while workers.running and time.monotonic() < end:
                    take(workers.collect(0.05))
            finally:
                checkpoint.save(plan.to_json, saved)
    return progress()


def _workers(
    plan: Plan[Any], deadline: Deadline, threads: int | None, scheduler: str | None
) -> Workers:
    if scheduler is None:
        from bogglekit.jobs.threads import Threads

        return Threads(plan, deadline, threads)
    from bogglekit.jobs.cluster import Cluster

    return Cluster(plan, deadline, scheduler)
