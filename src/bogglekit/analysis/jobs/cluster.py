"""Runs jobs on a Dask cluster. Dask itself runs a job again if its worker dies.

This uses Dask's asynchronous client, so that every request can have a time limit. The usual client
waits for ever on a port that accepts a connection and then says nothing.
"""

import asyncio
import logging
import pickle
import re
import time
import uuid
import warnings
import zlib
from collections import deque
from collections.abc import Coroutine
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any, TypeVar

from bogglekit import extras
from bogglekit.analysis.jobs.plan import Outcome, Plan
from bogglekit.analysis.jobs.remote_jobs import (
    attempt_remote_job,
    check_version,
    stop_run,
    unpack_plan,
)
from bogglekit.errors import BoggleError
from bogglekit.support.deadline import Deadline
from bogglekit.support.messages import printable
from bogglekit.support.notes import note
from bogglekit.support.version import VERSION

_CONNECT_SECONDS = 4
_REPLY_SECONDS = 60  # once connected: a busy scheduler may be slow
_LATE_REPLY_SECONDS = 0.3  # once the run's time is up
_BACKLOG_SECONDS = 15  # of work for each thread
_MAX_BACKLOG = 2000  # jobs
_RECOUNT_SECONDS = 2  # between checks for workers that have joined or left
_LOGGERS = "distributed", "distributed.client"
# This is source text and not a function, because a worker may not have this module.
_VERSION_EXPRESSION = "__import__('bogglekit').__version__"
_NO_ANSWER = "does not answer"
_MEMORY_ADVICE = "start fewer on each machine, with --memory-limit 0"

_T = TypeVar("_T")


