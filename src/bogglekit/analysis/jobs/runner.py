"""Runs numbered jobs and merges their results, which must not depend on the order of merging.

The core releases the GIL, so jobs on threads run in parallel.
"""

import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from itertools import count, islice
from typing import Any, Generic, NamedTuple, Protocol

from bogglekit import engine
from bogglekit.analysis.jobs.checkpoint import Checkpoint
from bogglekit.analysis.jobs.plan import Outcome, Plan, Result, attempt_job
from bogglekit.search_settings import threads_to_use
from bogglekit.support.deadline import Deadline

_GRACE_SECONDS = 0.6  # how long to wait for the partial results of jobs that are told to stop


class Progress(NamedTuple, Generic[Result]):
    result: Result
    done: int  # the number of finished jobs


class Workers(Protocol):
    """Somewhere to run jobs: threads, or a cluster."""

    @property
    def running(self) -> int: ...

    def free_slots(self) -> int:
        """Return how many more jobs can be started now."""

    def start(self, job: int) -> None: ...
    def collect(self, seconds: float) -> list[Outcome]:
        """Return the outcomes of the jobs that have ended, waiting up to `seconds` for one."""

    def stop(self) -> None:
        """Tell the jobs that the deadline has passed, so that they give what they have."""

    def close(self) -> None: ...


def run_jobs(
    plan: Plan[Result],
    jobs: int | None,
    deadline: Deadline,
    checkpoint: Checkpoint,
    on_progress: Callable[[Progress[Result]], None],
    *,
    threads: int | None,
    scheduler: str | None,
) -> Progress[Result]:
    """Run the jobs that the checkpoint lacks, until all are done or the deadline passes.

    Return the merged result and the number of finished jobs. If `jobs` is None, only the deadline
    ends the run.
    """
    merged = plan.empty_result()
    unfinished: Result | None = None

    def progress() -> Progress[Result]:
        result = merged if unfinished is None else plan.merge(merged, unfinished)
        return Progress(result, len(checkpoint.done))

    def merge_outcomes(outcomes: list[Outcome]) -> None:
        nonlocal merged, unfinished
        for job, result, finished in outcomes:
            if finished:
                # One assignment, so that Ctrl-C cannot come between a result and its job.
                merged, checkpoint.done = plan.merge(merged, result), checkpoint.done.with_job(job)
            elif result is not None:
                unfinished = result if unfinished is None else plan.merge(unfinished, result)
        on_progress(progress())

    with ExitStack() as stack:
        stack.enter_context(checkpoint.opened())
        checkpoint.check_job_count(jobs)
        if checkpoint.result is not None:
            merged = plan.from_json(checkpoint.result)
        on_progress(progress())
        first = checkpoint.done.below
        numbers = count(first) if jobs is None else range(first, jobs)
        todo = (job for job in numbers if job not in checkpoint.done)
        workers = stack.enter_context(closing(_start_workers(plan, deadline, threads, scheduler)))
        checkpoint.save(plan.to_json, merged)
        try:
            while len(checkpoint.done) != jobs and not deadline.passed():
                for job in islice(todo, workers.free_slots()):
                    workers.start(job)
                merge_outcomes(workers.collect(0.1))
                if checkpoint.is_save_due():
                    checkpoint.save(plan.to_json, merged)
        finally:
            end = time.monotonic() + _GRACE_SECONDS
            try:
                workers.stop()
                while workers.running and time.monotonic() < end:
                    merge_outcomes(workers.collect(0.05))
            finally:
                checkpoint.save(plan.to_json, merged)
    return progress()


def _start_workers(
    plan: Plan[Any], deadline: Deadline, threads: int | None, scheduler: str | None
) -> Workers:
    if scheduler is None:
        return ThreadWorkers(plan, deadline, threads)
    from bogglekit.analysis.jobs.cluster import ClusterWorkers

    return ClusterWorkers(plan, deadline, scheduler)


class ThreadWorkers:
    """The runner's `Workers`, as a pool of threads."""

    def __init__(self, plan: Plan[Any], deadline: Deadline, threads: int | None) -> None:
        self._threads = threads_to_use(threads)
        # Choose the engine now, so that any note about it reaches this thread's listener.
        engine.current()
        self._plan = plan
        self._deadline = deadline
        self._pool = ThreadPoolExecutor(self._threads)
        self._futures: set[Future[Outcome]] = set()

    @property
    def running(self) -> int:
        return len(self._futures)

    def free_slots(self) -> int:
        return self._threads + 1 - self.running  # one job is queued, so that no thread is idle

    def start(self, job: int) -> None:
        self._futures.add(self._pool.submit(attempt_job, self._plan, job, self._deadline))

    def collect(self, seconds: float) -> list[Outcome]:
        ended, self._futures = wait(self._futures, seconds, FIRST_COMPLETED)
        return [future.result() for future in ended]

    def stop(self) -> None:
        self._deadline.expire_now()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
