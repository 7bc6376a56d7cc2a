"""Shares the words to include among several boards."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from operator import or_

from bogglekit.engine.interface import Search
from bogglekit.errors import TimeLimitError, WishError
from bogglekit.puzzles.layouts import Layout, longest_first
from bogglekit.support.messages import counted
from bogglekit.support.rng import Rng
from bogglekit.tray import Tray

_EASY_LETTERS_FOR_EACH_CELL = 1.25  # more may fit, but leave no room for other wishes
_TRIES = 10  # to lay some words out, before they are taken not to fit
_MIN_STEPS, _STEPS_FOR_EACH_LETTER = 300, 3  # in each try
_ATTEMPTS = 60  # to share the words among a given number of boards
_CHANGES_FOR_EACH_WORD = 60
_SHARED_LETTER_COST = 0.4  # in tiles, since it must also touch its other neighbours

Group = tuple[str, ...]  # the words of one board, the longest first


class Spreader:
    def __init__(self, tray: Tray, search: Search, seed: int, *, family_safe: bool) -> None:
        self._tray = tray
        self._search = search
        self._rng = Rng(seed, 0)
        self._fitted: dict[Group, bool] = {}  # for each group that has been tried
        self._layout = Layout(tray, search, family_safe=family_safe)

    def groups(self, words: Sequence[str], count: int | None) -> list[Group]:
        """Return the words for each of `count` boards, or of as few as hold them easily if None.

        With more boards than words, the words come round again.
        """
        if count is not None and count >= len(words):
            return [(words[number % len(words)],) for number in range(count)]
        easy = int(sum(map(len, words)) / (_EASY_LETTERS_FOR_EACH_CELL * self._tray.cells)) + 1
        counts = (
            [count] * _ATTEMPTS
            if count
            else sorted(3 * [*range(min(easy, len(words)), len(words) + 1)])
        )
        with suppress(TimeLimitError):
            for number in counts:
                groups = self._share(words, number)
                for group in groups:
                    self._fitted[group] = self._fitted.get(group) or self._fits(group)
                if all(map(self._fitted.get, groups)):
                    return groups
        boards = counted(count, "board") if count else "boards in time"
        raise WishError(
            f"no way was found to share the {len(words)} words among {boards}: "
            "try more boards (-n), or larger ones (--size)"
        )

    def _share(self, words: Sequence[str], count: int) -> list[Group]:
        """Deal the words out, and then move or swap them while that makes the boards easier."""
        rng, dealt = self._rng, self._rng.shuffled(words)
        groups = [longest_first(dealt[number::count]) for number in range(count)]
        for _ in range(_CHANGES_FOR_EACH_WORD * len(words)):
            self._search.deadline.check()
            first, second = rng.below(count), rng.below(count)
            given = {rng.pick(groups[first])}
            taken = {rng.pick(groups[second])} if rng.below(2) else set()
            old = groups[first], groups[second]
            new = longest_first({*old[0]} - given | taken), longest_first({*old[1]} - taken | given)
            if (
                first != second
                and new[0]
                and sum(map(self._cost, new)) <= sum(map(self._cost, old))
            ):
                groups[first], groups[second] = new
        return groups

    def _cost(self, group: Group) -> float:
        """Estimate how hard it is to place the words. Shared letters need no tiles of their own."""
        tiles = reduce(or_, map(Counter, group)).total()
        size = tiles + _SHARED_LETTER_COST * (sum(map(len, group)) - tiles)
        is_misfit = tiles > self._tray.cells or self._fitted.get(group) is False
        return size**4 * (10 if is_misfit else 0.5 if group in self._fitted else 1)

    def _fits(self, group: Group) -> bool:
        if len(group) == 1:  # if it does not, making its board will say why
            return True
        steps = max(_MIN_STEPS, _STEPS_FOR_EACH_LETTER * sum(map(len, group)))
        return any(self._layout.place_words(group, self._rng, steps) for _ in range(_TRIES))
