"""The process that answers requests about boards, each on a thread of its own.

On the server's own threads they would compete with it for the GIL, and make each verdict in a room
wait for seconds. The two talk in pickles, over the worker's standard input and output. The worker
ends when its input closes, and so with the server, however that ends.
"""

import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count
from threading import Lock, Thread
from typing import IO, Any, NamedTuple, cast

from bogglekit.board import Board
from bogglekit.documents import json_line
from bogglekit.errors import BoggleError
from bogglekit.support.deadline import Deadline
from bogglekit.support.notes import without_notes
from bogglekit.web.catalog import Catalog
from bogglekit.web.workspace import Workspace

_LOW_PRIORITY = 12  # at 5 a search still delays verdicts on two cores


class Job(NamedTuple):
    work: Callable[[Workspace], object]
    seconds: float | None
    guarded: tuple[Board, ...] = ()
    is_low_priority: bool = False


class WorkerEndedError(Exception):
    """The worker ended before it replied, as when the system runs out of memory."""


class Worker:
    """The server's end of the worker."""

    def __init__(self, catalog: Catalog) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"import {__name__} as worker; worker.main()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # So that Ctrl-C reaches only the server. Each system ignores the other's argument.
            process_group=0,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.has_ended = False
        self._numbers = count()
        self._replies: dict[int, Future[bytes]] = {}
        self._lock = Lock()
        self._sender = ThreadPoolExecutor(1)  # since a full pipe blocks
        self._send(catalog)
        Thread(target=self._receive, daemon=True).start()

    def start(self, job: Job) -> Future[bytes]:
        """Start a job, and return its reply as a line of JSON. Cancel that to stop the job."""
        number, reply = next(self._numbers), Future[bytes]()
        with self._lock:
            self._replies[number] = reply
            if self.has_ended:
                self._settle(number, WorkerEndedError())
        self._send((number, job))
        reply.add_done_callback(partial(self._stop_if_cancelled, number))
        return reply

    def _stop_if_cancelled(self, number: int, reply: Future[bytes]) -> None:
        if reply.cancelled():
            self._send((number, None))

    def _send(self, message: object) -> None:
        self._sender.submit(_write, cast(IO[bytes], self._process.stdin), message)

    def _receive(self) -> None:
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                self._settle(*pickle.load(cast(IO[bytes], self._process.stdout)))
        with self._lock:
            self.has_ended = True
            for number in list(self._replies):
                self._settle(number, WorkerEndedError())
        self._process.wait()

    def _settle(self, number: int, outcome: bytes | Exception) -> None:
        reply = self._replies.pop(number)
        if not reply.set_running_or_notify_cancel():
            return
        if isinstance(outcome, Exception):
            reply.set_exception(outcome)
        else:
            reply.set_result(outcome)


def load_list(name: str | None, workspace: Workspace) -> None:
    workspace.catalog.lexicon(name)


def main() -> None:
    """Take a catalog, and then jobs by their numbers. A number with no job stops that job."""
    # On Windows, a DLL that looks at standard input as it loads would wait for a read of it to end.
    requests, writing = os.fdopen(os.dup(0), "rb"), Lock()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    deadlines: dict[int, Deadline] = {}

    def run(number: int, job: Job) -> None:
        outcome = _outcome(job, catalog, deadlines[number])
        del deadlines[number]
        with writing, suppress(OSError):  # the server has ended
            _write(sys.stdout.buffer, (number, outcome))

    with suppress(EOFError, pickle.UnpicklingError):
        catalog = pickle.load(requests)
        while True:
            number, job = pickle.load(requests)
            if job is not None:
                deadlines[number] = Deadline(job.seconds)
                Thread(target=run, args=[number, job]).start()
            elif deadline := deadlines.get(number):
                deadline.expire_now()
    os._exit(0)  # without waiting for any search


def _outcome(job: Job, catalog: Catalog, deadline: Deadline) -> bytes | Exception:
    try:
        if job.is_low_priority:
            _lower_priority()
        with without_notes():
            return json_line(job.work(Workspace(catalog, deadline, job.guarded))).encode()
    except BoggleError as error:
        return error
    except Exception:
        return RuntimeError(traceback.format_exc())


def _lower_priority() -> None:
    """Lower this thread's priority on Linux, and elsewhere the whole process's."""
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    elif os.getpriority(os.PRIO_PROCESS, 0) < _LOW_PRIORITY:
        os.setpriority(os.PRIO_PROCESS, 0, _LOW_PRIORITY)


def _write(pipe: IO[bytes], message: Any) -> None:
    pickle.dump(message, pipe)
    pipe.flush()
