"""Sorting the tiles into buckets, by how a word list uses them.

A bound lets each cell be the best tile of its bucket for every word at once, so it is tightest when
a bucket's tiles seldom serve in the same place. Vowels and consonants are the first such split in
any alphabet, and they are found as the two sets of letters that most often stand side by side.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise

from bogglekit.engine.interface import Search

MOST_IN_A_GROUP = 15  # the core has four bits for a cell

Group = list[list[int]]  # of buckets of tiles. A cell of a class holds a bucket, or a whole group

_SAMPLE = 20_000  # words
_USUAL_LENGTH = 8  # longer words are seldom on a board
_COMMON_CONSONANTS = 6


def groups_of(tiles: Sequence[str], search: Search) -> list[Group]:
    """The vowels, with the rarest letters since those hardly raise a bound; then the consonants."""
    words = _sample(search)
    letters, pairs = Counter("".join(words)), Counter(chain.from_iterable(map(pairwise, words)))
    reads = list(map(search.read, tiles))
    uses = [
        letters[read] if len(read) == 1 else sum(read in word for word in words) for read in reads
    ]
    commonest = sorted(range(len(tiles)), key=lambda tile: -uses[tile])
    vowel_letters = _vowels(pairs)
    vowels = [tile for tile in commonest if reads[tile] in vowel_letters][:MOST_IN_A_GROUP]
    others = [tile for tile in commonest if tile not in vowels]
    consonants, rest = others[:MOST_IN_A_GROUP], vowels + others[MOST_IN_A_GROUP:]
    groups = [
        [consonants[:_COMMON_CONSONANTS], consonants[_COMMON_CONSONANTS:]],
        *([rest[at : at + MOST_IN_A_GROUP]] for at in range(0, len(rest), MOST_IN_A_GROUP)),
    ]
    return [kept for group in groups if (kept := list(filter(None, group)))]


def _sample(search: Search) -> list[str]:
    least = search.rules.min_length
    words = [word for word in search.lexicon if least <= len(word) <= max(least, _USUAL_LENGTH)]
    return words[:: len(words) // _SAMPLE + 1]


def _vowels(pairs: Counter[tuple[str, str]]) -> set[str]:
    """Sukhotin's algorithm: the next vowel is the letter that stands by consonants the most."""
    touching = Counter(
        {
            (a, b): pairs[a, b] + pairs[b, a]
            for pair in pairs
            for a, b in (pair, pair[::-1])
            if a != b
        }
    )
    surplus = Counter[str]()
    for (letter, _), count in sorted(touching.items()):
        surplus[letter] += count
    vowels = set()
    while surplus and (best := surplus.most_common(1)[0])[1] > 0:
        vowels.add(best[0])
        del surplus[best[0]]
        for letter in surplus:
            surplus[letter] -= 2 * touching[letter, best[0]]
    return vowels
