"""The core's prover, set up for a word list, rules and a threshold. core/proof/ has the method."""

from array import array
from collections.abc import Sequence
from math import gcd
from typing import NamedTuple

from bogglekit.engine import native_engine
from bogglekit.engine.batch import Batch
from bogglekit.geometry import Shape, neighbours, symmetries
from bogglekit.rules import Rules
from bogglekit.search_settings import SearchSettings

_MAX_UNITS = 8000  # of a threshold, so that a bound a few times as large fits in 15 bits
_MAX_VALUES = 15
_LARGEST_WALK = 2**15 - 1


class Units(NamedTuple):
    """Points in a measure small enough for the core's bounds. Each word's are rounded up."""

    threshold: int
    by_length: list[int]

    @classmethod
    def of(cls, rules: Rules, threshold: int, longest: int) -> "Units":
        # A word that reaches the threshold by itself need count for no more.
        points = [min(rules.points_for(length), max(1, threshold)) for length in range(longest + 1)]
        unit = max(gcd(*points), -(-threshold // _MAX_UNITS), 1)
        exact = [-(-each // unit) for each in points]
        distinct = sorted(set(exact) - {0})
        kept = [*distinct[:-1][: _MAX_VALUES - 1], *distinct[-1:]]
        rounded = [each and next(value for value in kept if value >= each) for each in exact]
        return cls(-(-threshold // unit), rounded)


def _merge_from(threshold: int, cells: int) -> int:
    """Return the bound from which to merge. These factors were the fastest of 2 to 9."""
    return int(threshold * (3 if cells > 12 else 3.5 if cells > 9 else 5))


class TooManyError(Exception):
    """More boards of a class reach the threshold than the caller allows."""


class Prover:
    """Searches classes of boards. Threads may share it.

    A class is given as `buckets`: for each cell, a bit for each bucket that it holds.
    """

    def __init__(
        self,
        tiles: list[str],
        groups: Sequence[Sequence[Sequence[int]]],
        shape: Shape,
        threshold: int,
        search: SearchSettings,
    ) -> None:
        self._engine = native_engine("prove")
        self._boards = Batch(tiles, b"", shape)
        self._threshold = threshold
        cells = shape[0] * shape[1]
        longest = cells * max(len(search.read(tile)) for tile in tiles)
        self.units = Units.of(search.rules, threshold, longest)
        self._merge_from = min(_merge_from(self.units.threshold, cells), _LARGEST_WALK + 1)
        buckets, digits = bytearray(len(tiles)), bytearray(len(tiles))
        numbered = ((bucket, group) for group in groups for bucket in group)
        for number, (bucket, group) in enumerate(numbered):
            for tile in bucket:
                buckets[tile] = number
                digits[tile] = 1 + [each for part in group for each in part].index(tile)
        values = sorted({0, *self.units.by_length})
        by_length = bytes(map(values.index, self.units.by_length))
        around = neighbours(shape, diagonals=search.rules.diagonals)
        touching = [sum(1 << cell for cell in each) for each in around]
        turns = sorted(set(map(tuple, symmetries(shape))))[1:]  # all but the identity
        job = self._engine.job(self._boards, search, whole=True)
        self._core = job.prover(bytes(buckets), bytes(digits), values, by_length, touching, turns)

    def search(
        self, buckets: Sequence[int], most: int, search: SearchSettings
    ) -> list[tuple[int, bytes]]:
        """Return the score and cells of each board of a class that reaches the threshold.

        Boards that the class's own symmetries turn into each other are listed once.
        """
        job = self._engine.job(self._boards, search, whole=True)
        thresholds = self._threshold, self.units.threshold, self._merge_from
        found = job.prove(self._core, buckets, *thresholds, most)
        if found is None:
            raise TooManyError
        scores, cells, size = array("q", found[0]), found[1], len(buckets)
        return [(score, cells[at * size : (at + 1) * size]) for at, score in enumerate(scores)]

    def bounds(
        self, buckets: Sequence[int], board: bytes, merge_from: int, search: SearchSettings
    ) -> list[int]:
        """Return every bound on the way to one board of a class, in units. Tests use it."""
        job = self._engine.job(self._boards, search, whole=True)
        return job.bounds(self._core, buckets, board, merge_from)
