"""The slips that students make: what each does to a search, and how to tell a beginner of it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, permutations, product
from typing import Any, NamedTuple

from bogglekit.grading.faulty_search import SharedString
from bogglekit.grading.lookups import BinarySearch, binary_searches
from bogglekit.rules import Rules
from bogglekit.rulings import DIRECTIONS, ORTHOGONAL, Direction

# The row and the column of each edge that a bound could cut off. -1 is the last.
_EDGES = {
    "last row and column": (-1, -1),
    "first row and column": (0, 0),
    "last row": (-1, None),
    "last column": (None, -1),
    "first row": (0, None),
    "first column": (None, 0),
}
_DIRECTION_NAMES = "up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"
_CLOCKWISE = (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)
_COMMON_ORDERS = 32  # of neighbours; the rest take the sides first, and then the corners

_Orders = Sequence[Sequence[Direction]]


class Cause(NamedTuple):
    """Why some work is wrong, as a report names it. Most causes are slips."""

    kind: str
    message: str


class Slip(NamedTuple):
    """One way to make a slip: the value that it gives to a field of `Habits`."""

    cause: Cause
    habit: str
    value: Any
    is_rare: bool = False  # so it is not tried in pairs


_KEPT_LETTERS = Cause(
    "kept-letters",
    "a tile's letter stays on the word after the search backs away from it: "
    "is a pop_back() or pop() missing, at the end or before an early return?",
)
CHANGES_LEXICON = Slip(
    Cause(
        "changes-lexicon",
        "it changes the lexicon, which all the boards share, so a word that it removes is lost to "
        "later boards: leave the lexicon as it is, and keep the words found in a set of your own",
    ),
    "remembers",
    "to skip them",
)
_TILE_CAPITALS = Slip(
    Cause("capitals", "tiles in capitals are not put into lower case"), "keeps_tile_case", True
)
_WORD_CAPITALS = Slip(
    Cause("dictionary-capitals", "the dictionary's words are not put into lower case"),
    "keeps_word_case",
    True,
)


@lru_cache(maxsize=8)
def program_slips(rules: Rules, *, is_scored: bool) -> list[Slip]:
    """Return the slips of a `scoreBoard`, or of a program that lists words."""
    orders = _usual_orders()
    of_form = _score_slips(rules) if is_scored else chain(_listing_slips(orders), _list_slips())
    return [*_search_slips(rules, orders), *of_form]


@lru_cache(maxsize=8)
def answer_slips(rules: Rules) -> list[Slip]:
    """Return the slips that one list of words can show, when its dictionary's file is not known."""
    orders = _usual_orders()[:_COMMON_ORDERS]
    return [*_search_slips(rules, orders), *_listing_slips(orders)]


def unprepared_list_slips() -> list[list[tuple[Slip, ...]]]:
    """Return each style of binary search: alone, and then with capitals that are kept."""
    capitals = (), (_WORD_CAPITALS,), (_TILE_CAPITALS,), (_TILE_CAPITALS, _WORD_CAPITALS)
    return [[(*each, slip) for slip in _binary_search_slips()] for each in capitals]


def counting_slips(*, is_scored: bool) -> list[Slip]:
    verb = "scores" if is_scored else "is listed"
    message = f"a word that can be traced in several ways {verb} more than once"
    return _ways(Cause("counted-twice", message), "counts", "each path", "each start")


def _ways(cause: Cause, habit: str, *values: object) -> list[Slip]:
    return [Slip(cause, habit, value) for value in values]


def _search_slips(rules: Rules, orders: _Orders) -> Iterator[Slip]:
    yield from chain(_step_slips(rules), _start_slips(), _mark_slips(orders))
    yield from chain(_string_slips(orders), _length_slips(rules))