class ClusterWorkers:
    """The runner's `Workers`, on the cluster whose scheduler is at `address`."""

    def __init__(self, plan: Plan[Any], deadline: Deadline, address: str) -> None:
        extras.require("cluster", "a scheduler")
        import distributed

        self._distributed: Any = distributed
        self._deadline = deadline
        self._name = f"the scheduler at {printable(address)}"
        self._run = f"plan-{uuid.uuid4()}"
        self._futures: set[Any] = set()
        self._recent_ends: deque[float] = deque()  # the times at which jobs have ended
        self._checked_workers: set[str] = set()
        self._threads, self._recount_at = 0, 0.0
        self._hindrance: str | None = None  # that the user was last told of
        self._client: Any = None
        self._loop = asyncio.Runner()
        # Silence Dask's tracebacks: each failure is reported as a one-sentence `BoggleError`.
        self._log_levels = {log: log.level for log in map(logging.getLogger, _LOGGERS)}
        for log in self._log_levels:
            log.setLevel(logging.CRITICAL + 1)
        try:
            self._request(self._connect(address), _CONNECT_SECONDS, _NO_ANSWER)
            self._request(self._check_scheduler())
            self.free_slots()
            self._plan = self._request(self._send_plan(plan))
        except BaseException:
            self.close()
            raise

    @property
    def running(self) -> int:
        return len(self._futures)

    def free_slots(self) -> int:
        """Return how many jobs to add, so that the scheduler has more than its workers can run.

        An adaptive cluster grows only if it has over five seconds of work for each thread.
        """
        if time.monotonic() >= self._recount_at:
            self._recount_at = time.monotonic() + (_RECOUNT_SECONDS if self._threads else 0.2)
            self._request(self._count_threads())
        while self._recent_ends and self._recent_ends[0] < time.monotonic() - _BACKLOG_SECONDS:
            self._recent_ends.popleft()
        wanted = 2 * self._threads + 2 + min(len(self._recent_ends), _MAX_BACKLOG)
        return max(0, wanted - self.running)

    def start(self, job: int) -> None:
        self._request(self._submit(job))

    def collect(self, seconds: float) -> list[Outcome]:
        outcomes = self._request(self._gather(seconds)) or []
        self._recent_ends.extend(time.monotonic() for _ in outcomes)
        return outcomes

    def stop(self) -> None:
        self._deadline.expire_now()
        if not self._threads:  # no job has begun, so there are no partial results to wait for
            self._futures.clear()
        if self._futures:
            with suppress(BoggleError):  # closing the client stops the jobs too
                self._request(self._stop_jobs())

    def close(self) -> None:
        if self._client is not None:
            with suppress(Exception):
                self._request(self._disconnect(), _LATE_REPLY_SECONDS)
        self._loop.close()
        for log, level in self._log_levels.items():
            log.setLevel(level)

    def _request(
        self,
        request: Coroutine[Any, Any, _T],
        seconds: float = _REPLY_SECONDS,
        failure: str = "was lost",
    ) -> _T | None:
        """Run a request with a time limit, and turn Dask's failures into a `BoggleError`.

        Return None if the run's own time is up before the reply comes.
        """
        connection_errors = (
            OSError,
            CancelledError,
            asyncio.CancelledError,
            self._distributed.client.ClosedClientError,
        )
        seconds = min(seconds, max(0, self._deadline.seconds_left()) + _LATE_REPLY_SECONDS)
        try:
            with warnings.catch_warnings():
                # Dask warns of a large word list, and of other packages' versions.
                warnings.simplefilter("ignore")
                return self._loop.run(asyncio.wait_for(request, seconds))
        except BoggleError:
            raise
        except self._distributed.KilledWorker:
            raise BoggleError(
                f"a job keeps killing the workers of {self._name}, perhaps for lack of memory: "
                f"{_MEMORY_ADVICE}"
            ) from None
        except connection_errors as error:
            if (
                isinstance(error, TimeoutError)
                and self._deadline.passed()
                and failure != _NO_ANSWER
            ):
                return None
            raise BoggleError(f"{self._name} {failure}") from None

    async def _connect(self, address: str) -> None:
        try:
            self._client = self._distributed.Client(
                address, timeout=_CONNECT_SECONDS, asynchronous=True, set_as_default=False
            )
            await self._client
        except (ValueError, TypeError, AssertionError, RuntimeError, OSError) as error:
            if _is_about_tls(address, error):
                raise BoggleError(
                    f"{self._name} did not let this command in: if it wants TLS, use a tls:// "
                    "address, and name the certificates in Dask's setting distributed.comm.tls"
                ) from None
            if isinstance(error, OSError):
                raise
            raise BoggleError(f"{self._name} needs an address such as tcp://host:8786") from None

    async def _check_scheduler(self) -> None:
        try:
            await self._client.run_on_scheduler(eval, _VERSION_EXPRESSION)
        except (ImportError, AttributeError):  # it unpickles the tasks, though it runs none
            raise BoggleError(f"{self._name} does not have bogglekit installed") from None

    async def _stop_jobs(self) -> None:
        await self._client.run(stop_run, self._run, on_error="ignore")

    async def _disconnect(self) -> None:
        await self._client.close()

    async def _send_plan(self, plan: Plan[Any]) -> Any:
        """Send the plan to the cluster, and return its future.

        It goes as a task and not as scattered data, so that it outlives the workers that hold it.
        """
        packed = zlib.compress(pickle.dumps(plan), 1)
        return self._client.submit(unpack_plan, VERSION, packed, key=self._run)

    async def _count_threads(self) -> None:
        """Count the workers' threads, check each new worker, and say if none can work."""
        self._check_connected()
        workers = (await self._client.scheduler.identity(n_workers=-1))["workers"]
        self._threads = sum(worker["nthreads"] for worker in workers.values())
        hindrance = None
        if not workers:
            hindrance = f"{self._name} has no workers; waiting for some"
        elif all(worker.get("status") == "paused" for worker in workers.values()):
            hindrance = f"Dask has paused every worker for lack of memory: {_MEMORY_ADVICE}"
        if hindrance is not None and hindrance != self._hindrance:
            note(hindrance)
        self._hindrance = hindrance
        if new := sorted(workers.keys() - self._checked_workers):
            answers = await self._client.run(
                eval, _VERSION_EXPRESSION, workers=new, on_error="return"
            )
            for worker, version in answers.items():
                if isinstance(version, ImportError | AttributeError):
                    raise BoggleError(f"the worker at {worker} does not have bogglekit installed")
                if isinstance(version, str):  # otherwise the worker has just died
                    check_version(f"the worker at {worker}", version, VERSION)
                    self._checked_workers.add(worker)

    async def _submit(self, job: int) -> None:
        self._check_connected()
        seconds = max(self._deadline.seconds_left(), 1e-6)
        arguments = VERSION, self._run, self._plan, job, seconds
        self._futures.add(
            self._client.submit(attempt_remote_job, *arguments, pure=False, priority=-job)
        )

    async def _gather(self, seconds: float) -> list[Outcome]:
        end = time.monotonic() + seconds
        while not (ended := [f for f in self._futures if f.done()]) and time.monotonic() < end:
            await asyncio.sleep(0.01)
        self._futures.difference_update(ended)
        self._check_connected()
        outcomes: list[Outcome] = await self._client.gather(ended) if ended else []
        return outcomes

    def _check_connected(self) -> None:
        if self._client.status != "running":
            raise ConnectionError


def _is_about_tls(address: str, error: BaseException) -> bool:
    """Return whether a failure to connect looks like one of TLS, which hangs up on plain TCP."""
    causes = f"{error!r} {error.__cause__!r}".replace(address, "")
    # Dask's message for an unknown scheme lists those that it knows, and tls is one.
    if "ConnectionRefused" in causes or "unknown address scheme" in causes:
        return False
    return re.search("(?i)ssl|tls|encrypt|certif|CommClosed", causes) is not None
