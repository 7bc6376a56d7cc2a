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

_UNSEEN_CATEGORIES = "Zs", "Cf", "Mn", "Mc", "Me"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Hangul fillers, and empty Braille

# A player on paper has no device, so the host types in their list.
Kind = Literal["device", "paper", "computer"]


@dataclass(frozen=True)
class Player:
    id: int  # never used again in the room
    name: str
    kind: Kind = "device"
    token_hash: str | None = None  # None for a seat that nobody holds
    is_playing: bool = True  # a host may only run the room
    earlier_total: int = 0  # of the rounds before the room's latest


def new_name(typed: str, others: Iterable[Player]) -> str:
    """Return a name with its spaces tidied. Raise if it is unfit, or if it is another's."""
    name = " ".join(normalize(typed, "the name").split())
    if not {"Cc", "Cs"}.isdisjoint(map(unicodedata.category, name)):
        raise BoggleError(f"the name {quoted(name)} has a character that cannot be shown")
    if all(unicodedata.category(c) in _UNSEEN_CATEGORIES or c in _BLANK_LETTERS for c in name):
        raise BoggleError("a player needs a name")
    if len(name) > limits.NAME_LETTERS:
        raise BoggleError(
            f"the name has {len(name):,} characters, and the limit is {limits.NAME_LETTERS}"
        )
    if _comparable(name) in map(_comparable, [COMPUTER_NAME, *(each.name for each in others)]):
        raise NotNowError(
            f"the name {quoted(name)} is taken: choose another, or if the seat is yours, ask the "
            "host to free it"
        )
    return name


def freed_seat(typed: str, players: Iterable[Player]) -> Player | None:
    """Return the player of this name, if the host has freed their seat."""
    name = _comparable(new_name(typed, ()))
    freed = (each for each in players if each.kind == "device" and each.token_hash is None)
    return next((each for each in freed if _comparable(each.name) == name), None)


def _comparable(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
