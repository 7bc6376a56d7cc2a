"""Builds the parts of messages, suggests what was meant, and makes a user's text safe to show."""

import os
from collections.abc import Iterable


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
    if os.name == "nt" and set(os.path.basename(path or "")) & set('<>"|?*'):
        return f'cannot be {verb}: on Windows, no name has any of < > " | ? *'
    if not isinstance(error, FileNotFoundError | NotADirectoryError):
        return f"cannot be {verb}: {cause_of(error)}"
    return "does not exist" if verb == "read" else f"cannot be {verb}: its folder does not exist"


def file_name(path: str) -> str:
    """Return a path as a message shows it."""
    return printable(path) or '""'


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """Return the only name that starts with the typed text, or else the most similar, or None."""
    from difflib import get_close_matches

    typed = typed[:100].lower().lstrip("-")
    without_dashes = {name.lstrip("-"): name for name in names}
    completions = [name for name in without_dashes if name.startswith(typed) and len(typed) > 1]
    similar = (
        completions
        if len(completions) == 1
        else get_close_matches(typed, without_dashes, n=1, cutoff=0.65)
    )
    return without_dashes[similar[0]] if similar else None


def did_you_mean(name: str | None) -> str:
    """Return `; did you mean NAME?` to end an error message, or nothing for None."""
    return f"; did you mean {name}?" if name else ""


def choose_from(typed: str, names: Iterable[str]) -> str:
    """Return the names joined by commas, and a suggestion if one is like the typed text."""
    names = list(names)
    return ", ".join(names) + did_you_mean(nearest(typed, names))
