"""Places given words on an empty board, sharing tiles where they must, or among several boards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from operator import or_

from bogglekit.dice import DiceMatching
from bogglekit.errors import TimeLimitError, WishError
from bogglekit.geometry import neighbours
from bogglekit.safe_boards import Tracer, untraceable_words
from bogglekit.search_settings import SearchSettings
from bogglekit.support.messages import counted
from bogglekit.support.rng import Rng
from bogglekit.tiles import TileMatcher
from bogglekit.tray import Tray

_Place = tuple[int, int, tuple[int, ...]]  # a word's index, its letters so far, and their cells

_EASY_LETTERS_FOR_EACH_CELL = 1.25  # more may fit, but leave no room for other wishes
_TRIES = 10  # to lay some words out, before they are taken not to fit
_MIN_STEPS, _STEPS_FOR_EACH_LETTER = 300, 3  # in each try
_ATTEMPTS = 60  # to share the words among a given number of boards
_CHANGES_FOR_EACH_WORD = 60
_SHARED_LETTER_COST = 0.4  # in tiles, since it must also touch its other neighbours

Group = tuple[str, ...]  # the words of one board, the longest first


def longest_first(words: Iterable[str]) -> Group:
    """Return the words in the order that is best for placing them."""
    return tuple(sorted(words, key=lambda word: (-len(word), word)))


class Layout:
    """A backtracking search in random order. Each tile that it places gets a die of its own.

    Words are in lower case. A letter with an accent gets a tile that shows it, from a die that has
    the plain letter. If `family_safe`, the tiles spell no offensive word but those that the words
    themselves hold.
    """

    def __init__(self, tray: Tray, search: SearchSettings, *, family_safe: bool) -> None:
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


class Spreader:
    """Shares words among several boards, so that each board's words can be placed on it."""

    def __init__(self, tray: Tray, search: SearchSettings, seed: int, *, family_safe: bool) -> None:
        self._tray = tray
        self._search = search
        self._rng = Rng(seed, 0)
        self._fitted: dict[Group, bool] = {}  # for each group that has been tried
        self._layout = Layout(tray, search, family_safe=family_safe)

    def groups(self, words: Sequence[str], count: int | None) -> list[Group]:
        """Return the words for each of `count` boards, or of as few as hold them easily if None.

        With more boards than words, the words come round again.
        """
        if count is not None and count >= len(words):
            return [(words[number % len(words)],) for number in range(count)]
        easy = int(sum(map(len, words)) / (_EASY_LETTERS_FOR_EACH_CELL * self._tray.cells)) + 1
        counts = (
            [count] * _ATTEMPTS
            if count
            else sorted(3 * [*range(min(easy, len(words)), len(words) + 1)])
        )
        with suppress(TimeLimitError):
            for number in counts:
                groups = self._share(words, number)
                for group in groups:
                    self._fitted[group] = self._fitted.get(group) or self._fits(group)
                if all(map(self._fitted.get, groups)):
                    return groups
        boards = counted(count, "board") if count else "boards in time"
        raise WishError(
            f"no way was found to share the {len(words)} words among {boards}: "
            "try more boards (-n), or larger ones (--size)"
        )

    def _share(self, words: Sequence[str], count: int) -> list[Group]:
        """Deal the words out, and then move or swap them while that makes the boards easier."""
        rng, dealt = self._rng, self._rng.shuffled(words)
        groups = [longest_first(dealt[number::count]) for number in range(count)]
        for _ in range(_CHANGES_FOR_EACH_WORD * len(words)):
            self._search.deadline.check()
            first, second = rng.below(count), rng.below(count)
            given = {rng.pick(groups[first])}
            taken = {rng.pick(groups[second])} if rng.below(2) else set()
            old = groups[first], groups[second]
            new = longest_first({*old[0]} - given | taken), longest_first({*old[1]} - taken | given)
            if (
                first != second
                and new[0]
                and sum(map(self._cost, new)) <= sum(map(self._cost, old))
            ):
                groups[first], groups[second] = new
        return groups

    def _cost(self, group: Group) -> float:
        """Estimate how hard it is to place the words. Shared letters need no tiles of their own."""
        tiles = reduce(or_, map(Counter, group)).total()
        size = tiles + _SHARED_LETTER_COST * (sum(map(len, group)) - tiles)
        is_misfit = tiles > self._tray.cells or self._fitted.get(group) is False
        return size**4 * (10 if is_misfit else 0.5 if group in self._fitted else 1)

    def _fits(self, group: Group) -> bool:
        if len(group) == 1:  # if it does not, making its board will say why
            return True
        steps = max(_MIN_STEPS, _STEPS_FOR_EACH_LETTER * sum(map(len, group)))
        return any(self._layout.place_words(group, self._rng, steps) for _ in range(_TRIES))
