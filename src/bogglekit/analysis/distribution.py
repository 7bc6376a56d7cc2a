"""A frequency table of whole numbers, and its statistics."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil, gcd, log10, sqrt


@dataclass(frozen=True)
class Distribution:
    """A sample of whole numbers. `counts` maps each value to how often it came up."""

    counts: Mapping[int, int]

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def mean(self) -> float:
        return self._sum_of_powers(1) / self.total

    @property
    def stdev(self) -> float:
        """The sample standard deviation. The sums are exact, so their order does not matter."""
        n = self.total
        if n <= 1:
            return 0.0
        return sqrt((n * self._sum_of_powers(2) - self._sum_of_powers(1) ** 2) / (n * (n - 1)))

    def percentile(self, percent: float) -> int:
        """Return the least value that at least `percent` per cent of the sample do not exceed."""
        values = sorted(self.counts)
        needed, reached = percent * self.total, 0
        for value in values:
            reached += self.counts[value]
            if 100 * reached >= needed:
                return value
        return values[-1]

    def bins(self, most: int) -> list[tuple[int, int, int]]:
        """Return about `most` histogram bins, each as (least value, greatest value, count).

        The bins have one round width, and span all but the outer thousandths of the sample. The
        first and the last also take what lies beyond them.
        """
        low, high = self.percentile(0.1), self.percentile(99.9)
        unit = gcd(*self.counts) or 1
        min_width = ceil((high - low + unit) / unit / most)
        power = 10 ** int(log10(min_width))
        width = unit * next(power * step for step in (1, 2, 5, 10) if power * step >= min_width)
        starts = range(low // width * width, high + 1, width)
        counts = [0] * len(starts)
        for value, count in self.counts.items():
            counts[min(max(0, value - starts[0]) // width, len(starts) - 1)] += count
        firsts = [min(starts[0], *self.counts), *starts[1:]]
        lasts = [*(start - unit for start in starts[1:]), max(self.counts)]
        return list(zip(firsts, lasts, counts, strict=True))

    def _sum_of_powers(self, power: int) -> int:
        return sum(value**power * count for value, count in self.counts.items())
