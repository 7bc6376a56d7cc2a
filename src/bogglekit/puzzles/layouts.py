"""Places given words on an empty board, so that they share tiles where they must."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from bogglekit.analysis.tile_matching import TileMatcher
from bogglekit.engine.interface import Search
from bogglekit.engine.tray import Tray
from bogglekit.support.dice_matching import DiceMatching
from bogglekit.support.rng import Rng

MAX_LETTERS = 300  # of all the words together, because the search is recursive


def longest_first(words: Iterable[str]) -> tuple[str, ...]:
    """Return the words in the order that is best for placing them."""
    return tuple(sorted(words, key=lambda word: (-len(word), word)))


class _OutOfStepsError(Exception):
    pass


class Layout:
    """A backtracking search in random order. Each tile that it places gets a die of its own."""

    def __init__(self, tray: Tray, search: Search, neighbours: list[list[int]]) -> None:
        self.matching = DiceMatching(tray.dice, search.read)
        self.tiles: dict[int, str] = {}  # by cell, as the rules read them
        self._search = search
        self._neighbours = neighbours
        self._matcher = TileMatcher(self.matching.dice_with)
        self._long_tiles = [tile for tile in self.matching.dice_with if len(tile) > 1]

    def place_words(self, words: Sequence[str], rng: Rng, steps: int) -> bool | None:
        """Fill `tiles` so that they spell all the words, and return True.

        Return False if that is impossible, and None if the search ran out of steps.
        """
        self.tiles.clear()
        self.matching.tile_on_die.clear()
        self._words, self._rng, self._steps_left = words, rng, steps
        self._needed = Counter[str]()
        for word in words:
            self._needed |= Counter(word)
        try:
            return self._extend(0, 0, [])
        except _OutOfStepsError:
            return None

    def _extend(self, word_index: int, position: int, path: list[int]) -> bool:
        if word_index == len(self._words):
            return True
        if position == len(self._words[word_index]):
            return self._extend(word_index + 1, 0, [])
        self._steps_left -= 1
        if self._steps_left < 0:
            raise _OutOfStepsError
        self._search.deadline.check()
        for cell, tile in self._moves(self._words[word_index][position:], path):
            is_new = cell not in self.tiles
            if is_new and not self.matching.add(tile):
                continue
            self.tiles[cell] = tile
            if is_new:
                self._needed.subtract(tile)
            if self._has_room() and self._extend(word_index, position + len(tile), [*path, cell]):
                return True
            if is_new:
                self._needed.update(tile)
                self.matching.remove(self.tiles.pop(cell))
        return False

    def _moves(self, rest: str, path: list[int]) -> Iterator[tuple[int, str]]:
        """Yield each (cell, tile) that could spell the next part of the word.

        Tiles that are already placed come first, to leave room for the later words.
        """
        near = self._neighbours[path[-1]] if path else range(len(self._neighbours))
        cells = self._rng.shuffled([cell for cell in near if cell not in path])
        tiles = self._matcher.tiles_at(rest, 0)
        yield from [(cell, self.tiles[cell]) for cell in cells if self.tiles.get(cell) in tiles]
        yield from [(cell, tile) for cell in cells if cell not in self.tiles for tile in tiles]

    def _has_room(self) -> bool:
        """Return whether there may be enough empty cells for the letters that are still needed."""
        needed = +self._needed
        cells_saved = sum(
            (len(tile) - 1) * max(needed[letter] for letter in tile) for tile in self._long_tiles
        )
        return needed.total() - cells_saved <= len(self._neighbours) - len(self.tiles)
