"""A room's players."""

from dataclasses import dataclass
from typing import Literal

COMPUTER_NAME = "Computer"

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

    @property
    def is_seat_free(self) -> bool:
        """Whether somebody who joins under this name takes the seat."""
        return self.kind != "computer" and self.token_hash is None
