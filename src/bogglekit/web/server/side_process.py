"""A runner in a second process, of low priority.

Searches on the server's own threads would compete with it for the GIL, and make each verdict in a
room wait for seconds.
"""

import multiprocessing
import os
import shutil
import sys
from multiprocessing.managers import BaseManager
from tempfile import TemporaryDirectory
from threading import Lock, Thread
from typing import Any, cast

import psutil

from bogglekit.web.catalog import Catalog
from bogglekit.web.server.runner import Runner

GONE = EOFError, OSError  # what a call raises if the process has ended


class _Manager(BaseManager):
    pass


_Manager.register("Runner", Runner)


class SideProcess:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._lock = Lock()
        self._runner: Runner | None = None
        self._has_failed = False

    def runner(self) -> Runner | None:
        """Return the runner, starting it on first use, or None if the process cannot be had."""
        with self._lock:
            if self._runner is None and not self._has_failed:
                try:
                    self._runner = self._start()
                except GONE:  # as when there is no room for its socket
                    self._has_failed = True
            return self._runner

    def forget(self, runner: Runner) -> None:
        """Note that a runner's process has ended, so that the next job starts another."""
        with self._lock:
            if self._runner is runner:
                self._runner = None

    def _start(self) -> Runner:
        self._folder = TemporaryDirectory(prefix="boggle-", ignore_cleanup_errors=True)
        address = None if sys.platform == "win32" else os.path.join(self._folder.name, "socket")
        manager: Any = _Manager(address, ctx=multiprocessing.get_context("spawn"))
        manager.start(_set_up, [self._folder.name])
        return cast(Runner, manager.Runner(self._catalog))  # which keeps its manager alive


def _set_up(folder: str) -> None:
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(12)  # at 5 it still delays verdicts on two cores
    Thread(target=_end_with_the_server, args=[folder], daemon=True).start()


def _end_with_the_server(folder: str) -> None:
    if server := multiprocessing.parent_process():
        server.join()
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)
