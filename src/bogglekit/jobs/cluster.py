"""Runs jobs on a Dask cluster. Dask itself runs a job again if its worker dies.

This uses Dask's asynchronous client, so that every request can have a time limit. The usual client
waits for ever on a port that accepts a connection and then says nothing.
"""

import asyncio
import logging
import pickle
import time
import uuid
import warnings
import zlib
from collections.abc import Coroutine
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any, TypeVar

from bogglekit.errors import BoggleError
from bogglekit.jobs.plan import Outcome, Plan, attempt_job
from bogglekit.support import extras
from bogglekit.support.deadline import Deadline
from bogglekit.support.messages import printable
from bogglekit.support.notes import note
from bogglekit.support.version import VERSION

_CONNECT_SECONDS = 4
_REPLY_SECONDS = 60  # once connected: a busy scheduler may be slow
_RECOUNT_SECONDS = 2  # between checks for workers that have joined or left
_LOGGERS = "distributed", "distributed.client"
# This is source text and not a function, because a worker may not have this module.
_VERSION_EXPRESSION = "__import__('bogglekit').__version__"

_T = TypeVar("_T")


class ClusterWorkers:
    def __init__(self, plan: Plan[Any], deadline: Deadline, address: str) -> None:
        extras.require("cluster", "a scheduler")
        import distributed

        self._distributed: Any = distributed
        self._deadline = deadline
        self._name = f"the scheduler at {printable(address)}"
        self._futures: set[Any] = set()
        self._checked_workers: set[str] = set()
        self._threads, self._recount_at, self._waiting = 0, 0.0, False
        self._client: Any = None
        self._loop = asyncio.Runner()
        # Silence Dask's tracebacks: each failure is reported as a one-sentence `BoggleError`.
        self._log_levels = {log: log.level for log in map(logging.getLogger, _LOGGERS)}
        for log in self._log_levels:
            log.setLevel(logging.CRITICAL + 1)
        try:
            self._request(self._connect(address), _CONNECT_SECONDS, "does not answer")
            self.free_slots()
            self._plan = self._request(self._send_plan(plan))
        except BaseException:
            self.close()
            raise

    @property
    def running(self) -> int:
        return len(self._futures)

    def free_slots(self) -> int:
        """Return the number of idle worker threads.

        No job is queued, because its time limit would be out of date by the time it started.
        """
        if time.monotonic() >= self._recount_at:
            self._threads = self._request(self._count_threads())
            self._recount_at = time.monotonic() + (_RECOUNT_SECONDS if self._threads else 0.2)
            if not self._threads and not self._waiting:
                note(f"{self._name} has no workers; waiting for some")
            self._waiting = not self._threads
        return max(0, self._threads - self.running)

    def start(self, job: int) -> None:
        self._request(self._submit(job))

    def collect(self, seconds: float) -> list[Outcome]:
        return self._request(self._gather(seconds))

    def close(self) -> None:
        if self._client is not None:
            with suppress(Exception):
                self._request(self._disconnect(), 1)
        self._loop.close()
        for log, level in self._log_levels.items():
            log.setLevel(level)

    def _request(
        self,
        request: Coroutine[Any, Any, _T],
        seconds: float = _REPLY_SECONDS,
        failure: str = "was lost",
    ) -> _T:
        """Run a request with a time limit, and turn Dask's failures into a `BoggleError`."""
        connection_errors = (
            OSError,
            CancelledError,
            asyncio.CancelledError,
            self._distributed.client.ClosedClientError,
        )
        try:
            with warnings.catch_warnings():
                # Dask warns of a large word list, and of other packages' versions.
                warnings.simplefilter("ignore")
                return self._loop.run(asyncio.wait_for(request, seconds))
        except BoggleError:
            raise
        except self._distributed.KilledWorker:
            raise BoggleError(f"a job keeps killing the workers of {self._name}") from None
        except connection_errors:
            raise BoggleError(f"{self._name} {failure}") from None

    async def _connect(self, address: str) -> None:
        try:
            self._client = self._distributed.Client(
                address, timeout=_CONNECT_SECONDS, asynchronous=True, set_as_default=False
            )
            await self._client
        except (ValueError, TypeError, AssertionError):
            raise BoggleError(f"{self._name} needs an address such as tcp://host:8786") from None

    async def _disconnect(self) -> None:
        await self._client.close()

    async def _send_plan(self, plan: Plan[Any]) -> Any:
        """Send the plan to the cluster, and return its future.

        It goes as a task and not as scattered data, so that it outlives the workers that hold it.
        """
        packed = zlib.compress(pickle.dumps(plan), 1)
        return self._client.submit(_unpack_plan, VERSION, packed, key=f"plan-{uuid.uuid4()}")

    async def _count_threads(self) -> int:
        """Return the workers' total number of threads, after checking each new worker's version."""
        self._check_connected()
        threads: dict[str, int] = await self._client.nthreads()
        if new := sorted(threads.keys() - self._checked_workers):
            answers = await self._client.run(
                eval, _VERSION_EXPRESSION, workers=new, on_error="return"
            )
            for worker, version in answers.items():
                if isinstance(version, ImportError | AttributeError):
                    raise BoggleError(f"the worker at {worker} does not have bogglekit installed")
                if isinstance(version, str):  # otherwise the worker has just died
                    _check_version(f"the worker at {worker}", version, VERSION)
                    self._checked_workers.add(worker)
        return sum(threads.values())

    async def _submit(self, job: int) -> None:
        self._check_connected()
        seconds = max(self._deadline.seconds_left(), 1e-6)
        self._futures.add(
            self._client.submit(_attempt_remote_job, VERSION, self._plan, job, seconds, pure=False)
        )

    async def _gather(self, seconds: float) -> list[Outcome]:
        end = time.monotonic() + seconds
        while not (ended := [f for f in self._futures if f.done()]) and time.monotonic() < end:
            await asyncio.sleep(0.002)
        self._futures.difference_update(ended)
        self._check_connected()
        outcomes: list[Outcome] = await self._client.gather(ended) if ended else []
        return outcomes

    def _check_connected(self) -> None:
        if self._client.status != "running":
            raise ConnectionError


def _check_version(who: str, theirs: str, ours: str) -> None:
    if theirs != ours:
        raise BoggleError(f"{who} has bogglekit {theirs}, and this command has {ours}")


def _unpack_plan(version: str, packed: bytes) -> Any:
    _check_version("a worker", VERSION, version)
    return pickle.loads(zlib.decompress(packed))


def _attempt_remote_job(version: str, plan: Plan[Any], job: int, seconds: float) -> Outcome:
    _check_version("a worker", VERSION, version)  # it may have joined since the last check
    return attempt_job(plan, job, Deadline(seconds))
