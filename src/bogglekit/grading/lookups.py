"""The ways in which students look words up in a list, each as it behaves on a list out of order."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

PREFIX, WORD = 1, 2  # the bits of what a look-up finds


class Bisection(NamedTuple):
    """One loop of binary search."""

    bounds: str  # as its condition and its first `high` are written
    stops: str  # never; on a match; on the word; never, and goes right; or on the word, and notes


class BinarySearch(NamedTuple):
    """How a program tests for a word and for a prefix. None is a test that is always right."""

    word: Bisection | None
    prefix: Bisection | None
    tests_word_first: bool  # so a word counts although the test for a prefix fails
    last_entry: str | None = None  # "blank" or "repeated", from how the end of the file is read
    sorts_too_soon: bool = False  # before it puts the words into lower case


class Lookup(dict[str, int]):
    """Maps any text to its bits `PREFIX` and `WORD`, and works each out when it is first asked."""

    def __init__(self, find: Callable[[str], int]) -> None:
        self._find = find

    def __missing__(self, text: str) -> int:
        found = self[text] = self._find(text)
        return found


# This is `std::lower_bound`, `std::binary_search` and `bisect_left`.
_LIBRARY = Bisection("low < size", "never")
_LAST_AT_OR_BELOW = "low + 1 < size"


def binary_searches() -> Iterator[BinarySearch]:
    """Yield the usual styles. Two loops by one hand have the same bounds."""
    tests: dict[tuple[Bisection | None, Bisection | None], None] = {}
    for bounds in "low < size", "low <= size - 1", "low < size - 1":
        words = [Bisection(bounds, s) for s in ("never", "on a match", "never, and goes right")]
        stops = "never", "on a match", "on the word", "on the word, and notes"
        prefixes = [Bisection(bounds, each) for each in stops]
        words += Bisection(_LAST_AT_OR_BELOW, "never"), _LIBRARY
        tests |= dict.fromkeys(product([*words, None], [*prefixes, _LIBRARY, None]))
    del tests[None, None]
    for last_entry, too_soon in (None, False), (None, True), ("blank", False), ("repeated", False):
        for (word, prefix), word_first in product(tests, (False, True)):
            if prefix is not None or not word_first:
                yield BinarySearch(word, prefix, word_first, last_entry, too_soon)


def lookup(
    text: str, keeps_case: bool, loses_last_word: str | None, search: BinarySearch | None
) -> Lookup:
    """Return the look-up of a program that has read this dictionary file."""
    ordered = _sorted_words(text, keeps_case, loses_last_word)

    def rightly(part: str) -> int:
        at = bisect_left(ordered, part)
        if at == len(ordered) or not ordered[at].startswith(part):
            return 0
        return PREFIX | WORD if ordered[at] == part else PREFIX

    if search is None:
        return Lookup(rightly)
    words = _words(text, keeps_case, loses_last_word, search.sorts_too_soon, search.last_entry)

    def by_bisection(part: str) -> int:
        if not (right := rightly(part)):
            return 0  # no search can find what is not there
        is_prefix = search.prefix is None or _finds(words, part, len(part), search.prefix)
        if not (right & WORD and (is_prefix or search.tests_word_first)):
            return PREFIX * is_prefix
        is_word = search.word is None or _finds(words, part, None, search.word)
        return PREFIX * is_prefix | WORD * is_word

    return Lookup(by_bisection)


@lru_cache(maxsize=32)
def _words(
    text: str, keeps_case: bool, loses_last: str | None, sorts_first: bool, last_entry: str | None
) -> list[str]:
    words = text.split()
    ends_in_break = text[-1:].isspace()
    if loses_last == "always" or (loses_last and not ends_in_break):
        words = words[:-1]
    if last_entry and ends_in_break:
        words += [""] if last_entry == "blank" else words[-1:]
    if sorts_first:
        words.sort()
    return words if keeps_case else list(map(str.lower, words))


@lru_cache(maxsize=32)
def _sorted_words(text: str, keeps_case: bool, loses_last: str | None) -> list[str]:
    return sorted(_words(text, keeps_case, loses_last, False, None))


def _finds(words: Sequence[str], wanted: str, length: int | None, loop: Bisection) -> bool:
    """Return whether the loop finds an entry whose first `length` letters are the wanted ones."""
    if loop.bounds == _LAST_AT_OR_BELOW:
        low, high = 0, len(words)
        while low + 1 < high:
            middle = (low + high) // 2
            low, high = (middle, high) if words[middle] <= wanted else (low, middle)
        return words[low] == wanted
    is_closed = loop.bounds == "low <= size - 1"
    goes_right = loop.stops == "never, and goes right"
    low, high = 0, len(words) - (loop.bounds != "low < size")
    while low < high + is_closed:
        entry = words[middle := (low + high) // 2]
        if entry[:length] == wanted and loop.stops in ("on a match", "on the word, and notes"):
            return True
        if entry == wanted and loop.stops == "on the word":
            return True
        if entry < wanted or (goes_right and entry == wanted):
            low = middle + 1
        else:
            high = middle - is_closed
    at = low - goes_right
    return 0 <= at < len(words) and words[at][:length] == wanted