def _step_slips(rules: Rules) -> Iterator[Slip]:
    if rules.diagonals:
        message = "diagonal steps are never taken"
        yield Slip(Cause("no-diagonals", message), "steps", ORTHOGONAL)
    else:
        message = "diagonal steps are taken, and these rules have none"
        yield Slip(Cause("diagonals", message), "steps", DIRECTIONS)
    allowed = DIRECTIONS if rules.diagonals else ORTHOGONAL
    for lost, name in zip(DIRECTIONS, _DIRECTION_NAMES, strict=True):
        others = tuple(step for step in allowed if step != lost)
        yield Slip(Cause("direction", f"the search never steps {name}"), "steps", others)
    backward = tuple(step for step in DIRECTIONS if 1 not in step)
    message = "the search never steps down or right: does a loop stop one short?"
    yield Slip(Cause("direction", message), "steps", backward)
    for edge, lines in _EDGES.items():
        message = f"the search never visits the {edge}: is a bound off by one?"
        yield Slip(Cause("edges", message), "barred", ("visits", *lines))
        message = f"no word is ever started in the {edge}: is a loop's bound off by one?"
        yield Slip(Cause("edges", message), "barred", ("starts", *lines))
    message = "paths run off one edge of the board and on at the other"
    wraps = "both ways", "flat", "below 0", "below 0, as other cells"
    yield from _ways(Cause("wraps-round", message), "wrap", *wraps)
    skips = Cause("skips", "paths jump between tiles that do not touch")
    yield Slip(skips, "steps", tuple(product(range(-2, 3), repeat=2)))
    yield Slip(skips, "wrap", "anywhere")


def _start_slips() -> Iterator[Slip]:
    places: dict[str, Callable[[int, int], bool]] = {
        "in the first row": lambda row, _: row == 0,
        "in the first column": lambda _, column: column == 0,
        "at the first tile": lambda row, column: row == column == 0,
        "where the row and the column are equal": lambda row, column: row == column,
    }
    for place, starts in places.items():
        message = f"words are started only {place}: does a search start from every row and column?"
        yield Slip(Cause("few-starts", message), "starts", starts)
    message = (
        "the letter of the tile that a search starts from is left out of the word: "
        "does the first call get an empty string, and add only the neighbours' letters?"
    )
    ways = "is marked", "is marked, unless a hole"
    yield from _ways(Cause("first-tile", message), "first_tile", *ways)
    message = (
        "a word is lost if its last tile has no free neighbour: "
        "is the word looked up before the tile's letter is added?"
    )
    yield Slip(Cause("last-tile", message), "tests_late", True)


def _string_slips(orders: _Orders) -> Iterator[Slip]:
    places = (
        *("everywhere", "on prefixes", "at dead ends", "with marks at dead ends"),
        *("even on used tiles", "among neighbours", "among neighbours on prefixes"),
    )
    for rank, order in enumerate(orders):
        for stays, lasts in product(places, ("one start", "for ever")):
            is_rare = rank > 0 or lasts == "for ever" or stays not in places[:3]
            way = SharedString(stays, lasts, order)
            yield Slip(_KEPT_LETTERS, "shared_string", way, is_rare)


def _mark_slips(orders: _Orders) -> Iterator[Slip]:
    message = "a tile is used twice in a word: is each marked while the path is on it?"
    markings = "none", "none, and stays", "only the last", "not the first"
    yield from _ways(Cause("reused-tiles", message), "marking", *markings)
    message = (
        "a tile stays marked as used after the search backs away, so other paths cannot use it"
    )
    for rank, order in enumerate(orders):
        for lasting, which in product(
            ("one start", "for ever"), ("on a prefix", "all", "dead ends")
        ):
            value = lasting, which, order
            yield Slip(Cause("never-unmarked", message), "kept_marks", value, is_rare=rank > 0)


@cache
def _usual_orders() -> list[Sequence[Direction]]:
    """Return the orders in which people try the neighbours. With marks kept, the order matters."""
    turns = [_CLOCKWISE[at:] + _CLOCKWISE[:at] for at in (0, 1, -1)]
    # Each also with the rows and columns swapped, or counted the other way.
    views = list(product((1, -1), repeat=3))
    orders = (
        tuple((down * r, across * c)[::swap] for r, c in each)
        for each in (DIRECTIONS, *turns)
        for down, across, swap in views
    )
    sides, corners = permutations(_CLOCKWISE[::2]), permutations(_CLOCKWISE[1::2])
    sides_first = (first + rest for first, rest in product(sides, corners))
    return list(dict.fromkeys([*orders, *sides_first]))  # type: ignore[list-item]


