"""The limits on a room. docs/rooms.md states them too."""

PLAYERS = 100
NAME_LETTERS = 30
WORD_LETTERS = 200
WORDS = 1_000  # of one player, in one round
EARLIER_ROUNDS = 3  # that are kept, for words that were held up
BOARD_SIDE = 10
ROUND_SECONDS = 3_600
