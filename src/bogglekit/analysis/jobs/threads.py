"""Runs jobs on this machine's threads. The core releases the GIL, so they run in parallel."""

from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any

from bogglekit import engine
from bogglekit.analysis.jobs.plan import Outcome, Plan, attempt_job
from bogglekit.support.cpu_count import threads_to_use
from bogglekit.support.deadline import Deadline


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
