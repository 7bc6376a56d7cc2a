"""The classes of boards, which between them hold each board once up to rotation and reflection."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import gcd, prod

from bogglekit.analysis.proof.buckets import Group
from bogglekit.support.shapes import Shape, neighbours, symmetries

Class = tuple[int, ...]  # for each place, a bit for each bucket that it holds

_LONG_LIST = 20_000  # words. With fewer, the bounds of large classes are low enough


class Classes:
    """Cells are taken in the order of branching, and numbered by their places in it.

    Splitting a group at a cell makes more terms to file, and tightens the bounds until that cell is
    fixed. It pays only on large boards, and not at the corners, which few words need. On 3x4, fewer
    splits than these would be a little faster still, and take twice the memory.
    """

    def __init__(self, shape: Shape, diagonals: bool, groups: Sequence[Group], words: int) -> None:
        around = neighbours(shape, diagonals=True)
        self.cells = sorted(
            range(len(around)), key=lambda cell: (-len(around[cell]), _side(cell, shape))
        )
        place_of = {cell: place for place, cell in enumerate(self.cells)}
        touching = neighbours(shape, diagonals=diagonals)
        self.neighbours = [
            sum(1 << place_of[other] for other in touching[cell]) for cell in self.cells
        ]
        orders = {
            tuple(place_of[order[cell]] for cell in self.cells) for order in symmetries(shape)
        }
        self.symmetries = sorted(orders)  # the first leaves all in place
        self.groups = groups

        bits = (1 << number for number in count())
        by_group = [[next(bits) for _ in group] for group in groups]
        coarse, fine = list(map(sum, by_group)), [bit for group in by_group for bit in group]
        split = (
            {12: range(2, 6), 16: range(12)}.get(len(self.cells), ()) if words > _LONG_LIST else ()
        )
        self._choices = [fine if place in split else coarse for place in range(len(self.cells))]
        self.total = prod(map(len, self._choices))  # with their rotations and reflections
        # Numbers are dealt out by a long stride, so that any run of jobs is a fair sample.
        self._stride = next(n for n in count(self.total * 618 // 1000) if gcd(n, self.total) == 1)

    @property
    def jobs(self) -> int:
        return -(-self.total // len(self.symmetries))

    def of_job(self, job: int) -> Iterator[Class]:
        """One class, on average."""
        size = len(self.symmetries)
        for number in range(job * size, min(self.total, (job + 1) * size)):
            if (each := self.numbered(number * self._stride % self.total)) == min(
                self.images(each)
            ):
                yield each

    def numbered(self, number: int) -> Class:
        chosen = []
        for choices in self._choices:
            number, choice = divmod(number, len(choices))
            chosen.append(choices[choice])
        return tuple(chosen)

    def images(self, each: Class) -> set[Class]:
        return {tuple(each[place] for place in order) for order in self.symmetries}

    def holding(self, tiles: Sequence[int]) -> Class:
        """The class of a board, whose tiles are in reading order. For checks of the bound."""
        buckets = [bucket for group in self.groups for bucket in group]
        bits = {tile: 1 << number for number, bucket in enumerate(buckets) for tile in bucket}
        return tuple(
            next(choice for choice in choices if choice & bits[tiles[cell]])
            for cell, choices in zip(self.cells, self._choices, strict=True)
        )


def _side(cell: int, shape: Shape) -> bool:
    """Whether it is on a short side of an oblong, where fewer words pass."""
    row, column = divmod(cell, shape[1])
    along = column if shape[1] > shape[0] else row
    return shape[0] != shape[1] and along in (0, max(shape) - 1)
