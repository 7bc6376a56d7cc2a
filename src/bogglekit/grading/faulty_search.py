"""A search that can be given any of the slips that students make, to see what it would answer."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from bogglekit.grading.lookups import PREFIX, WORD, BinarySearch, Lookup, lookup
from bogglekit.language import Language
from bogglekit.rules import Rules
from bogglekit.rulings import DIRECTIONS, ORTHOGONAL, Direction

Given = tuple[str, ...] | int  # sorted lower-case words with any repeats, or the sum of the scores
Tiles = tuple[tuple[str, ...], ...]

_MAX_STEPS = 3_000_000  # of one search
_SETUP_STEPS = 200  # that take as long as it does to start a search
_LOOKUP_STEPS = 10  # and as a look-up that has not been made before
_NO_MATCH = "\n"  # a tile that is in no word

_Hits = list[tuple[str, int]]  # the word and the first cell of each path that is taken for a word


class Problem(NamedTuple):
    """What one run is given: a board for each call, and the text of the dictionary."""

    boards: tuple[Tiles, ...]
    dictionary: str
    is_scored: bool = False


class SharedString(NamedTuple):
    """How a search goes wrong that adds to one string, and should take each tile off again."""

    # Where the letters stay: nowhere, everywhere, even on used tiles, at dead ends, with marks at
    # dead ends, on prefixes, among neighbours, or among neighbours on prefixes.
    stays: str
    lasts: str  # one start, or for ever
    order: Sequence[Direction]
    pops_one_letter: bool = False


class Habits(NamedTuple):
    """How a search goes. The defaults are right, and `slips.py` says what the other values mean."""

    steps: Sequence[Direction] | None = None
    wrap: str | None = None
    barred: tuple[str, int | None, int | None] | None = None  # from what; a row; a column
    starts: Callable[[int, int], bool] | None = None  # whether it starts at a row and a column
    first_tile: str | None = None
    tests_late: bool = False
    marking: str | None = None
    kept_marks: tuple[str, str, Sequence[Direction]] | None = None  # how long; which; the order
    shared_string: SharedString | None = None
    stops_at: int | None = None
    min_length: int | None = None
    short_words: tuple[int, bool] | None = None  # the least length; if all score as the shortest
    max_length: int | None = None
    long_tiles: str | None = None
    keeps_tile_case: bool = False
    keeps_word_case: bool = False
    binary_search: BinarySearch | None = None
    loses_last_word: str | None = None
    takes_prefixes: bool = False
    counts: str | None = None
    points: Callable[[int], int] | None = None
    remembers: str | None = None


class _TooLongError(Exception):
    pass


class Simulator:
    """Runs faulty searches, and counts their steps. Unlike seconds, those are alike everywhere."""

    def __init__(self, rules: Rules, steps: int, language: Language | None = None) -> None:
        self.rules = rules
        self.steps_left = steps
        self._language = language or Language.of(None)
        self._points_for = lru_cache(None)(rules.points_for)
        self._hits: dict[tuple[Tiles, str, Habits], _Hits | None] = {}
        self._lookups: dict[object, Lookup] = {}
        self._tiles: dict[object, list[str]] = {}

    def answer(self, problem: Problem, habits: Habits) -> Given | None:
        """Return what a search with these habits gives, or None if it would take too long."""
        if (calls := self.words(problem, habits)) is None:
            return None
        if not problem.is_scored:
            return tuple(sorted(calls[0]))
        scores = [sum(self._points(len(word), habits) for word in words) for words in calls]
        if habits.remembers == "the total":
            return sum(score * (len(scores) - at) for at, score in enumerate(scores))
        return sum(scores)

    def words(self, problem: Problem, habits: Habits) -> list[list[str]] | None:
        """Return the words that count in each call, or None if the search would take too long."""
        calls: list[list[str]] = []
        earlier: set[str] = set()
        searching = habits._replace(counts=None, points=None, remembers=None)
        for board in problem.boards:
            if (key := (board, problem.dictionary, searching)) not in self._hits:
                self._hits[key] = self._search(*key)
            if (hits := self._hits[key]) is None:
                return None
            self.steps_left -= len(hits)
            words = [word for word, _ in (set(hits) if habits.counts == "each start" else hits)]
            words = words if habits.counts else list(set(words))
            if habits.remembers == "to skip them":
                words = [word for word in words if word not in earlier]
            earlier.update(words)
            calls.append(list(earlier) if habits.remembers == "to add them" else words)
        return calls

    def _points(self, length: int, habits: Habits) -> int:
        points, least = habits.points or self._points_for, self.rules.min_length
        if length >= least or habits.short_words is None:
            return points(length)
        return points(least) - (0 if habits.short_words[1] else least - length)

    def _search(self, board: Tiles, dictionary: str, habits: Habits) -> _Hits | None:
        reading = dictionary, habits.keeps_word_case, habits.loses_last_word, habits.binary_search
        if (found := self._lookups.get(reading)) is None:
            found = self._lookups[reading] = lookup(*reading)
        if (key := (board, habits.keeps_tile_case, habits.long_tiles)) not in self._tiles:
            self._tiles[key] = [self._read(tile, habits) for row in board for tile in row]
        tiles, known = self._tiles[key], len(found)
        layout = _layout(len(board), len(board[0]), self._steps(habits), habits.wrap, habits.barred)
        kind = _SharedStringSearch if habits.shared_string else _Search
        search = kind(tiles, layout, found, habits, self.rules)
        try:
            return search.run()
        except (_TooLongError, RecursionError):
            return None
        finally:
            self.steps_left -= search.steps + _SETUP_STEPS + 4 * len(tiles)
            self.steps_left -= _LOOKUP_STEPS * (len(found) - known)

    def _steps(self, habits: Habits) -> tuple[Direction, ...]:
        steps = habits.steps or (DIRECTIONS if self.rules.diagonals else ORTHOGONAL)
        if ordered := habits.kept_marks or habits.shared_string:
            steps = [step for step in ordered[2] if step in steps]
        return (*steps, (0, 0)) if habits.marking == "none, and stays" else tuple(steps)

    def _read(self, tile: str, habits: Habits) -> str:
        if habits.keeps_tile_case and tile != self._language.lower(tile):
            return tile
        letters = self.rules.read(tile, self._language) or _NO_MATCH
        if len(letters) > 1 and habits.long_tiles == "first letter":
            return letters[0]
        return _NO_MATCH if len(letters) > 1 and habits.long_tiles == "never match" else letters


class _Layout(NamedTuple):
    """A board's cells by number. The first are its own, in reading order."""

    width: int
    starts: list[int]
    around: list[list[int]]
    aliases: list[int]  # for each further cell, the one whose tile it has


