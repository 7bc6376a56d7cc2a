"""A time limit that has started to run."""

import math
import time

from bogglekit.errors import BoggleError, TimeLimitError


class Deadline:
    """The moment `seconds` from now. With None, it never passes."""

    def __init__(self, seconds: float | None) -> None:
        if seconds is not None and not seconds > 0:
            raise BoggleError(f"the time limit must be more than 0 seconds, not {seconds}")
        self.seconds = math.inf if seconds is None else seconds
        self._end = time.monotonic() + self.seconds

    def seconds_left(self) -> float:
        """Return the seconds that remain, which are negative once the deadline has passed."""
        return self._end - time.monotonic()

    def passed(self) -> bool:
        return self.seconds_left() <= 0

    def check(self) -> float:
        """Return the seconds that remain, or raise `TimeLimitError` if none do.

        The core calls this method and `error` by name, in core/bindings/python.hpp.
        """
        if (left := self.seconds_left()) <= 0:
            raise self.error()
        return left

    def expire_now(self) -> None:
        """Make the deadline pass now, which stops the searches on every thread that shares it."""
        self._end = -math.inf

    def error(self) -> TimeLimitError:
        """Return the error to raise once the deadline has passed."""
        unit = "second" if self.seconds == 1 else "seconds"
        return TimeLimitError(f"the time limit of {self.seconds:g} {unit} ran out before the end")
