"""How often each whole number came up, and the statistics of that."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from math import ceil, gcd, log10, sqrt


@dataclass(frozen=True)
class Distribution:
    counts: Mapping[int, int]

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def mean(self) -> float:
        return self._sum(1) / self.total

    @property
    def stdev(self) -> float:
        """That of a sample. The sums are exact, so it does not depend on their order."""
        n = self.total
        return sqrt((n * self._sum(2) - self._sum(1) ** 2) / (n * (n - 1))) if n > 1 else 0.0

    def percentile(self, percent: float) -> int:
        """The least value that at least this share of the sample does not exceed."""
        values = sorted(self.counts)
        reached = zip(values, accumulate(map(self.counts.__getitem__, values)), strict=True)
        needed = percent * self.total
        return next((value for value, count in reached if 100 * count >= needed), values[-1])

    def bins(self, most: int) -> list[tuple[int, int, int]]:
        """The least value, greatest value and count of bins of one round width, which span all but
        the outer thousandths. The first and the last also take what lies beyond them.
        """
        low, high = self.percentile(0.1), self.percentile(99.9)
        unit = gcd(*self.counts) or 1
        least = ceil((high - low + unit) / unit / most)
        power = 10 ** int(log10(least))
        width = unit * next(power * step for step in (1, 2, 5, 10) if power * step >= least)
        starts = range(low // width * width, high + 1, width)
        counts = [0] * len(starts)
        for value, count in self.counts.items():
            counts[min(max(0, value - starts[0]) // width, len(starts) - 1)] += count
        firsts = [min(starts[0], *self.counts), *starts[1:]]
        lasts = [*(start - unit for start in starts[1:]), max(self.counts)]
        return list(zip(firsts, lasts, counts, strict=True))

    def _sum(self, power: int) -> int:
        return sum(value**power * count for value, count in self.counts.items())