@lru_cache(maxsize=256)
def _layout(
    height: int,
    width: int,
    steps: Sequence[Direction],
    wrap: str | None,
    barred: tuple[str, int | None, int | None] | None,
) -> _Layout:
    def is_barred(action: str, row: int, column: int) -> bool:
        if barred is None or barred[0] != action:
            return False
        sides = zip(barred[1:], (row, column), (height, width), strict=True)
        return any(line is not None and (at - line) % size == 0 for line, at, size in sides)

    def neighbours(row: int, column: int) -> list[int]:
        near = [(row + down, column + across) for down, across in steps]
        if wrap == "both ways":
            near = [(r % height, c % width) for r, c in near]
        elif wrap == "flat":
            near = [divmod(r * width + c, width) for r, c in near]
        elif wrap == "below 0":  # as Python takes an index
            near = [(r % height, c % width) for r, c in near if r < height and c < width]
        return [numbers[cell] for cell in near if cell in numbers]

    own = list(product(range(height), range(width)))
    further = []
    if wrap == "below 0, as other cells":
        further = [c for c in product(range(-height, height), range(-width, width)) if min(c) < 0]
    cells = own + further
    numbers = {cell: at for at, cell in enumerate(cells) if not is_barred("visits", *cell)}
    starts = [numbers[cell] for cell in own if cell in numbers and not is_barred("starts", *cell)]
    if wrap == "anywhere":
        around = [list(numbers.values())] * len(cells)
    else:
        around = [neighbours(*cell) for cell in cells]
    return _Layout(width, starts, around, [r % height * width + c % width for r, c in further])