def loses_shortest_words(min_length: int) -> Cause:
    question = "is the length test > instead of >=?"
    return Cause("min-length", f"words of just {min_length} letters are left out: {question}")


def _length_slips(rules: Rules) -> Iterator[Slip]:
    least = rules.min_length
    yield Slip(loses_shortest_words(least), "min_length", least + 1)
    for most in range(least, 13):
        message = f"the search goes no deeper than {most} letters"
        yield Slip(Cause("max-length", message), "max_length", most)
    message = "the search stops at a word, and never tries to make a longer one from it"
    # With 0, it stops only at a word that counts.
    yield from _ways(Cause("stops-at-word", message), "stops_at", 0, 1)
    message = "the start of a word is taken for a whole word"
    yield Slip(Cause("prefixes", message), "takes_prefixes", True)
    message = f"words of fewer than {least} letters are counted"
    ways = product(range(1, least), (True, False))
    yield from _ways(Cause("short-words", message), "short_words", *ways)


def _listing_slips(orders: _Orders) -> Iterator[Slip]:
    """Yield the slips that need long tiles, tiles in either case, or the words themselves."""
    message = "a tile of several letters is not taken as all its letters"
    ways = "first letter", "never match", "one letter long"
    yield from _ways(Cause("long-tiles", message), "long_tiles", *ways)
    yield _TILE_CAPITALS
    message = (
        "a word that is all on one tile is lost: is the first tile's letter left out, "
        "or is a word looked for only after a step?"
    )
    yield Slip(Cause("first-tile", message), "first_tile", "is not marked")
    message = "each word is written without its first tile's letter"
    yield Slip(Cause("first-tile", message), "first_tile", "is cut off")
    message = "only one letter of a long tile is taken off the word when the search backs away"
    one_letter = Cause("long-tiles", message)
    for order, lasts in product(orders[:_COMMON_ORDERS], ("one start", "for ever")):
        for stays in "nowhere", "on prefixes", "at dead ends":
            cause = one_letter if stays == "nowhere" else _KEPT_LETTERS
            yield Slip(cause, "shared_string", SharedString(stays, lasts, order, True), True)


@cache
def _binary_search_slips() -> list[Slip]:
    message = "the dictionary is searched as if it were in order, and it need not be"
    cause = Cause("unsorted-dictionary", message)
    usual = (("never", "never"), ("on a match", "on a match"))

    def is_rare(way: BinarySearch) -> bool:
        if way.word is None or way.prefix is None or way.last_entry or way.tests_word_first:
            return True
        return (
            way.word.bounds != way.prefix.bounds or (way.word.stops, way.prefix.stops) not in usual
        )

    return [Slip(cause, "binary_search", way, is_rare(way)) for way in binary_searches()]


def _list_slips() -> Iterator[Slip]:
    yield _WORD_CAPITALS
    yield from (slip for slip in _binary_search_slips() if not slip.is_rare)
    message = "the dictionary's last word is lost: look at how the loop that reads it ends"
    yield from _ways(Cause("last-word", message), "loses_last_word", "always", "with no line break")


def _score_slips(rules: Rules) -> Iterator[Slip]:
    yield from counting_slips(is_scored=True)
    message = "words or points from one call are still there in the next: is a global never reset?"
    ways = "to skip them", "to add them", "the total"
    yield from _ways(Cause("remembers-words", message), "remembers", *ways)
    scales: dict[str, Callable[..., int]] = {
        f"its length less {n}": lambda length, n=n: length - n for n in range(1, 5)
    }
    scales |= {"its length": lambda length: length, "1, whatever its length": lambda _: 1}
    scales |= {"as the classic game has it": Rules.load("classic").points_for}
    lengths = range(rules.min_length, 17)
    for name, points in scales.items():
        if list(map(points, lengths)) != list(map(rules.points_for, lengths)):
            message = f"the points are wrong: a word scores {name}"
            yield Slip(Cause("wrong-points", message), "points", points)
