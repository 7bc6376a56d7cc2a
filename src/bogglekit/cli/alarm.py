"""Keeps --time-limit in the phases that do not watch it themselves, such as reading files.

A search stops at its own deadline, with its own message. The alarm is a signal that comes a little
later, wherever the command is. Windows has no timer that sends one, so there a thread does.
"""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from bogglekit.support.deadline import Deadline
from bogglekit.support.notes import note

_GRACE_SECONDS = 1.0
_FREE_READING_SECONDS = 0.5  # so that a short limit is all for the search
_LEAST_SEARCH_SECONDS = 0.1
_LONGEST_SECONDS = 10**6  # every system's timer can be set for this long

_started_at: float | None = None  # while the alarm is set


class _Ringing(BaseException):
    """Like Ctrl-C, it must pass through code that catches errors."""


@contextmanager
def set_for(seconds: float | None) -> Iterator[None]:
    """Raise `TimeLimitError` in the block soon after this many seconds, unless `stop` is called."""
    global _started_at
    on_main_thread = threading.current_thread() is threading.main_thread()
    if not on_main_thread or seconds is None or seconds > _LONGEST_SECONDS:
        yield
        return

    def ring(*_: object) -> None:
        if _started_at is not None:
            raise _Ringing

    _started_at = time.monotonic()
    try:
        with _timer(seconds + _GRACE_SECONDS, ring):
            try:
                yield
            finally:
                stop()
    except _Ringing:
        raise Deadline(seconds).error() from None


@contextmanager
def _timer(seconds: float, ring: Callable[..., None]) -> Iterator[None]:
    """Call `ring` on this thread after a time, even if it is waiting for input."""
    with ExitStack() as stack:
        if sys.platform == "win32":
            # Windows itself never sends this signal.
            stack.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, ring))
            timer = threading.Timer(seconds, _interrupt, [threading.get_native_id()])
            stack.callback(timer.join)
            stack.callback(timer.cancel)
            timer.start()
        else:
            stack.callback(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, ring))
            before = signal.setitimer(signal.ITIMER_REAL, seconds)
            stack.callback(signal.setitimer, signal.ITIMER_REAL, *before)
        yield


def _interrupt(thread_id: int) -> None:
    if sys.platform == "win32" and _started_at is not None:
        from bogglekit.support import windows

        signal.raise_signal(signal.SIGTERM)
        windows.cancel_blocked_call(thread_id)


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
