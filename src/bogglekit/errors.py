"""The exceptions that bogglekit raises."""

from typing import Any, Generic, TypeVar

_Found = TypeVar("_Found")


class BoggleError(ValueError):
    """Bad input. The message is a sentence that names the cause."""


class AdviceError(BoggleError):
    """An error whose message ends in advice for the command line. The page shows only `problem`."""

    def __init__(self, problem: str, advice: str) -> None:
        super().__init__(problem, advice)
        self.problem = problem
        self.advice = advice

    def __str__(self) -> str:
        return f"{self.problem}; {self.advice}"


def without_advice(error: Exception) -> str:
    """Return an error's message as the page shows it."""
    return error.problem if isinstance(error, AdviceError) else str(error)


class NotInstalledError(AdviceError):
    """An optional part of bogglekit is missing. The advice says how to install it."""


class TimeLimitError(BoggleError, TimeoutError):
    """The time limit ran out before there was a whole answer."""

    def __reduce__(self) -> tuple[type["TimeLimitError"], tuple[object, ...]]:
        return type(self), self.args  # once Dask is imported, the default fails for two bases


class WishError(BoggleError):
    """`make` found no board that meets every requirement. The message says which one failed."""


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


class UnsureError(BoggleError):
    """A picture's board has doubtful tiles. `board` is the reading, and its `unsure` lists them."""

    board: Any  # a `Board`, which this module comes before

    def __init__(self, message: str, board: object) -> None:
        super().__init__(message, board)
        self.board = board

    def __str__(self) -> str:
        return str(self.args[0])


class Interrupted(KeyboardInterrupt, Generic[_Found]):
    """Ctrl-C during `best` or `prove`. `found` is the answer so far."""

    found: _Found

    def __init__(self, found: _Found) -> None:
        super().__init__()
        self.found = found

    def __reduce__(self) -> tuple[type["Interrupted[_Found]"], tuple[_Found]]:
        return type(self), (self.found,)


class NotAllowedError(BoggleError):
    """This player may not do that."""


class NotNowError(BoggleError):
    """The room is not in a state for that."""
