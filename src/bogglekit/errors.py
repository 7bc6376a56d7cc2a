"""What goes wrong."""

from typing import Generic, TypeVar

_Found = TypeVar("_Found")


class BoggleError(ValueError):
    """Bad input. The message is a sentence that names the cause."""


class TimeLimitError(BoggleError, TimeoutError):
    """The time limit ran out before there was a whole answer."""


class WishError(BoggleError):
    """No board was made that is all that was asked for. The message says which wish failed."""


class BadBoardError(BoggleError):
    """One board of many is bad. `index` counts from 0, and `cause` is what is wrong with it."""

    index: int
    cause: str

    def __init__(self, index: int, cause: str) -> None:
        super().__init__(index, cause)
        self.index = index
        self.cause = cause

    def __str__(self) -> str:
        return f"boards[{self.index}]: {self.cause}"


class Interrupted(KeyboardInterrupt, Generic[_Found]):
    """Ctrl-C during `best` or `prove`. `found` is the answer so far."""

    found: _Found

    def __init__(self, found: _Found) -> None:
        super().__init__()
        self.found = found


def check_whole(name: str, value: object, least: int, most: int) -> None:
    whole = None if isinstance(value, bool) else getattr(value, "__index__", None)
    if whole is None or not least <= whole() <= most:
        raise BoggleError(f"{name} must be a whole number from {least} to {most:,}, not {value!r}")


def check_version(name: str, found: object, known: int) -> None:
    if found != known:
        raise BoggleError(f"{name} has version {found!r}, and this bogglekit reads version {known}")
