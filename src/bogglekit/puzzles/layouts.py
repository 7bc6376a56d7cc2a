"""Laying given words on an empty board, crossing each other where they must."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bogglekit.analysis.dice_matching import DiceMatching
from bogglekit.analysis.tile_matching import TileMatcher
from bogglekit.engine.interface import Search
from bogglekit.engine.tray import Tray
from bogglekit.support.rng import Rng

MOST_LETTERS = 300  # of all the words, since the search is recursive


class _OutOfStepsError(Exception):
    pass


class Layout:
    """A search in random order. Each tile that it lays is seated on a die of its own."""

    def __init__(self, tray: Tray, search: Search, neighbours: list[list[int]]) -> None:
        self.matching = DiceMatching(tray.dice, search.read)
        self.tiles: dict[int, str] = {}  # by cell, as they read
        self._search = search
        self._neighbours = neighbours
        self._matcher = TileMatcher(self.matching.dice_with)
        self._long_tiles = [tile for tile in self.matching.dice_with if len(tile) > 1]

    def lay(self, words: Sequence[str], rng: Rng, steps: int) -> bool | None:
        """False if there is no way to do it, and None if so many steps have not found one."""
        self.tiles.clear()
        self.matching.tile_on_die.clear()
        self._words, self._chance, self._steps = words, rng, steps
        self._needed = Counter[str]()
        for word in words:
            self._needed |= Counter(word)
        try:
            return self._extend(0, 0, [])
        except _OutOfStepsError:
            return None

    def _extend(self, number: int, done: int, path: list[int]) -> bool:
        if number == len(self._words):
            return True
        if done == len(self._words[number]):
            return self._extend(number + 1, 0, [])
        self._steps -= 1
        if self._steps < 0:
            raise _OutOfStepsError
        self._search.deadline.left()
        for cell, tile in self._moves(self._words[number][done:], path):
            is_new = cell not in self.tiles
            if is_new and not self.matching.add(tile):
                continue
            self.tiles[cell] = tile
            self._needed.subtract(tile * is_new)
            if self._has_room() and self._extend(number, done + len(tile), [*path, cell]):
                return True
            if is_new:
                self._needed.update(tile)
                self.matching.remove(self.tiles.pop(cell))
        return False

    def _moves(self, rest: str, path: list[int]) -> Iterator[tuple[int, str]]:
        """Tiles that are there already come first, to leave room for the words to come."""
        near = self._neighbours[path[-1]] if path else range(len(self._neighbours))
        cells = self._chance.shuffled([cell for cell in near if cell not in path])
        tiles = self._matcher.tiles_at(rest, 0)
        yield from [(cell, self.tiles[cell]) for cell in cells if self.tiles.get(cell) in tiles]
        yield from [(cell, tile) for cell in cells if cell not in self.tiles for tile in tiles]

    def _has_room(self) -> bool:
        """For the letters that some word has more of than the board does yet."""
        needed = +self._needed
        saved = sum(
            (len(tile) - 1) * max(needed[letter] for letter in tile) for tile in self._long_tiles
        )
        return needed.total() - saved <= len(self._neighbours) - len(self.tiles)
