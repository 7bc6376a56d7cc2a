"""Notes: one-line warnings about input that was skipped or guessed at, while work goes on.

They go to the logger `bogglekit`, which writes to stderr unless the program configures it.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import TypeVar

from bogglekit.errors import BoggleError
from bogglekit.support.messages import printable

_T = TypeVar("_T")


def _log(message: str) -> None:
    import logging

    logging.getLogger("bogglekit").warning("bogglekit: %s", message)


_listener: ContextVar[Callable[[str], None]] = ContextVar("listener", default=_log)


def note(message: str) -> None:
    """Send a warning to the current listener, which is the logger by default."""
    _listener.get()(printable(message))


@contextmanager
def notes_to(listener: Callable[[str], None]) -> Iterator[None]:
    """Send this thread's notes to the listener, in place of the logger, inside a `with` block."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def without_notes() -> AbstractContextManager[None]:
    """Drop this thread's notes inside a `with` block."""
    return notes_to(lambda _: None)


def if_clean(read: Callable[[], _T]) -> _T | None:
    """Return `read()`, or None if it gives a note or a `BoggleError`. Neither is shown."""
    notes: list[str] = []
    try:
        with notes_to(notes.append):
            result = read()
    except BoggleError:
        return None
    return None if notes else result
