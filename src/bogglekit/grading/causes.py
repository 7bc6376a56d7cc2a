"""The causes of wrong words, worded once for both an answer and a program."""

from typing import NamedTuple

from bogglekit.rulings import DIRECTIONS, Direction

# The row and the column of each edge that a bound could cut off. -1 is the last.
EDGES = {
    "last row and column": (-1, -1),
    "first row and column": (0, 0),
    "last row": (-1, None),
    "last column": (None, -1),
    "first row": (0, None),
    "first column": (None, 0),
}

_DIRECTION_NAMES = "up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"


class Cause(NamedTuple):
    kind: str
    message: str


NO_DIAGONALS = Cause("no-diagonals", "diagonal steps are never taken")
DIAGONALS = Cause("diagonals", "diagonal steps are taken, and these rules have none")
WRAPS_ROUND = Cause("wraps-round", "paths run off one edge of the board and on at the other")
SKIPS = Cause("skips", "paths jump between tiles that do not touch")
REUSED_TILES = Cause(
    "reused-tiles", "a tile is used twice in a word: is each marked while the path is on it?"
)
STOPS_AT_WORD = Cause(
    "stops-at-word", "the search stops at a word, and never tries to make a longer one from it"
)
PREFIXES = Cause("prefixes", "the start of a word is taken for a whole word")
LONG_TILES = Cause("long-tiles", "a tile of several letters is not taken as all its letters")
CAPITALS = Cause("capitals", "tiles in capitals are not put into lower case")
KEPT_LETTERS = Cause(
    "kept-letters",
    "a tile's letter stays on the word after the search backs away from it: "
    "is a pop_back() or pop() missing, at the end or before an early return?",
)
CHANGES_LEXICON = Cause(
    "changes-lexicon",
    "it changes the lexicon, which all the boards share, so a word that it removes is lost to "
    "later boards: leave the lexicon as it is, and keep the words found in a set of your own",
)
NO_BOARD = Cause(
    "no-board",
    "the board is missing from the output, which should have its rows, a blank line and then the "
    "words: if the course wants only the words, use --assignment lab3-words-only",
)
PRINTS_BOARD = Cause(
    "prints-board",
    "the output has the board, and this assignment wants only the words: "
    "if the course wants the board too, use --assignment lab3",
)
WRITES_NOTHING = Cause(
    "gives-nothing",
    "it never writes anything to the output file, like the untouched starter: "
    "is this the right file, and does it write to the path in its third argument?",
)
FINDS_NOTHING = Cause(
    "gives-nothing",
    "it never lists a word, like the untouched starter: is the search written, and is it called?",
)


def always_returns(value: str) -> Cause:
    question = "is this the right file, and does scoreBoard return the total that it finds?"
    message = f"it returns {value} for every board, like the untouched starter: {question}"
    return Cause("gives-nothing", message)


def never_steps(direction: Direction) -> Cause:
    name = _DIRECTION_NAMES[DIRECTIONS.index(direction)]
    return Cause("direction", f"the search never steps {name}")


def never_visits(edge: str) -> Cause:
    return Cause("edges", f"the search never visits the {edge}: is a bound off by one?")


def loses_shortest_words(min_length: int) -> Cause:
    question = "is the length test > instead of >=?"
    return Cause("min-length", f"words of just {min_length} letters are left out: {question}")


def counts_short_words(min_length: int) -> Cause:
    return Cause("short-words", f"words of fewer than {min_length} letters are counted")


def stops_at_length(length: int) -> Cause:
    return Cause("max-length", f"the search goes no deeper than {length} letters")
