"""Suggestions for a mistyped name."""

from collections.abc import Iterable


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
