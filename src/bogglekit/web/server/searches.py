"""Runs the work of requests on threads, so that none of it blocks the server.

Nearly all work takes a few milliseconds, so it is first tried on a small pool of threads with a
short deadline. Work that misses the deadline starts again as a search, and only a few searches run
at once. A search stops at its time limit, when its client disconnects, or when the server stops.
While rooms are in use, the threads pass the work on to a second process.
"""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from itertools import count

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

from bogglekit.errors import TimeLimitError
from bogglekit.web import request_limits
from bogglekit.web.catalog import Catalog
from bogglekit.web.server.runner import Job, Runner
from bogglekit.web.server.side_process import GONE, SideProcess

_QUICK_THREADS = 2
_POLL_SECONDS = 0.05


class Searches:
    """The thread pools, and the searches in progress. Only the event loop's thread calls this."""

    def __init__(self, catalog: Catalog, has_rooms: Callable[[], bool]) -> None:
        self._local, self._side = Runner(catalog), SideProcess(catalog)
        self._has_rooms = has_rooms
        self._quick_pool = ThreadPoolExecutor(_QUICK_THREADS)
        # Twice the limit, because a stopped search may keep its thread for a moment.
        self._search_pool = ThreadPoolExecutor(2 * request_limits.SEARCHES)
        self._stopping_pool = ThreadPoolExecutor(_QUICK_THREADS + 2 * request_limits.SEARCHES)
        self._numbers = count()
        self._runners: dict[int, Runner] = {}  # of the jobs that have begun
        self._search_count = 0
        self._is_stopping = False

    async def run(self, request: Request, job: Job) -> bytes:
        """Return the job's JSON, starting it again as a search if it is not quick."""
        with suppress(TimeLimitError):
            return await self._result(request, self._quick_pool, job, request_limits.QUICK_SECONDS)
        with self.slot():
            return await self.run_in_slot(request, job, request_limits.SEARCH_SECONDS)

    @contextmanager
    def slot(self) -> Iterator[None]:
        """Hold one of the slots for searches, or raise a 429."""
        if self._search_count >= request_limits.SEARCHES:
            limit = request_limits.SEARCHES
            message = f"the server is at its limit of {limit} searches at once: try again soon"
            raise HTTPException(429, message, {"Retry-After": "1"})
        self._search_count += 1
        try:
            yield
        finally:
            self._search_count -= 1

    async def run_in_slot(self, request: Request, job: Job, seconds: float) -> bytes:
        return await self._result(request, self._search_pool, job, seconds)

    def stop_all(self) -> None:
        self._is_stopping = True

    async def _result(
        self, request: Request, pool: ThreadPoolExecutor, job: Job, seconds: float
    ) -> bytes:
        """Wait for the result. If the client leaves, stop the job and raise `ClientDisconnect`."""
        number = next(self._numbers)
        future = pool.submit(self._work, number, job, seconds, self._has_rooms())
        waited = asyncio.wrap_future(future)
        try:
            while not (self._is_stopping or await request.is_disconnected()):
                done, _ = await asyncio.wait([waited], timeout=_POLL_SECONDS)
                if done:
                    return waited.result()
            raise (
                HTTPException(503, "the server is stopping")
                if self._is_stopping
                else ClientDisconnect
            )
        finally:
            if not waited.cancel():
                waited.exception()  # so that asyncio does not log it as never retrieved
            elif not future.cancel():
                self._stopping_pool.submit(self._stop, number, future)

    def _work(self, number: int, job: Job, seconds: float, is_aside: bool) -> bytes:
        try:
            if is_aside and (runner := self._side.runner()):
                try:
                    self._runners[number] = runner
                    return runner.run(number, job, seconds)
                except TimeLimitError:  # which is an OSError too
                    raise
                except GONE:
                    self._side.forget(runner)
            self._runners[number] = self._local
            return self._local.run(number, job, seconds)
        finally:
            self._runners.pop(number, None)

    def _stop(self, number: int, future: Future[bytes]) -> None:
        """Stop a job. It is asked until it ends, since it may not yet have reached its runner."""
        while not future.done():
            if runner := self._runners.get(number):
                with suppress(*GONE):
                    runner.stop(number)
            wait([future], _POLL_SECONDS)
