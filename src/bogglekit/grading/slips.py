"""The slips that students make: what each does to a search, and how to tell a beginner of it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import permutations, product
from typing import Any, NamedTuple

from bogglekit.game.tile_inventory import DIRECTIONS, ORTHOGONAL, Direction
from bogglekit.grading import causes
from bogglekit.grading.causes import Cause
from bogglekit.grading.trials import SCORE, Task
from bogglekit.rules import Rules

_CLOCKWISE = (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)


class Slip(NamedTuple):
    """One way to make a slip: the value that it gives to a field of `Habits`."""

    cause: Cause
    habit: str
    value: Any
    is_rare: bool = False  # so it is not tried in pairs


@cache
def slips_for(task: Task) -> list[Slip]:
    of_form = _score_slips(task.rules) if task.output == SCORE else _file_slips()
    return [*_step_slips(task.rules), *_mark_slips(), *_length_slips(task.rules), *of_form]


def counting_slips(task: Task) -> list[Slip]:
    verb = "scores" if task.output == SCORE else "is listed"
    message = f"a word that can be traced in several ways {verb} more than once"
    return _ways(Cause("counted-twice", message), "counts", "each path", "each start")


def _ways(cause: Cause, habit: str, *values: object) -> list[Slip]:
    return [Slip(cause, habit, value) for value in values]


def _step_slips(rules: Rules) -> Iterator[Slip]:
    if rules.diagonals:
        yield Slip(causes.NO_DIAGONALS, "steps", ORTHOGONAL)
    else:
        yield Slip(causes.DIAGONALS, "steps", DIRECTIONS)
    allowed = DIRECTIONS if rules.diagonals else ORTHOGONAL
    for lost in DIRECTIONS:
        others = tuple(step for step in allowed if step != lost)
        yield Slip(causes.never_steps(lost), "steps", others)
    backward = tuple(step for step in DIRECTIONS if 1 not in step)
    message = "the search never steps down or right: does a loop stop one short?"
    yield Slip(Cause("direction", message), "steps", backward)
    for edge, lines in causes.EDGES.items():
        yield Slip(causes.never_visits(edge), "barred", ("visits", *lines))
        message = f"no word is ever started in the {edge}: is a loop's bound off by one?"
        yield Slip(Cause("edges", message), "barred", ("starts", *lines))
    wraps = "both ways", "flat", "below 0", "below 0, as other cells"
    yield from _ways(causes.WRAPS_ROUND, "wrap", *wraps)
    yield Slip(causes.SKIPS, "steps", tuple(product(range(-2, 3), repeat=2)))
    yield Slip(causes.SKIPS, "wrap", "anywhere")


def _mark_slips() -> Iterator[Slip]:
    markings = "none", "none, and stays", "only the last", "not the first"
    yield from _ways(causes.REUSED_TILES, "marking", *markings)
    message = (
        "a tile stays marked as used after the search backs away, so other paths cannot use it"
    )
    for rank, order in enumerate(_usual_orders()):
        for lasting, which in product(
            ("one start", "for ever"), ("on a prefix", "all", "dead ends")
        ):
            value = lasting, which, order
            yield Slip(Cause("never-unmarked", message), "kept_marks", value, is_rare=rank > 0)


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


def _length_slips(rules: Rules) -> Iterator[Slip]:
    least = rules.min_length
    yield Slip(causes.loses_shortest_words(least), "min_length", least + 1)
    for most in range(least, 13):
        yield Slip(causes.stops_at_length(most), "max_length", most)
    yield from _ways(causes.STOPS_AT_WORD, "stops_at", 0, 1)  # 0: only at a word that counts
    yield Slip(causes.PREFIXES, "takes_prefixes", True)
    ways = product(range(1, least), (True, False))
    yield from _ways(causes.counts_short_words(least), "short_words", *ways)


def _file_slips() -> Iterator[Slip]:
    ways = "first letter", "never match", "one letter long"
    yield from _ways(causes.LONG_TILES, "long_tiles", *ways)
    yield Slip(causes.CAPITALS, "keeps_tile_case", True)
    message = "the dictionary's words are not put into lower case"
    yield Slip(Cause("dictionary-capitals", message), "keeps_word_case", True)
    message = "the dictionary is searched as if it were in order, and it need not be"
    ways = "lower bound", "stops on a match", "sorted too soon"
    yield from _ways(Cause("unsorted-dictionary", message), "binary_search", *ways)
    message = "the dictionary's last word is lost: look at how the loop that reads it ends"
    yield from _ways(Cause("last-word", message), "loses_last_word", "always", "with no line break")


def _score_slips(rules: Rules) -> Iterator[Slip]:
    yield from counting_slips(Task(SCORE, rules))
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
