"""The functions that run on the workers of a Dask cluster."""

import pickle
import zlib
from typing import Any

from bogglekit.analysis.jobs.plan import Outcome, Plan, attempt_job
from bogglekit.errors import BoggleError
from bogglekit.support.deadline import Deadline
from bogglekit.support.version import VERSION

_stopped_runs: set[str] = set()


class _JobDeadline(Deadline):
    """Also passes when the job's run is stopped, or when its client has gone.

    Dask cannot stop a task that has begun. It only marks it as cancelled.
    """

    def __init__(self, seconds: float, run: str) -> None:
        import distributed

        super().__init__(seconds)
        self._run = run
        self._worker: Any = distributed.get_worker()
        self._key = self._worker.get_current_task()

    def seconds_left(self) -> float:
        task = self._worker.state.tasks.get(self._key)
        if self._run in _stopped_runs or task is None or task.state == "cancelled":
            self.expire_now()
        return super().seconds_left()


def check_version(who: str, theirs: str, ours: str) -> None:
    if theirs != ours:
        raise BoggleError(f"{who} has bogglekit {theirs}, and this command has {ours}")


def unpack_plan(version: str, packed: bytes) -> Any:
    check_version("a worker", VERSION, version)
    return pickle.loads(zlib.decompress(packed))


def attempt_remote_job(
    version: str, run: str, plan: Plan[Any], job: int, seconds: float
) -> Outcome:
    check_version("a worker", VERSION, version)  # it may have joined since the last check
    deadline = _JobDeadline(seconds, run)
    return Outcome(job, None, False) if deadline.passed() else attempt_job(plan, job, deadline)


def stop_run(run: str) -> None:
    _stopped_runs.add(run)
