"""Sorting the tiles into buckets, by how a word list uses them.

A bound lets each cell be the best tile of its bucket for every word at once, so it is tightest when
a bucket's tiles seldom serve in the same place. Vowels and consonants are the first such split in
any alphabet, and they are found as the two sets of letters that most often stand side by side.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise

from bogglekit.engine.interface import Search

MAX_GROUP_TILES = 15  # the core has four bits for a cell

# A group is a list of buckets, and a bucket is a list of tile indexes. Each cell of a class holds
# one bucket, or a whole group.
Group = list[list[int]]

_SAMPLE_WORDS = 20_000
_MAX_SAMPLE_LENGTH = 8  # longer words are seldom on a board
_COMMON_CONSONANTS = 6


def group_tiles(tiles: Sequence[str], search: Search) -> list[Group]:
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


def _sample_words(search: Search) -> list[str]:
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
    for (letter, _), count in sorted(adjacent.items()):
        surplus[letter] += count
    vowels = set()
    while surplus:
        vowel, count = surplus.most_common(1)[0]
        if count <= 0:
            break
        vowels.add(vowel)
        del surplus[vowel]
        for letter in surplus:
            surplus[letter] -= 2 * adjacent[letter, vowel]
    return vowels
