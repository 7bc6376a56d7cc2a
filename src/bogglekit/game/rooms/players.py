"""A room's players, and their names."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from bogglekit.errors import BoggleError
from bogglekit.formats.whitespace import normalize
from bogglekit.game.rooms import limits
from bogglekit.game.rooms.errors import NotNowError
from bogglekit.support.messages import quoted

COMPUTER_NAME = "Computer"

# A player on paper has no device, so the host types in their list.
Kind = Literal["device", "paper", "computer"]


@dataclass(frozen=True)
class Player:
    id: int  # never used again in the room
    name: str
    kind: Kind = "device"
    token_hash: str | None = None
    is_playing: bool = True  # a host may only run the room
    earlier_total: int = 0  # of the rounds before the room's latest


def new_name(typed: str, others: Iterable[Player]) -> str:
    """Return a name with its spaces tidied. Raise if it is unfit, or if it is another's."""
    name = " ".join(normalize(typed, "the name").split())
    categories = set(map(unicodedata.category, name))
    if categories & {"Cc", "Cs"}:
        raise BoggleError(f"the name {quoted(name)} has a character that cannot be shown")
    if categories <= {"Zs", "Cf", "Mn", "Mc", "Me"}:
        raise BoggleError("a player needs a name")
    if len(name) > limits.NAME_LETTERS:
        raise BoggleError(
            f"the name has {len(name):,} characters, and the limit is {limits.NAME_LETTERS}"
        )
    if _comparable(name) in map(_comparable, [COMPUTER_NAME, *(each.name for each in others)]):
        raise NotNowError(f"the name {quoted(name)} is taken: choose another")
    return name


def _comparable(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