class _Search:
    """The search in which each call has its own string."""

    def __init__(
        self, tiles: list[str], layout: _Layout, found: Lookup, habits: Habits, rules: Rules
    ) -> None:
        self.steps = 0
        self._tiles = tiles + [tiles[cell] for cell in layout.aliases]
        self._layout, self._around, self._found, self._habits = layout, layout.around, found, habits
        self._min_length = habits.min_length or (habits.short_words or [rules.min_length])[0]
        self._marks_early = habits.kept_marks is not None and habits.kept_marks[1] != "on a prefix"
        self._unmarks = habits.kept_marks is None or habits.kept_marks[1] == "dead ends"
        self._marked = [False] * len(self._tiles)
        self._hits: _Hits = []
        self._start = 0

    def run(self) -> _Hits:
        habits = self._habits
        for start in self._layout.starts:
            if habits.starts is None or habits.starts(*divmod(start, self._layout.width)):
                self._start = start
                self._begin(start)
        return self._hits

    def _begin(self, start: int) -> None:
        habits, tile = self._habits, self._tiles[start]
        if habits.kept_marks and habits.kept_marks[0] == "one start":
            self._marked = [False] * len(self._tiles)
        if self._marked[start]:
            return
        if habits.first_tile in (None, "is cut off"):
            self._extend(tile, start, -1, 1)
        elif tile != _NO_MATCH or habits.first_tile != "is marked, unless a hole":
            self._marked[start] = habits.first_tile != "is not marked"
            for other in self._around[start]:
                if not self._marked[other]:
                    self._extend(self._tiles[other], other, start, 1)
            self._marked[start] = False

    def _extend(self, prefix: str, cell: int, last: int, count: int) -> None:
        """Go on from a free cell, which is the last of the `count` whose tiles spell the prefix."""
        habits, marked, tiles, found = self._habits, self._marked, self._tiles, self._found
        if self._marks_early:
            marked[cell] = True
        kind = found[prefix]
        if not kind or (habits.max_length and len(prefix) > habits.max_length):
            return
        if (kind & WORD or habits.takes_prefixes) and self._takes_and_stops(prefix, cell, count):
            return
        if not kind & PREFIX:
            return
        if habits.marking is None or (habits.marking == "not the first" and count > 1):
            marked[cell] = True
        self._spend(len(around := self._around[cell]))
        avoided = last if habits.marking == "only the last" else -1
        for other in around:
            if marked[other] or other == avoided:
                continue
            if found[longer := prefix + tiles[other]] or self._marks_early:
                self._extend(longer, other, cell, count + 1)
        if self._unmarks:
            marked[cell] = False

    def _takes_and_stops(self, word: str, cell: int, count: int) -> bool:
        """Record a word if it counts, and return whether the search goes no further from it."""
        habits = self._habits
        length = count if habits.long_tiles == "one letter long" else len(word)
        is_lost = habits.tests_late and all(self._marked[other] for other in self._around[cell])
        if length >= self._min_length and not is_lost:
            cut = len(self._tiles[self._start]) if habits.first_tile == "is cut off" else 0
            if word[cut:]:
                self._hits.append((word[cut:].lower(), self._start))
        return habits.stops_at is not None and length >= (habits.stops_at or self._min_length)

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > _MAX_STEPS:
            raise _TooLongError


class _SharedStringSearch(_Search):
    """The search that adds each tile to one string, and does not always take it off again."""

    _string = ""

    def _begin(self, start: int) -> None:
        assert self._habits.shared_string is not None
        self._way = self._habits.shared_string
        if self._way.lasts == "one start":
            self._string, self._marked = "", [False] * len(self._tiles)
        self._visit(start, 1)

    def _visit(self, cell: int, count: int) -> None:
        stays, tile = self._way.stays, self._tiles[cell]
        if self._marked[cell]:
            self._string += tile if stays == "even on used tiles" else ""
            return
        before, string = self._string, self._string + tile
        self._string = string
        if not (kind := self._found[string]):
            if stays in ("nowhere", "on prefixes"):
                self._pop(tile)
            elif stays == "among neighbours on prefixes":
                self._string = before
            self._marked[cell] = stays == "with marks at dead ends"
            return
        if not (kind & WORD and self._takes_and_stops(string, cell, count)):
            self._marked[cell] = True
            self._spend(4 * len(self._around[cell]))
            for other in self._around[cell]:
                self._visit(other, count + 1)
            self._marked[cell] = False
        if stays.startswith("among neighbours"):  # the call had a copy, and its caller added to it
            self._string = string
        elif stays in ("nowhere", "at dead ends", "with marks at dead ends"):
            self._pop(tile)

    def _pop(self, tile: str) -> None:
        self._string = self._string[: -1 if self._way.pops_one_letter else -len(tile)]
