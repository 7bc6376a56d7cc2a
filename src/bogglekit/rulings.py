"""Decides whether a word counts, and explains why."""

import os
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import chain, pairwise
from operator import or_
from typing import Literal

from bogglekit.board import Board, BoardLike, Path, as_board
from bogglekit.engine.scoring import Scoring
from bogglekit.errors import BoggleError
from bogglekit.formats.whitespace import normalize
from bogglekit.geometry import Cell
from bogglekit.lexicon import Lexicon, LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.search_settings import SearchSettings
from bogglekit.solution import Solution
from bogglekit.solver import solve_within
from bogglekit.support import limits
from bogglekit.support.messages import counted, listed, quoted
from bogglekit.tiles import WILDCARD, TileMatcher

Verdict = Literal[
    "too-short", "not-in-dictionary", "missing-letter", "reuses-tile", "not-adjacent", "valid"
]

Direction = tuple[int, int]

DIRECTIONS = tuple((down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across)
ORTHOGONAL = tuple(step for step in DIRECTIONS if 0 in step)

_MAX_SPLITS = 10_000
_ALL_CELLS = -1  # every bit is set


@dataclass(frozen=True)
class Ruling:
    """The verdict on one word, with its reason. It is true if the word is valid."""

    word: str  # as it was typed, in lower case
    verdict: Verdict
    points: int
    reason: str  # in plain words
    path: Path  # of the whole word, or else of its longest prefix that has one
    traced: str  # the letters of that path, folded
    wildcards: tuple[tuple[Cell, str], ...]  # on that path, each with its letter

    def __bool__(self) -> bool:
        return self.verdict == "valid"


def check(
    board: BoardLike,
    word: str,
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    time_limit: float | None = None,
) -> Ruling:
    """Return the ruling on a word. Its verdict is the first one that applies.

    >>> check("eeca/alep/hnbo/qtty", "pope").reason
    'it needs "p" 2 times, and the board has it once'
    """
    if not isinstance(word, str):
        raise TypeError("check takes one word: use check_words for several")
    return check_words(board, [word], lexicon, rules=rules, time_limit=time_limit)[0]


def check_words(
    board: BoardLike,
    words: Iterable[str],
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    time_limit: float | None = None,
) -> list[Ruling]:
    """Return the ruling on each word. This is much faster than calling `check` for each."""
    if isinstance(words, str):
        raise TypeError("check_words takes several words: use check for one")
    return Referee(board, SearchSettings.of(lexicon, rules, 1, time_limit)).rule_on(words)


class TileInventory:
    """Tests that are weaker than whether a word has a path, and so explain why it has none.

    Each tile of the board is the letters that it adds to a word. A hole is the empty string.
    """

    def __init__(self, board: Board) -> None:
        self._rows = board.rows
        self._stride = board.shape[1] + 1
        self.counts = Counter(filter(None, chain.from_iterable(board.rows)))
        self.wildcards = self.counts.pop(WILDCARD, 0) if board.has_wildcards else 0
        self._matcher = TileMatcher(self.counts)
        self._cells: dict[str, int] = {}

    def missing_letters(self, word: str) -> list[str]:
        """Return the fewest letters of the word that no tile gives, even if tiles were reused."""
        fewest: dict[int, list[str]] = {0: []}
        for position, letter in enumerate(word):
            so_far = fewest.pop(position)
            options = [
                (position + len(tile), so_far) for tile in self._matcher.tiles_at(word, position)
            ]
            for end, letters in (*options, (position + 1, [*so_far, letter])):
                if end not in fewest or len(letters) < len(fewest[end]):
                    fewest[end] = letters
        return fewest[len(word)]

    def has_enough_for(self, word: str) -> bool:
        """Return whether the word splits into the board's tiles, none used twice.

        The tiles need not touch. If there are too many splits to try, it returns True.
        """
        todo: list[tuple[int, tuple[str, ...]]] = [(0, ())]
        seen = set(todo)
        while todo and len(seen) < _MAX_SPLITS + len(word):
            position, used = todo.pop()
            if position == len(word):
                return True
            free = [
                t for t in self._matcher.tiles_at(word, position) if used.count(t) < self.counts[t]
            ]
            if word[position] not in free and used.count(WILDCARD) < self.wildcards:
                free.append(WILDCARD)
            states = {(position + len(tile), tuple(sorted((*used, tile)))) for tile in free} - seen
            todo += states
            seen |= states
        return bool(todo)

    def has_walk(self, word: str, directions: Collection[Direction]) -> bool:
        """Return whether touching tiles spell the word, if a tile may be used more than once."""
        shifts = [rows * self._stride + columns for rows, columns in directions]
        # For each number of letters spelled, a bit for each cell where a walk may have ended.
        ends = {0: 0}
        for position, letter in enumerate(word):
            last = ends.pop(position, 0)
            if position == 0:
                near = _ALL_CELLS
            else:
                near = reduce(or_, (last << s if s > 0 else last >> -s for s in shifts), 0)
            wild = [WILDCARD] if self.wildcards > 0 and letter.isalpha() else []
            for tile in (*self._matcher.tiles_at(word, position), *wild):
                end = position + len(tile)
                ends[end] = ends.get(end, 0) | (near & self._cells_with(tile))
        return bool(ends.get(len(word)))

    def _cells_with(self, tile: str) -> int:
        """Return a bit mask of the cells that have this tile.

        An empty column between the rows keeps a step from wrapping round.
        """
        if tile not in self._cells:
            rows = ("".join("1" if each == tile else "0" for each in row) for row in self._rows)
            self._cells[tile] = int("0".join(rows)[::-1], 2)
        return self._cells[tile]


class Referee:
    """Rules on words for one board, word list and set of rules."""

    def __init__(self, board: BoardLike, search: SearchSettings) -> None:
        self.board = as_board(board, search.rules)
        self.search = search
        self.language = search.lexicon.language
        self.directions = DIRECTIONS if search.rules.diagonals else ORTHOGONAL

    @cached_property
    def inventory(self) -> TileInventory:
        return TileInventory(self.board.map(self.search.read))

    @cached_property
    def solution(self) -> Solution:
        return solve_within(self.board, self.search)

    def rule_on(self, words: Iterable[str]) -> list[Ruling]:
        """Return a ruling on each word, in order."""
        check_not_a_path(words)
        typed = [self.language.lower(normalize(word).strip()) for word in words]
        folded = {word: self.language.fold_lower(word) for word in typed}
        whole = self._trace(map(_traceable_part, folded.values()))
        failed = (_traceable_part(word) for word in folded.values() if word not in whole)
        prefixes = self._trace(word[:end] for word in failed for end in range(1, len(word) + 1))
        rulings = {
            typed: self._ruling(typed, word, whole if word in whole else prefixes)
            for typed, word in folded.items()
        }
        return [rulings[word] for word in typed]

    def rule_on_distinct(self, words: Iterable[str]) -> dict[str, Ruling]:
        """Return the first ruling on each distinct word, in order, keyed by the folded word."""
        first: dict[str, Ruling] = {}
        for ruling in self.rule_on(words):
            first.setdefault(self.language.fold_lower(ruling.word), ruling)
        return first

    def points_along(self, word: str, path: Path) -> int:
        """Return a folded word's points by the path that a player traced, which must spell it."""
        (rows, columns), diagonals = self.board.shape, self.search.rules.diagonals
        cells = [cell for cell in path if 0 <= cell[0] < rows and 0 <= cell[1] < columns]
        tiles = [self.search.read(self.board[cell]) for cell in cells]
        spelled = "".join(tiles)
        if not (
            len(set(cells)) == len(path)
            and all(tiles)
            and all(b in self.board.neighbours(a, diagonals=diagonals) for a, b in pairwise(path))
            and len(spelled) == len(word)
            and all(ours in (theirs, WILDCARD) for ours, theirs in zip(spelled, word, strict=True))
        ):
            raise BoggleError(f"that path does not spell {quoted(word)}")
        return Scoring(self.board, self.search.rules, self.language).points(word, path)

    def _trace(self, words: Iterable[str]) -> Solution:
        """Find paths for these strings, whatever their length and whether or not they are words."""
        lexicon, rules = Lexicon(set(words), self.language), self.search.rules.replace(min_length=1)
        return solve_within(self.board, self.search._replace(lexicon=lexicon, rules=rules))

    def _ruling(self, typed: str, word: str, found: Solution) -> Ruling:
        self.search.deadline.check()
        ends = range(len(_traceable_part(word)), 0, -1)
        traced = next((word[:end] for end in ends if word[:end] in found), "")
        verdict, reason = self._verdict(word, traced)
        points = found.points(word) if verdict == "valid" else 0
        if not traced:
            return Ruling(typed, verdict, points, reason, (), "", ())
        wildcards = tuple(found.wildcards(traced).items())
        return Ruling(typed, verdict, points, reason, found.path(traced), traced, wildcards)

    def _verdict(self, word: str, traced: str) -> tuple[Verdict, str]:
        min_length = self.search.rules.min_length
        if len(word) < min_length:
            return (
                "too-short",
                f"it has {counted(len(word), 'letter')}, and a word needs {min_length}",
            )
        if word not in self.search.lexicon:
            though = ", though the tiles spell it" if traced == word else ""
            return "not-in-dictionary", f"it is not in the word list{though}"
        if traced == word:
            return "valid", "it is in the word list, and touching tiles spell it"
        missing = self.inventory.missing_letters(word)
        if len(missing) > self.inventory.wildcards or not all(map(str.isalpha, missing)):
            return "missing-letter", self._missing_letters_reason(list(dict.fromkeys(missing)))
        if not self.inventory.has_enough_for(word):
            return "reuses-tile", self._too_few_tiles_reason(word)
        if self.inventory.has_walk(word, self.directions):
            return "reuses-tile", "it can be traced only by going back over a tile"
        rule = "" if self.search.rules.diagonals else " (diagonals do not count)"
        if not traced:
            return "not-adjacent", f"its tiles do not touch{rule}"
        after = quoted(word[len(traced)])
        return (
            "not-adjacent",
            f"one gets as far as {quoted(traced)}, and no free {after} is next to that{rule}",
        )

    def _missing_letters_reason(self, letters: list[str]) -> str:
        for tile in self.inventory.counts:
            if len(letters) == 1 and letters[0] in tile:
                return (
                    f"{quoted(letters[0])} is only in the tile {quoted(tile)}, which is used whole"
                )
        too_few = ", and too few wildcards" if self.inventory.wildcards > 0 else ""
        return f"the board has no {listed(list(map(quoted, letters)), 'or')}{too_few}"

    def _too_few_tiles_reason(self, word: str) -> str:
        tiles = self.inventory.counts
        for letter, needed in Counter(word).items():
            available = sum(tile.count(letter) * count for tile, count in tiles.items())
            if needed > available > 0 and not self.inventory.wildcards:
                has = "once" if available == 1 else f"{available} times"
                return f"it needs {quoted(letter)} {needed} times, and the board has it {has}"
        return "the board has too few tiles to spell it without using one twice"


def check_not_a_path(words: object) -> None:
    if isinstance(words, os.PathLike):
        raise TypeError("words are text or a collection, and not a path: use its read_text()")


def _traceable_part(word: str) -> str:
    """Return the text up to its first white space, cut to the longest word that is allowed."""
    return (word[: limits.WORD_LETTERS].split() or [""])[0]
