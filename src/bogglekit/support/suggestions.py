"""Suggestions for a mistyped name."""

from collections.abc import Iterable


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """Return the only name that starts with the typed text, or else the most similar, or None."""
    from difflib import get_close_matches

    typed, bare = typed[:100].lower().lstrip("-"), {name.lstrip("-"): name for name in names}
    longer = [name for name in bare if name.startswith(typed) and len(typed) > 1]
    similar = longer if len(longer) == 1 else get_close_matches(typed, bare, 1, 0.65)
    return bare[similar[0]] if similar else None


def did_you_mean(name: str | None) -> str:
    """Return `; did you mean NAME?` to end an error message, or nothing for None."""
    return f"; did you mean {name}?" if name else ""


def choose_from(typed: str, names: Iterable[str]) -> str:
    """Return the names joined by commas, and a suggestion if one is like the typed text."""
    names = list(names)
    return ", ".join(names) + did_you_mean(nearest(typed, names))
