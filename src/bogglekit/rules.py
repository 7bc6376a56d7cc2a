"""The rules of a game: which words count, and how many points they score."""

import os
from collections.abc import Mapping
from functools import cache
from typing import Any

from bogglekit import data
from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath
from bogglekit.formats.settings import named_settings
from bogglekit.language import Language
from bogglekit.support import limits
from bogglekit.support.frozen import Frozen
from bogglekit.support.limits import check_whole
from bogglekit.support.messages import quoted
from bogglekit.tiles import HOLE

DEFAULT_RULES = "course"
MAX_POINTS = 10**9  # so that no total can overflow 64 bits
MAX_LETTER_POINTS = 10**6

_Points = Mapping[int, int] | tuple[tuple[int, int], ...]
_LetterPoints = Mapping[str, int] | tuple[tuple[str, int], ...]


class Rules(Frozen):
    """Immutable rules, by default those named `course`. Lengths count letters, not tiles.

    `points` gives the points from each length on; a shorter word, where one counts, scores as the
    first. Past the last length, each letter adds `per_extra_letter`.

    With `letter_points` a word also scores the sum of its letters, and a board may have bonuses
    that multiply them. A letter that the table lacks is worth 1.
    """

    __slots__ = (
        "name",
        "min_length",
        "points",
        "per_extra_letter",
        "q",
        "diagonals",
        "wildcards",
        "letter_points",
    )

    name: str
    min_length: int
    points: tuple[tuple[int, int], ...]
    per_extra_letter: int
    q: str  # how the tile q reads: "q" or "qu"
    diagonals: bool
    wildcards: bool  # whether a board may have a ? that stands for any one letter
    letter_points: tuple[tuple[str, int], ...]

    def __init__(
        self,
        *,
        name: str = "custom",
        min_length: int = 4,
        points: _Points | None = None,
        per_extra_letter: int | None = None,
        q: str = "q",
        diagonals: bool = True,
        wildcards: bool = False,
        letter_points: _LetterPoints = (),
    ) -> None:
        if per_extra_letter is None:
            per_extra_letter = 1 if points is None else 0
        check_whole("min_length", min_length, 1, limits.WORD_LETTERS)
        check_whole("per_extra_letter", per_extra_letter, 0, MAX_POINTS)
        if not isinstance(q, str) or q.lower() not in ("q", "qu"):
            raise BoggleError(f'q must be "q" or "qu", not {q!r}')
        for key, value in (("diagonals", diagonals), ("wildcards", wildcards)):
            if not isinstance(value, bool):
                raise BoggleError(f"{key} must be true or false, not {value!r}")
        self._set(name=str(name), min_length=min_length, q=q.lower())
        self._set(points=_table({4: 1} if points is None else points))
        self._set(per_extra_letter=per_extra_letter, diagonals=diagonals, wildcards=wildcards)
        self._set(letter_points=_letter_table(letter_points))

    @staticmethod
    def load(source: FilePath) -> "Rules":
        """Return the bundled rules of this name, or read a TOML file."""
        return _bundled(str(source)) if is_bundled(source) else _read(source)

    @staticmethod
    def of(rules: "Rules | FilePath") -> "Rules":
        if not isinstance(rules, (Rules, str, os.PathLike)):
            raise TypeError(f"rules must be a name or a Rules value, not {type(rules).__name__}")
        return rules if isinstance(rules, Rules) else Rules.load(rules)

    def __hash__(self) -> int:
        """Hash only some fields, since a call that scores one board waits for this."""
        return hash((self.name, self.min_length, self.points, self.wildcards, self.diagonals))

    def settings(self) -> dict[str, object]:
        """Return the fields by the keys of a rules file, which the constructor also takes."""
        tables = {"points": dict(self.points), "letter_points": dict(self.letter_points)}
        return self._fields() | tables

    def read(self, tile: str, language: Language) -> str:
        """Return the folded letters that a tile adds to a word. A hole adds none."""
        letters = "" if tile == HOLE else language.folded(tile)
        return self.q if letters == "q" and not language.plain_q else letters

    @property
    def scores_by_length(self) -> bool:
        """Whether a word's length alone decides its points. If not, a board may have bonuses."""
        return not self.letter_points

    def points_of_letters(self, letters: str) -> int:
        """Return the sum of these letters' points, before any bonus."""
        if self.scores_by_length:
            return 0
        table = dict(self.letter_points)
        return sum(table.get(letter, 1) for letter in letters)

    def points_for(self, length: int) -> int:
        """Return the points that a word of this many letters scores for its length."""
        if length < self.min_length:
            return 0
        reached = [points for start, points in self.points if start <= length]
        extra_letters = max(0, length - self.points[-1][0])
        return (reached or [self.points[0][1]])[-1] + self.per_extra_letter * extra_letters


def is_bundled(name: object) -> bool:
    """Return whether this names bundled rules, and so not a file that might change."""
    return isinstance(name, str) and name in _names()


def _table(points: _Points) -> tuple[tuple[int, int], ...]:
    if not isinstance(points, Mapping | tuple) or not points:
        raise BoggleError(f"points must be a table from lengths to points, not {points!r}")
    for length, value in dict(points).items():
        check_whole("a length in points", length, 1, limits.WORD_LETTERS)
        check_whole(f"points for length {length}", value, 0, MAX_POINTS)
    return tuple(sorted(dict(points).items()))


def _letter_table(points: _LetterPoints) -> tuple[tuple[str, int], ...]:
    """Return a sorted (letter, points) for each letter. A key may hold several letters."""
    if not isinstance(points, Mapping | tuple):
        raise BoggleError(f"letter_points must be a table from letters to points, not {points!r}")
    table: dict[str, int] = {}
    for key, value in dict(points).items():
        if not isinstance(key, str) or not (letters := Language.of(None).folded(key)).isalpha():
            raise BoggleError(f"a key of letter_points must be letters, not {key!r}")
        check_whole(f"letter_points for {quoted(key)}", value, 0, MAX_LETTER_POINTS)
        for letter in letters:
            if table.setdefault(letter, value) != value:
                raise BoggleError(f"letter_points gives {quoted(letter)} two values")
    return tuple(sorted(table.items()))


def _read(source: FilePath) -> Rules:
    with named_settings("rules", source, Rules.__slots__) as table:
        return rules_from_table(table)


def rules_from_table(table: Mapping[str, Any]) -> Rules:
    """Return the rules that a table of TOML or JSON gives, where every key is text."""
    if isinstance(points := table.get("points"), dict):
        by_length = {
            int(key) if key.isdecimal() and len(key) < 10 else key: value
            for key, value in points.items()
        }
        table = {**table, "points": by_length}
    return Rules(**table)


@cache
def _bundled(name: FilePath) -> Rules:
    # The constructor's defaults are these rules, and loading tomllib is a tenth of a short command.
    return Rules(name=DEFAULT_RULES) if name == DEFAULT_RULES else _read(name)


@cache
def _names() -> list[str]:
    return data.names("rules")


def word_count_rules(rules: Rules) -> Rules:
    """Return rules under which the score is the number of words."""
    return rules.replace(points={1: 1}, per_extra_letter=0, letter_points=())
