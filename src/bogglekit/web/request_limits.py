"""The limits on a request. docs/web.md states them too.

`/api/options` reports each under its name in lower case, so the names must not change.
"""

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
