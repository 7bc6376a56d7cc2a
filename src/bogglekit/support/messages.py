"""Builds the parts of messages and reports, and makes a user's text safe to show."""

import os


def printable(text: str) -> str:
    """Return the text with unprintable characters escaped, so that it cannot control a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def quoted(text: str, max_length: int = 40) -> str:
    """Return the text in double quotes, made printable and shortened to `max_length`."""
    if len(text) > max_length:
        text = text[: max_length - 3] + "..."
    return f'"{printable(text)}"'


def counted(number: int, noun: str) -> str:
    """Return the number with its noun, such as `1 word` or `1,200 words`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def totals(words: int, points: int) -> str:
    """Return a summary such as `6 words, 9 points`."""
    return f"{counted(words, 'word')}, {counted(points, 'point')}"


def listed(items: list[str], conjunction: str = "and") -> str:
    """Return the items as a phrase, such as `a, b and c`. There must be at least one."""
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def cause_of(error: OSError) -> str:
    """Return the system's description of the error, in lower case."""
    return (error.strerror or str(error)).lower()


def describe_os_error(error: OSError, path: str | None, verb: str) -> str:
    """Return the rest of a sentence that starts with a file's name. `verb` is such as `read`."""
    if path is not None and os.path.isdir(path):
        return "is a folder, not a file"
    if not isinstance(error, FileNotFoundError | NotADirectoryError):
        return f"cannot be {verb}: {cause_of(error)}"
    return "does not exist" if verb == "read" else f"cannot be {verb}: its folder does not exist"


def file_name(path: str) -> str:
    """Return a path as a message shows it."""
    return printable(path) or '""'
