"""The classes of boards, which between them hold each board once up to rotation and reflection.

The tiles are first sorted into buckets, by how a word list uses them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, count, pairwise
from math import gcd, prod

from bogglekit.geometry import Shape, neighbours, symmetries
from bogglekit.search_settings import SearchSettings

BoardClass = tuple[int, ...]  # for each place, a bit for each bucket that it holds

_LARGE_LIST_WORDS = 20_000  # with fewer words, even coarse classes have low enough bounds
# By the number of cells, the places that hold a single bucket and not a whole group.
_SPLIT_PLACES = {12: range(2), 16: range(12)}
_SPLIT_PLACES_OF_1_0 = _SPLIT_PLACES | {12: range(2, 6)}  # which its checkpoints go on with

MAX_GROUP_TILES = 15  # the core has four bits for a cell

# A group is a list of buckets, and a bucket is a list of tile indexes. Each cell of a class holds
# one bucket, or a whole group.
Group = list[list[int]]

_SAMPLE_WORDS = 20_000
_MAX_SAMPLE_LENGTH = 8  # longer words are seldom on a board
_COMMON_CONSONANTS = 6


class BoardClasses:
    """Numbers the classes of a board size, and shares them among jobs.

    A place is a cell's position in `cells`, which has the best-connected first. Checkpoints rely on
    that order. The core branches in an order of its own, which it chooses for each class.

    Splitting a group into its buckets at a cell makes more terms, and tightens the bounds until
    that cell is fixed. It pays only on large boards, and not at the corners, which few words need.
    On 4x4, fewer splits than these would be faster, and take many times the memory.
    """

    def __init__(
        self, shape: Shape, groups: Sequence[Group], word_count: int, *, as_in_1_0: bool = False
    ) -> None:
        around = neighbours(shape, diagonals=True)
        self.cells = sorted(
            range(len(around)),
            key=lambda cell: (-len(around[cell]), _is_on_short_side(cell, shape)),
        )
        place_of = {cell: place for place, cell in enumerate(self.cells)}
        orders = {
            tuple(place_of[order[cell]] for cell in self.cells) for order in symmetries(shape)
        }
        self.symmetries = sorted(orders)  # the first is the identity
        self.groups = groups

        bits = (1 << number for number in count())
        by_group = [[next(bits) for _ in group] for group in groups]
        coarse, fine = list(map(sum, by_group)), [bit for group in by_group for bit in group]
        splits = _SPLIT_PLACES_OF_1_0 if as_in_1_0 else _SPLIT_PLACES
        split = splits.get(len(self.cells), ()) if word_count > _LARGE_LIST_WORDS else ()
        self._choices = [fine if place in split else coarse for place in range(len(self.cells))]
        self.total = prod(map(len, self._choices))  # counting rotations and reflections
        # Jobs step through the classes by a long stride, so that any run of jobs is a fair sample.
        self._stride = next(n for n in count(self.total * 618 // 1000) if gcd(n, self.total) == 1)

    @property
    def jobs(self) -> int:
        return -(-self.total // len(self.symmetries))

    @property
    def description(self) -> list[object]:
        """What a checkpoint keeps, to know that its jobs hold the same classes."""
        return [self.groups, self.cells, self.total]

    def of_job(self, job: int) -> Iterator[BoardClass]:
        """Yield the job's classes: one on average, since only a least orientation is searched."""
        size = len(self.symmetries)
        for number in range(job * size, min(self.total, (job + 1) * size)):
            board_class = self.class_at(number * self._stride % self.total)
            if board_class == min(self.orientations(board_class)):
                yield board_class

    def class_at(self, number: int) -> BoardClass:
        """Return the class with this number, which must be less than `total`."""
        chosen = []
        for choices in self._choices:
            number, choice = divmod(number, len(choices))
            chosen.append(choices[choice])
        return tuple(chosen)

    def orientations(self, board_class: BoardClass) -> set[BoardClass]:
        """Return the distinct rotations and reflections of a class, including itself."""
        return {tuple(board_class[place] for place in order) for order in self.symmetries}

    def by_cell(self, board_class: BoardClass) -> list[int]:
        """Return the buckets of each cell, in reading order."""
        return [buckets for _, buckets in sorted(zip(self.cells, board_class, strict=True))]

    def class_of(self, tiles: Sequence[int]) -> BoardClass:
        """Return the class of a board, given its tiles in reading order. Tests use this."""
        buckets = [bucket for group in self.groups for bucket in group]
        bits = {tile: 1 << number for number, bucket in enumerate(buckets) for tile in bucket}
        return tuple(
            next(choice for choice in choices if choice & bits[tiles[cell]])
            for cell, choices in zip(self.cells, self._choices, strict=True)
        )


def _is_on_short_side(cell: int, shape: Shape) -> bool:
    """Return whether the cell is on a short side of an oblong board, where fewer words pass."""
    row, column = divmod(cell, shape[1])
    along = column if shape[1] > shape[0] else row
    return shape[0] != shape[1] and along in (0, max(shape) - 1)


def group_tiles(tiles: Sequence[str], search: SearchSettings) -> list[Group]:
    """Return the groups of buckets: first the consonants, then the vowels.

    The rarest letters go with the vowels, since they hardly raise a bound.
    """
    words = _sample_words(search)
    letters, pairs = Counter("".join(words)), Counter(chain.from_iterable(map(pairwise, words)))
    reads = list(map(search.read, tiles))
    uses = [
        letters[read] if len(read) == 1 else sum(read in word for word in words) for read in reads
    ]
    commonest = sorted(range(len(tiles)), key=lambda tile: -uses[tile])
    vowel_letters = _find_vowels(pairs)
    vowels = [tile for tile in commonest if reads[tile] in vowel_letters][:MAX_GROUP_TILES]
    others = [tile for tile in commonest if tile not in vowels]
    consonants, rest = others[:MAX_GROUP_TILES], vowels + others[MAX_GROUP_TILES:]
    groups = [
        [consonants[:_COMMON_CONSONANTS], consonants[_COMMON_CONSONANTS:]],
        *([rest[at : at + MAX_GROUP_TILES]] for at in range(0, len(rest), MAX_GROUP_TILES)),
    ]
    return [[bucket for bucket in group if bucket] for group in groups if any(group)]


def _sample_words(search: SearchSettings) -> list[str]:
    """Return an evenly spaced sample of the words that are likely to be on a board."""
    min_length = search.rules.min_length
    words = [
        word
        for word in search.lexicon
        if min_length <= len(word) <= max(min_length, _MAX_SAMPLE_LENGTH)
    ]
    return words[:: len(words) // _SAMPLE_WORDS + 1]


def _find_vowels(pairs: Counter[tuple[str, str]]) -> set[str]:
    """Return the vowels, given how often each pair of letters is adjacent.

    This is Sukhotin's algorithm: the next vowel is the letter that is most often beside consonants.
    """
    adjacent = Counter[tuple[str, str]]()
    for a, b in pairs:
        if a != b:
            adjacent[a, b] = adjacent[b, a] = pairs[a, b] + pairs[b, a]
    surplus = Counter[str]()
    for (letter, _), times in sorted(adjacent.items()):
        surplus[letter] += times
    vowels = set()
    while surplus:
        vowel, times = surplus.most_common(1)[0]
        if times <= 0:
            break
        vowels.add(vowel)
        del surplus[vowel]
        for letter in surplus:
            surplus[letter] -= 2 * adjacent[letter, vowel]
    return vowels
