"""The limits on a request. docs/reference/routes.md states them too."""

from typing import NamedTuple

BODY_BYTES = 256 * 1024
PICTURE_BYTES = 32 * 2**20
BOARD_SIDE = 32
WORDS = 50_000  # in a reply
MOVES = 5_000  # in a round
STEPS = 2_000  # of the reference search, in one reply

REQUEST_SECONDS = 10  # for all of a request to arrive
QUICK_SECONDS = 0.25  # work that takes longer counts as a search
SEARCHES = 4  # at once
SEARCH_SECONDS = 5
PICTURE_SECONDS = 10
BEST_SECONDS = 60
PROGRESS_SECONDS = 0.25  # between lines of that search, unless it has found a better board

# `/api/options` reports those above under their names in lower case, so the names must not change.
REPORTED = {name.lower(): limit for name, limit in globals().items() if name.isupper()}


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
