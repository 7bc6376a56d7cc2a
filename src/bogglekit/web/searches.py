"""Runs the work of requests on threads, so that none of it blocks the server.

Nearly all work takes a few milliseconds, so it is first tried on a small pool of threads with a
short deadline. Work that misses the deadline starts again as a search, and only a few searches run
at once. A search stops at its time limit, when its client disconnects, or when the server stops.
"""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import TypeVar

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

from bogglekit.errors import TimeLimitError
from bogglekit.support.deadline import Deadline
from bogglekit.support.notes import notes_to
from bogglekit.web import limits

_T = TypeVar("_T")

_QUICK_THREADS = 2
_POLL_SECONDS = 0.05


class Searches:
    """The thread pools, and the searches in progress. Only the event loop's thread uses this."""

    def __init__(self) -> None:
        self._quick_pool = ThreadPoolExecutor(_QUICK_THREADS)
        # Twice the limit, because a stopped search may keep its thread for a moment.
        self._search_pool = ThreadPoolExecutor(2 * limits.SEARCHES)
        self._running: set[Deadline] = set()

    async def run_quick(self, request: Request, work: Callable[[], _T]) -> _T:
        """Return the result of the work, which is dropped if its client leaves before its turn."""
        future = self._quick_pool.submit(without_notes, work)
        return await _result_while_connected(request, future)

    async def run(self, request: Request, work: Callable[[Deadline], _T]) -> _T:
        """Return the result of the work, starting it again as a search if it is not quick."""
        with suppress(TimeLimitError):
            return await self.run_quick(request, lambda: work(Deadline(limits.QUICK_SECONDS)))
        deadline = Deadline(limits.SEARCH_SECONDS)
        with self.slot(deadline):
            return await self.run_while_connected(request, deadline, lambda: work(deadline))

    @contextmanager
    def slot(self, deadline: Deadline) -> Iterator[None]:
        """Hold one of the slots for searches, or raise a 429. Releasing it stops the search."""
        if len(self._running) >= limits.SEARCHES:
            message = (
                f"the server is at its limit of {limits.SEARCHES} searches at once: try again soon"
            )
            raise HTTPException(429, message, {"Retry-After": "1"})
        self._running.add(deadline)
        try:
            yield
        finally:
            deadline.expire_now()
            self._running.remove(deadline)

    async def run_while_connected(
        self, request: Request, deadline: Deadline, work: Callable[[], _T]
    ) -> _T:
        """Return the result of the work. If the client disconnects, expire the work's deadline."""
        try:
            future = self._search_pool.submit(without_notes, work)
            return await _result_while_connected(request, future)
        except ClientDisconnect:
            deadline.expire_now()
            raise

    def stop_all(self) -> None:
        for deadline in list(self._running):
            deadline.expire_now()


async def _result_while_connected(request: Request, future: Future[_T]) -> _T:
    """Wait for the result, or cancel the work and raise `ClientDisconnect` if the client leaves."""
    waited = asyncio.wrap_future(future)
    try:
        while not await request.is_disconnected():
            done, _ = await asyncio.wait([waited], timeout=_POLL_SECONDS)
            if done:
                return waited.result()
        raise ClientDisconnect
    finally:
        if not waited.cancel():
            waited.exception()  # so that asyncio does not log it as never retrieved


def without_notes(work: Callable[[], _T]) -> _T:
    """Do the work and drop its notes, which are about a client's input and not the server."""
    with notes_to(lambda _: None):
        return work()
