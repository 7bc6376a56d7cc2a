"""Keeps --time-limit in the phases that do not watch it themselves, such as reading files.

A search stops at its own deadline, with its own message. The alarm is a signal that comes a little
later, wherever the command is. Windows has no such signal, so there only the searches are limited.
"""

import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from bogglekit.support.deadline import Deadline
from bogglekit.support.notes import note

_GRACE_SECONDS = 1.0
_FREE_READING_SECONDS = 0.5  # so that a short limit is all for the search
_LEAST_SEARCH_SECONDS = 0.1
_LONGEST_SECONDS = 10**8  # every system's timer can be set for this long

_started_at: float | None = None  # while the alarm is set


class _Ringing(BaseException):
    """Like Ctrl-C, it must pass through code that catches errors."""


@contextmanager
def set_for(seconds: float | None) -> Iterator[None]:
    """Raise `TimeLimitError` in the block soon after this many seconds, unless `stop` is called."""
    global _started_at
    on_main_thread = threading.current_thread() is threading.main_thread()
    if (
        sys.platform == "win32"
        or not on_main_thread
        or seconds is None
        or seconds > _LONGEST_SECONDS
    ):
        yield
        return

    def ring(*_: object) -> None:
        if _started_at is not None:
            raise _Ringing

    _started_at = time.monotonic()
    handler = signal.signal(signal.SIGALRM, ring)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds + _GRACE_SECONDS)
    try:
        yield
    except _Ringing:
        raise Deadline(seconds).error() from None
    finally:
        stop()
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)


def stop() -> None:
    """Turn the alarm off, once there are results that it would lose."""
    global _started_at
    _started_at = None


def left_for_search(seconds: float | None) -> float | None:
    """Return what reading the files has left of a time limit, for a search that uses all of it."""
    spent = 0 if _started_at is None else time.monotonic() - _started_at
    if seconds is None or spent < _FREE_READING_SECONDS:
        return seconds
    left = max(round(seconds - spent, 1), min(seconds, _LEAST_SEARCH_SECONDS))
    if spent > seconds / 2 > _FREE_READING_SECONDS:
        note(f"reading the files has taken {spent:.1f} of the {seconds:g} seconds")
    return left
