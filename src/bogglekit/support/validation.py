"""Checks of the values that callers and stored files give."""

from bogglekit.errors import BoggleError


def check_whole(name: str, value: object, minimum: int, maximum: int) -> None:
    """Raise `BoggleError` unless the value is an integer in the range. A bool is not one."""
    to_int = None if isinstance(value, bool) else getattr(value, "__index__", None)
    if to_int is None or not minimum <= to_int() <= maximum:
        raise BoggleError(
            f"{name} must be a whole number from {minimum} to {maximum:,}, not {value!r}"
        )


def check_version(name: str, found: object, known: int) -> None:
    """Raise `BoggleError` unless the file called `name` has the version that we read."""
    if found != known:
        raise BoggleError(f"{name} has version {found!r}, and this bogglekit reads version {known}")
