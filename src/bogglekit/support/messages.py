"""The parts that messages and reports are made of. Text from a user is made safe to show."""

import os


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


def totals(words: int, points: int) -> str:
    return f"{counted(words, 'word')}, {counted(points, 'point')}"


def listed(items: list[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else items[0]


def cause_of(error: OSError) -> str:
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
