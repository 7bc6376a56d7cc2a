"""What the pages of one set of sheets share: their size, title, wording and look."""

from typing import NamedTuple

from bogglekit.drawing.boards import Picture
from bogglekit.drawing.pages import GREY, Label, Mark, text_width, wrap_text
from bogglekit.puzzles.sheets.wording import Wording
from bogglekit.solution import Solution, picture_of

MARGIN = 18.0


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
