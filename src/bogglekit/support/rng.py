"""The generator behind every seed. It never changes, so a seed names the same board for ever.

It is SplitMix64. Each roll has a stream of its own, so any roll can be made without those before
it. core/random.hpp is its twin.
"""

import operator
import os
from collections.abc import Iterable, Sequence
from typing import TypeVar

from bogglekit.errors import BoggleError

_ALL = 2**64 - 1
_T = TypeVar("_T")


def _mix(x: int) -> int:
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 & _ALL
    x = (x ^ x >> 27) * 0x94D049BB133111EB & _ALL
    return x ^ x >> 31


class Rng:
    def __init__(self, seed: int, stream: int = 0) -> None:
        self._state = _mix(_mix(seed) + stream & _ALL)

    def below(self, limit: int) -> int:
        """A number from 0 up to the limit. Their rngs differ by at most one in 2**32."""
        self._state = self._state + 0x9E3779B97F4A7C15 & _ALL
        return (_mix(self._state) >> 32) * limit >> 32

    def pick(self, items: Sequence[_T]) -> _T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[_T]) -> list[_T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order


def seed_or_new(seed: int | None) -> int:
    """A new one is short enough to type."""
    if seed is None:
        return int.from_bytes(os.urandom(8)) % 10**9
    if not 0 <= (seed := operator.index(seed)) <= _ALL:
        raise BoggleError(f"a seed must be from 0 to 2**64 - 1, not {seed}")
    return seed
