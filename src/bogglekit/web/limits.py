"""What one request may ask of the server. docs/web.md and `/api/options` state these."""

BODY_BYTES = 256 * 1024
BOARD_SIDE = 32
WORDS = 50_000  # in an answer
MOVES = 5_000  # in a round
STEPS = 2_000  # of the recursion, in one answer

QUICK_SECONDS = 0.25  # work that takes longer is a search
SEARCHES = 4  # at once
SEARCH_SECONDS = 5
BEST_SECONDS = 60
