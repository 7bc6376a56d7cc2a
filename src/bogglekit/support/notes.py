"""Notes: one line each about what was skipped, guessed or doubted, when work goes on regardless.

They go to the logger `bogglekit` as warnings, which is stderr unless a program arranges otherwise.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from bogglekit.support.messages import printable


def _log(message: str) -> None:
    import logging

    logging.getLogger("bogglekit").warning("bogglekit: %s", message)


_listener: ContextVar[Callable[[str], None]] = ContextVar("listener", default=_log)


def note(message: str) -> None:
    _listener.get()(printable(message))


@contextmanager
def notes_to(listener: Callable[[str], None]) -> Iterator[None]:
    """Sends this thread's notes to the listener instead."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
