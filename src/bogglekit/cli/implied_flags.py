"""Fills in the flags that were not given, from the environment and from the list's language."""

import argparse
import os

from bogglekit import data
from bogglekit.errors import BoggleError
from bogglekit.formats.settings import locate
from bogglekit.language import Language
from bogglekit.rules import Rules


def fill_in(args: argparse.Namespace) -> None:
    """Set the flags, and name them in `args.implied`."""
    args.implied = set()
    for name in ("dictionary", "rules", "language"):
        if name in args and name not in args.given and (value := _from_environment(name)):
            setattr(args, name, value)
            args.implied.add(name)
    if "language" in args and "language" not in args.given:
        # `roll` takes no list, but its dice should suit the one that `solve` will use.
        words = getattr(args, "dictionary", os.environ.get("BOGGLEKIT_DICTIONARY"))
        if code := data.LIST_LANGUAGES.get(words or ""):
            args.language = code
            args.implied.add("language")


def _from_environment(name: str) -> str | None:
    """Return the variable's value, if it has one. A bad value's error names the variable."""
    variable = f"BOGGLEKIT_{name.upper()}"
    if not (value := os.path.expanduser(os.environ.get(variable, "").strip())):
        return None
    try:
        if name == "dictionary":
            with locate("words", value).open():
                pass
        elif name == "rules":
            Rules.load(value)
        else:
            Language.of(value)
    except BoggleError as error:
        raise BoggleError(f"{variable}: {error}") from None
    return value
