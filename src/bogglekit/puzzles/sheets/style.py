"""What the pages of one set of sheets share: their size, title, wording and look."""

import tomllib
from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

from bogglekit import data
from bogglekit.drawing.boards import Picture
from bogglekit.drawing.pages import GREY, Label, Mark, text_width, wrap_text
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules
from bogglekit.solution import Solution, picture_of
from bogglekit.support.messages import listed
from bogglekit.support.notes import note
from bogglekit.vocabulary.list_language import language_code_of

MARGIN = 18.0


class Wording:
    """Call it with a key of `data/sheets/en.toml`, and the values for that text's fields."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._code = language_code_of(lexicon) or "en"
        if self._code not in data.names("sheets"):
            note(f"the sheet's own text is English, as there is none in {lexicon.language.name}")
            self._code = "en"
        with open(data.path("sheets", self._code), "rb") as file:
            self._texts: dict[str, str | list[str]] = tomllib.load(file)

    def __call__(self, key: str, n: int = 0, **fields: object) -> str:
        text = self._texts[key]
        if isinstance(text, list):
            text = text[0 if n == 1 else 1]
        return text.format(n=f"{n:,}" if self._code == "en" else n, **fields)

    def totals(self, words: int, points: int) -> str:
        return f"{self('word_count', words)}, {self('point_count', points)}"

    def make_words(self, min_length: int) -> str:
        return self("make_words", letters=self("letter_count", min_length))

    def moves(self, solution: Solution) -> str:
        directions = "with_diagonals" if solution.rules.diagonals else "without_diagonals"
        text = self("moves", directions=self(directions))
        return f"{text} {self('wildcard')}" if solution.board.has_wildcards else text

    def goals(self, word_count: int) -> str:
        text, good = self("total", word_count), min(10, word_count // 4)
        if good < 2:
            return text
        return f"{text} {self('goals', good=good, great=2 * good, superb=3 * good)}"

    def scoring(self, rules: Rules) -> str:
        """Return the sentences that say how a word is scored."""
        parts = self._points_by_length(rules) or [self("nothing")]
        text = self("scoring", parts=listed(parts, self("and")))
        if rules.scores_by_length:
            return text
        letters_by_points = defaultdict(list)
        for letter, points in rules.letter_points:
            letters_by_points[points].append(letter.upper())
        values = [
            self("letter_value", points, letters=" ".join(letters))
            for points, letters in sorted(letters_by_points.items())
        ]
        return f"{text} {self('letter_values', parts=listed(values, self('and')))}"

    def _points_by_length(self, rules: Rules) -> list[str]:
        last_length = max(rules.min_length, rules.points[-1][0])
        parts = []
        for points, group in groupby(range(rules.min_length, last_length + 1), rules.points_for):
            least, *others = group
            most = max([least, *others])
            key = "for_lengths" if others else "for_length"
            if most == last_length and not rules.per_extra_letter:
                key = "for_length_or_more"
            if points > 0:
                worth = self("point_count", points)
                parts.append(self(key, least, points=worth, least=least, most=most))
        if rules.per_extra_letter:
            parts.append(self("for_each_extra_letter", rules.per_extra_letter))
        return parts


class Style(NamedTuple):
    width: float
    height: float
    title: str
    wording: Wording
    lower_case: bool  # of the tiles

    @property
    def inner_width(self) -> float:
        return self.width - 2 * MARGIN

    def heading(self, corner_text: str) -> list[Mark]:
        """Return a page's title, on two smaller lines if it is long, and a note in the corner."""
        y, max_width = MARGIN + 6, self.inner_width - 32
        size = 8 if text_width(self.title, 8, bold=True) < 1.4 * max_width else 5
        first, *others = (
            [self.title] if size == 8 else wrap_text(self.title, size, max_width / 1.12)
        )
        lines = [first, " ".join(others)] if others else [first]
        return [
            *(
                Label(MARGIN, y - 6 * (len(lines) - n), line, size, True).shrunk_to_fit(max_width)
                for n, line in enumerate(lines, 1)
            ),
            Label(self.width - MARGIN, y, corner_text, 4.5, False, GREY, "end").shrunk_to_fit(30),
        ]

    def picture(self, solution: Solution, word: str | None = None) -> Picture:
        """Return the board to draw, with the path of any word."""
        return picture_of(solution, word)._replace(lower_case=self.lower_case)
