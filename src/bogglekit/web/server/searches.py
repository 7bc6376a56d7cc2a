"""Decides when the worker does a request's job, and when it stops.

Nearly every job takes a few milliseconds, and two such run at once. One that is not done in a
quarter of a second counts as a search, and goes on only if one of the few slots for those is free.
A job stops at its time limit, when its client disconnects, or when the server stops.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

from bogglekit.support.deadline import Deadline
from bogglekit.web import request_limits
from bogglekit.web.catalog import Catalog
from bogglekit.web.server.worker import Job, Worker, WorkerEndedError, load_list

_QUICK_JOBS = 2
_POLL_SECONDS = 0.05


class Searches:
    """Only the event loop's thread calls this."""

    def __init__(self, catalog: Catalog, has_rooms: Callable[[], bool]) -> None:
        self._catalog, self._has_rooms = catalog, has_rooms
        self._worker = Worker(catalog)
        self.list_digest = catalog.lexicon(None, for_a_round=True).sha256[:16]
        self._loaded: set[str | None] = set()  # the lists that the worker has ready
        self._quick_places = asyncio.Semaphore(_QUICK_JOBS)
        self._search_count = 0
        self._is_stopping = False

    async def run(self, request: Request, job: Job, dictionary: str | None) -> bytes:
        """Return the job's JSON. Its list is loaded first, which takes none of the job's time."""
        with ExitStack() as stack:
            async with self._quick_places:
                await self._check_wanted(request)
                if self._worker.has_ended or dictionary not in self._loaded:
                    await self.run_in_slot(request, Job(partial(load_list, dictionary), None))
                    self._loaded.add(dictionary)
                reply = stack.enter_context(self._started(job))
                await self._wait(request, reply, Deadline(request_limits.QUICK_SECONDS))
            if not reply.done():
                with self.slot():
                    await self._wait(request, reply, Deadline(None))
            return reply.result()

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

    async def run_in_slot(self, request: Request, job: Job) -> bytes:
        """Return the JSON of a job whose caller holds a place for it."""
        with self._started(job) as reply:
            await self._wait(request, reply, Deadline(None))
            return reply.result()

    def stop_all(self) -> None:
        self._is_stopping = True

    @contextmanager
    def _started(self, job: Job) -> Iterator[asyncio.Future[bytes]]:
        """Start a job, in a new worker if the last has ended. Stop it when the block is left."""
        if self._worker.has_ended:
            self._worker, self._loaded = Worker(self._catalog), set()
        job = job._replace(is_low_priority=self._has_rooms())
        reply = asyncio.wrap_future(self._worker.start(job))
        try:
            yield reply
        except WorkerEndedError:
            raise HTTPException(503, "the server's search ended unexpectedly: try again") from None
        finally:
            reply.cancel()  # which also keeps asyncio from logging an error that nobody read

    async def _wait(self, request: Request, reply: asyncio.Future[bytes], until: Deadline) -> None:
        while not (reply.done() or until.passed()):
            done, _ = await asyncio.wait([reply], timeout=_POLL_SECONDS)
            if not done:
                await self._check_wanted(request)

    async def _check_wanted(self, request: Request) -> None:
        if self._is_stopping:
            raise HTTPException(503, "the server is stopping")
        if await request.is_disconnected():
            raise ClientDisconnect
