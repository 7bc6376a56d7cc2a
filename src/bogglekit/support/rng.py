"""The random generator behind every seed. It must never change, so that seeds stay valid.

It is SplitMix64. Each roll has its own stream, so any roll can be made without those before it.
core/runtime/random.hpp is the same generator in C++.
"""

import operator
import os
from collections.abc import Iterable, Sequence
from typing import TypeVar

from bogglekit.errors import BoggleError

_MASK_64 = 2**64 - 1
_T = TypeVar("_T")


def _mix(x: int) -> int:
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 & _MASK_64
    x = (x ^ x >> 27) * 0x94D049BB133111EB & _MASK_64
    return x ^ x >> 31


class Rng:
    def __init__(self, seed: int, stream: int = 0) -> None:
        self._state = _mix(_mix(seed) + stream & _MASK_64)

    def below(self, limit: int) -> int:
        """Return a random integer from 0 to `limit - 1`.

        The probabilities of any two results differ by at most one in 2**32.
        """
        self._state = self._state + 0x9E3779B97F4A7C15 & _MASK_64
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
    """Return the seed, or a new random one of at most nine digits, which is easy to type."""
    if seed is None:
        return int.from_bytes(os.urandom(8)) % 10**9
    if not 0 <= (seed := operator.index(seed)) <= _MASK_64:
        raise BoggleError(f"a seed must be from 0 to {_MASK_64:,}, not {seed}")
    return seed
