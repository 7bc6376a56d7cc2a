"""The parts that messages and reports are made of. Text from a user is made safe to show."""

from collections.abc import Iterable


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


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """The name that was probably meant: the only one that starts so, or else one much like it."""
    from difflib import get_close_matches

    typed, bare = typed[:100].lower().lstrip("-"), {name.lstrip("-"): name for name in names}
    longer = [name for name in bare if name.startswith(typed) and len(typed) > 1]
    alike = longer if len(longer) == 1 else get_close_matches(typed, bare, 1, 0.65)
    return bare[alike[0]] if alike else None


def did_you_mean(name: str | None) -> str:
    """The end of a sentence about a name that is not known."""
    return f"; did you mean {name}?" if name else ""


def choose_from(typed: str, names: Iterable[str]) -> str:
    """The names, for the end of a sentence, and the one that was probably meant."""
    names = list(names)
    return ", ".join(names) + did_you_mean(nearest(typed, names))
