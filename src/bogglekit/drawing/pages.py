"""The boxes, lines and labels that make up a page, which both SVG and PDF can draw.

Lengths are in millimetres, and positions are measured from the top left corner.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

INK = "#1f2933"
GREY = "#616e7c"
LIGHT_GREY = "#b8c1cb"
WHITE = "#ffffff"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str
    outline: str | None = None
    radius: float = 0.0
    thickness: float = 0.4


class Line(NamedTuple):
    points: Sequence[tuple[float, float]]
    colour: str = LIGHT_GREY
    thickness: float = 0.25


class Label(NamedTuple):
    x: float
    y: float  # of the baseline
    text: str
    size: float
    bold: bool = False
    colour: str = INK
    anchor: Literal["start", "middle", "end"] = "start"

    def shrunk_to_fit(self, width: float) -> "Label":
        """Return the label, in a smaller size if it would be wider than `width`."""
        full_width = text_width(self.text, self.size, bold=self.bold)
        if full_width <= width:
            return self
        return self._replace(size=self.size * width / full_width)


Mark = Box | Line | Label


class Page(NamedTuple):
    width: float
    height: float
    marks: list[Mark]


def text_width(text: str, size: float, *, bold: bool = False) -> float:
    """Estimate the width of text in DejaVu Sans.

    An SVG viewer may use another font, which is seldom wider.
    """
    return sum(map(_width_in_ems, text)) * size * (1.12 if bold else 1)


def wrap_text(text: str, size: float, width: float) -> Iterator[str]:
    """Yield the lines of the text, broken at spaces so that they fit the width."""
    line = ""
    for word in text.split(" "):
        if line and text_width(f"{line} {word}", size) > width:
            yield line
            line = ""
        line = f"{line} {word}".lstrip()
    yield line


def _width_in_ems(character: str) -> float:
    if character in "fijlrtI .,:;'/()":
        return 0.36
    if character in "mwMWжшщюыфωЖШЩЮЫ" or unicodedata.east_asian_width(character) == "W":
        return 1.0
    return 0.75 if character.isupper() else 0.63
