"""The server's limits on rooms. docs/rooms.md states them too, with those of `game.rooms`."""

from typing import NamedTuple


class Rate(NamedTuple):
    at_once: int
    each_second: float  # after that


ROOMS = 1_000
PLAYER_STREAMS = 8  # of events, for one token
SHARED_STREAMS = 250  # in a room, past which only the host and a player's first page get one
LIST_CHARACTERS = 20_000
IDLE_SECONDS = 24 * 3_600  # without a change, after which a room is deleted
HOST_AWAY_SECONDS = 300  # after which a player may take the room over
RULING_SECONDS = 2

ACTIONS = Rate(200, 10)  # words and all else, for each player
# These are for each address, which a whole school may share.
NEW_ROOMS = Rate(300, 0.1)
WRONG_CODES = Rate(300, 1)
