"""What goes wrong, and how text from a user is shown when it does."""


class BoggleError(ValueError):
    """Bad input. The message is a sentence that names the cause."""


class TimeLimitError(BoggleError, TimeoutError):
    """The time limit ran out before there was a whole answer."""


class WishError(BoggleError):
    """No board was made that is all that was asked for. The message says which wish failed."""


class BadBoardError(BoggleError):
    """One board of many is bad. `index` counts from 0, and `cause` is what is wrong with it."""

    def __init__(self, index: int, cause: str) -> None:
        super().__init__(index, cause)
        self.index = index
        self.cause = cause

    def __str__(self) -> str:
        return f"boards[{self.index}]: {self.cause}"


def missing_extra(purpose: str, extra: str) -> BoggleError:
    return BoggleError(f'{purpose} needs the {extra} extra: pip install "bogglekit[{extra}]"')


def needs_core(purpose: str) -> BoggleError:
    return BoggleError(
        f"{purpose} needs the C++ core, and the reference engine is in use: install a C++ "
        "compiler and then bogglekit again, and do not set BOGGLEKIT_ENGINE to reference"
    )


def printable(text: str) -> str:
    """The text with anything that could steer a terminal written as an escape."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def quoted(text: str, most: int = 40) -> str:
    """An excerpt for a message."""
    return f'"{printable(text if len(text) <= most else text[: most - 3] + "...")}"'


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: list[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else items[0]


def check_whole(name: str, value: object, least: int, most: int) -> None:
    whole = None if isinstance(value, bool) else getattr(value, "__index__", None)
    if whole is None or not least <= whole() <= most:
        raise BoggleError(f"{name} must be a whole number from {least} to {most:,}, not {value!r}")


def check_version(name: str, found: object, known: int) -> None:
    if found != known:
        raise BoggleError(f"{name} has version {found!r}, and this bogglekit reads version {known}")
