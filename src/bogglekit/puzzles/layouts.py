"""Places given words on an empty board, so that they share tiles where they must."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from bogglekit.analysis.tile_matching import TileMatcher
from bogglekit.engine.interface import Search
from bogglekit.geometry import neighbours
from bogglekit.safe_boards import Tracer, untraceable_words
from bogglekit.support.dice_matching import DiceMatching
from bogglekit.support.rng import Rng
from bogglekit.tray import Tray

_Place = tuple[int, int, tuple[int, ...]]  # a word's index, its letters so far, and their cells


def longest_first(words: Iterable[str]) -> tuple[str, ...]:
    """Return the words in the order that is best for placing them."""
    return tuple(sorted(words, key=lambda word: (-len(word), word)))


class Layout:
    """A backtracking search in random order. Each tile that it places gets a die of its own.

    Words are in lower case. A letter with an accent gets a tile that shows it, from a die that has
    the plain letter. If `family_safe`, the tiles spell no offensive word but those that the words
    themselves hold.
    """

    def __init__(self, tray: Tray, search: Search, *, family_safe: bool) -> None:
        self.tiles: dict[int, str] = {}  # by cell, as the words spell them
        self.met_offensive_word = False
        self._tray = tray
        self._search = search
        self._family_safe = family_safe
        self._letters: dict[int, str] = {}  # the same, folded
        self._matching = DiceMatching(tray.dice[:1] if tray.pooled else tray.dice, search.read)
        self._neighbours = neighbours(tray.shape, diagonals=search.rules.diagonals)
        self._matcher = TileMatcher(self._matching.dice_with)
        self._long_tiles = [tile for tile in self._matching.dice_with if len(tile) > 1]
        self._fold = search.lexicon.language.fold_lower
        self._words: Sequence[str] = ()
        self._tracer: Tracer | None = None

    def place_words(self, words: Sequence[str], rng: Rng, steps: int) -> bool | None:
        """Fill `tiles` so that they spell all the words, and return True.

        Return False if that is impossible, and None if the search ran out of steps.
        """
        self._start(["".join(map(self._as_shown, word)) for word in words], rng)
        if not words:
            return True
        stack = [self._next_places(0, 0, ())]
        while stack and steps > 0:
            if (place := next(stack[-1], None)) is None:
                stack.pop()
            elif place[0] == len(words):
                return True
            else:
                steps -= 1
                self._search.deadline.check()
                stack.append(self._next_places(*place))
        return None if stack else False

    def dice_and_faces(self) -> dict[int, tuple[int, str]]:
        """Return the index of each filled cell's die, and the tile that it shows."""
        cells, letters = list(self._letters), list(self._letters.values())
        dice = cells if self._tray.pooled else self._matching.dice_for(letters)
        placed = {}
        for cell, die, plain in zip(cells, dice, letters, strict=True):
            faces = self._matching.faces[0 if self._tray.pooled else die]
            placed[cell] = die, faces[plain] if self.tiles[cell] == plain else self.tiles[cell]
        return placed

    def _start(self, words: Sequence[str], rng: Rng) -> None:
        if self._family_safe and words != self._words:
            self._tracer = Tracer(untraceable_words(self._search.lexicon, words), self._tray.shape)
        self._words, self._rng = words, rng
        self.tiles.clear()
        self._letters.clear()
        self._matching.tile_on_die.clear()
        self._needed = Counter[str]()
        for word in words:
            self._needed |= Counter(word)

    def _as_shown(self, letter: str) -> str:
        """Return a letter as tiles show it: itself, or else its plain form, as "ss" for "ß"."""
        plain = self._fold(letter)
        has_die = plain in self._matching.dice_with or (self._tray.pooled and len(plain) > 1)
        return letter if has_die and letter != "\N{GREEK SMALL LETTER FINAL SIGMA}" else plain

    def _next_places(self, index: int, position: int, path: tuple[int, ...]) -> Iterator[_Place]:
        """Yield each way to go on by one tile, which stays on the board until the next is asked."""
        word = self._words[index]
        for cell, tile in self._moves(word[position:], path):
            is_new = cell not in self.tiles
            if is_new and not self._put(cell, tile):
                continue
            if self._has_room() and not (is_new and self._is_offensive(cell)):
                end = position + len(tile)
                yield (index + 1, 0, ()) if end == len(word) else (index, end, (*path, cell))
            if is_new:
                self._take_back(cell)

    def _moves(self, rest: str, path: tuple[int, ...]) -> Iterator[tuple[int, str]]:
        """Yield each (cell, tile) that could spell the next part of the word.

        Tiles that are already placed come first, to leave room for the later words.
        """
        near = self._neighbours[path[-1]] if path else range(len(self._neighbours))
        cells = self._rng.shuffled([cell for cell in near if cell not in path])
        has_accent = self._fold(rest[0]) != rest[0]
        tiles = [rest[0]] if has_accent else self._matcher.tiles_at(rest, 0)
        yield from [(cell, self.tiles[cell]) for cell in cells if self.tiles.get(cell) in tiles]
        yield from [(cell, tile) for cell in cells if cell not in self.tiles for tile in tiles]

    def _put(self, cell: int, tile: str) -> bool:
        """Put a tile on an empty cell, and return True, unless there is no die for it."""
        letters = self._fold(tile)
        if not (self._tray.pooled or self._matching.add(letters)):
            return False
        self.tiles[cell], self._letters[cell] = tile, letters
        self._needed.subtract(tile)
        return True

    def _take_back(self, cell: int) -> None:
        self._needed.update(self.tiles.pop(cell))
        letters = self._letters.pop(cell)
        if not self._tray.pooled:
            self._matching.remove(letters)

    def _is_offensive(self, cell: int) -> bool:
        is_offensive = self._tracer is not None and self._tracer.is_in_a_word(cell, self._letters)
        self.met_offensive_word |= is_offensive
        return is_offensive

    def _has_room(self) -> bool:
        """Return whether there may be enough empty cells for the letters that are still needed."""
        needed = +self._needed
        cells_saved = sum(
            (len(tile) - 1) * max(needed[letter] for letter in tile) for tile in self._long_tiles
        )
        return needed.total() - cells_saved <= len(self._neighbours) - len(self.tiles)
