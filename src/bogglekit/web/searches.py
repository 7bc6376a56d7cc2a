"""Runs the work of requests on threads, so that none of it blocks the server.

Nearly all work is over in a few milliseconds, so it first gets a moment on a few shared threads.
Work that needs longer starts again as a search, of which only a few run at once. A search stops at
its time limit, when its client leaves, or when the server stops.
"""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import TypeVar

from fastapi import HTTPException, Request

from bogglekit.errors import TimeLimitError
from bogglekit.support.deadline import Deadline
from bogglekit.support.notes import notes_to
from bogglekit.web import limits

_T = TypeVar("_T")

_QUICK_THREADS = 2
_POLL_SECONDS = 0.05


class Searches:
    """Only the event loop's thread calls this."""

    def __init__(self) -> None:
        self._quick = ThreadPoolExecutor(_QUICK_THREADS)
        self._slow = ThreadPoolExecutor(2 * limits.SEARCHES)  # one that has been stopped may linger
        self._running: set[Deadline] = set()

    async def quickly(self, work: Callable[[], _T]) -> _T:
        return await asyncio.wrap_future(self._quick.submit(_unheard, work))

    async def run(self, request: Request, work: Callable[[Deadline], _T]) -> _T:
        with suppress(TimeLimitError):
            return await self.quickly(lambda: work(Deadline(limits.QUICK_SECONDS)))
        with self.place(deadline := Deadline(limits.SEARCH_SECONDS)):
            return await self.attend(request, deadline, lambda: work(deadline))

    @contextmanager
    def place(self, deadline: Deadline) -> Iterator[None]:
        """One of the places for a search, which is stopped when the place is given up."""
        if len(self._running) >= limits.SEARCHES:
            busy = (
                f"the server is at its limit of {limits.SEARCHES} searches at once: try again soon"
            )
            raise HTTPException(429, busy, {"Retry-After": "1"})
        self._running.add(deadline)
        try:
            yield
        finally:
            deadline.expire_now()
            self._running.remove(deadline)

    async def attend(self, request: Request, deadline: Deadline, work: Callable[[], _T]) -> _T:
        future = asyncio.wrap_future(self._slow.submit(_unheard, work))
        try:
            while not (await asyncio.wait([future], timeout=_POLL_SECONDS))[0]:
                if await request.is_disconnected():
                    deadline.expire_now()
            return future.result()
        finally:
            future.cancel()

    def stop_all(self) -> None:
        for deadline in list(self._running):
            deadline.expire_now()


def _unheard(work: Callable[[], _T]) -> _T:
    """A note about a client's board is not for the server's terminal."""
    with notes_to(lambda _: None):
        return work()
