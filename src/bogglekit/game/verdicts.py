"""Why a word counts, or does not."""

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from bogglekit.board import BoardLike, Path, as_board
from bogglekit.engine.interface import Search
from bogglekit.formats.whitespace import normalize
from bogglekit.game.tile_inventory import DIRECTIONS, STRAIGHT, TileInventory
from bogglekit.lexicon import Lexicon, LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.solution import Solution
from bogglekit.solver import solve_within
from bogglekit.support import limits
from bogglekit.support.messages import counted, listed, quoted
from bogglekit.support.shapes import Cell

Verdict = Literal[
    "too-short", "not-in-dictionary", "missing-letter", "reuses-tile", "not-adjacent", "valid"
]


@dataclass(frozen=True)
class Ruling:
    """It is true if the word is valid."""

    word: str  # as it was typed, in lower case
    verdict: Verdict
    points: int
    reason: str  # in plain words
    path: Path  # the whole word's if it has one, and else as far as one gets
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
    """The first verdict that applies to the word.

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
    """`check` for each word, much faster than one at a time."""
    if isinstance(words, str):
        raise TypeError("check_words takes several words: use check for one")
    return Referee(board, Search.of(lexicon, rules, 1, time_limit)).rule_on(words)


class Referee:
    def __init__(self, board: BoardLike, search: Search) -> None:
        self.board = as_board(board, search.rules)
        self.search = search
        self.language = search.lexicon.language
        self.directions = DIRECTIONS if search.rules.diagonals else STRAIGHT

    @cached_property
    def inventory(self) -> TileInventory:
        return TileInventory(self.board.map(self.search.read))

    @cached_property
    def solution(self) -> Solution:
        return solve_within(self.board, self.search)

    def rule_on(self, words: Iterable[str]) -> list[Ruling]:
        check_not_a_path(words)
        typed = [self.language.lower(normalize(word).strip()) for word in words]
        folded = {word: self.language.fold_lower(word) for word in typed}
        whole = self._trace(map(_traceable_part, folded.values()))
        failed = (_traceable_part(word) for word in folded.values() if word not in whole)
        starts = self._trace(word[:end] for word in failed for end in range(1, len(word) + 1))
        rulings = {
            typed: self._ruling(typed, word, whole if word in whole else starts)
            for typed, word in folded.items()
        }
        return [rulings[word] for word in typed]

    def _trace(self, words: Iterable[str]) -> Solution:
        lexicon, rules = Lexicon(set(words), self.language), self.search.rules.replace(min_length=1)
        return solve_within(self.board, self.search._replace(lexicon=lexicon, rules=rules))

    def _ruling(self, typed: str, word: str, found: Solution) -> Ruling:
        self.search.deadline.left()
        ends = range(len(_traceable_part(word)), 0, -1)
        traced = next((word[:end] for end in ends if word[:end] in found), "")
        verdict, reason = self._verdict(word, traced)
        points = found.points(word) if verdict == "valid" else 0
        if not traced:
            return Ruling(typed, verdict, points, reason, (), "", ())
        wildcards = tuple(found.wildcards(traced).items())
        return Ruling(typed, verdict, points, reason, found.path(traced), traced, wildcards)

    def _verdict(self, word: str, traced: str) -> tuple[Verdict, str]:
        least = self.search.rules.min_length
        if len(word) < least:
            return "too-short", f"it has {counted(len(word), 'letter')}, and a word needs {least}"
        if word not in self.search.lexicon:
            though = ", though the tiles spell it" * (traced == word)
            return "not-in-dictionary", f"it is not in the word list{though}"
        if traced == word:
            return "valid", "it is in the word list, and touching tiles spell it"
        lacking = self.inventory.lacking(word)
        if len(lacking) > self.inventory.wildcards or not all(map(str.isalpha, lacking)):
            return "missing-letter", self._missing(list(dict.fromkeys(lacking)))
        if not self.inventory.has_enough_for(word):
            return "reuses-tile", self._shortage(word)
        if self.inventory.walks(word, self.directions):
            return "reuses-tile", "it can be traced only by going back over a tile"
        rule = "" if self.search.rules.diagonals else " (diagonals do not count)"
        if not traced:
            return "not-adjacent", f"its tiles do not touch{rule}"
        after = quoted(word[len(traced)])
        return (
            "not-adjacent",
            f"one gets as far as {quoted(traced)}, and no free {after} is next to that{rule}",
        )

    def _missing(self, letters: list[str]) -> str:
        for tile in self.inventory.counts:
            if len(letters) == 1 and letters[0] in tile:
                return (
                    f"{quoted(letters[0])} is only in the tile {quoted(tile)}, which is used whole"
                )
        too_few = ", and too few wildcards" * (self.inventory.wildcards > 0)
        return f"the board has no {listed(list(map(quoted, letters)), 'or')}{too_few}"

    def _shortage(self, word: str) -> str:
        tiles = self.inventory.counts
        for letter, needed in Counter(word).items():
            there = sum(tile.count(letter) * count for tile, count in tiles.items())
            if needed > there > 0 and not self.inventory.wildcards:
                has = "once" if there == 1 else f"{there} times"
                return f"it needs {quoted(letter)} {needed} times, and the board has it {has}"
        return "the board has too few tiles to spell it without using one twice"


def check_not_a_path(words: object) -> None:
    if isinstance(words, os.PathLike):
        raise TypeError("words are text or a collection, and not a path: use its read_text()")


def _traceable_part(word: str) -> str:
    return (word[: limits.WORD_LETTERS].split() or [""])[0]
