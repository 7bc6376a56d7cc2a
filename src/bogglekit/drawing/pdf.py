"""Writes pages as a PDF, in a bundled font that has Latin, Greek, Cyrillic and Hebrew letters."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from bogglekit import data, extras
from bogglekit.drawing.pages import Box, Label, Line, Page
from bogglekit.errors import BoggleError
from bogglekit.support.messages import printable, quoted

if TYPE_CHECKING:
    from fpdf import FPDF

_POINTS_PER_MILLIMETRE = 72 / 25.4
_HEBREW = re.compile("[\u0590-\u05ff]+(?: +[\u0590-\u05ff]+)*")


def new_document() -> "FPDF":
    """Return an empty PDF with the fonts loaded. Raise if the `print` extra is missing."""
    extras.require("print", "a PDF")
    from fpdf import FPDF

    document = FPDF(unit="mm")
    for style, name in (("", "regular"), ("B", "bold")):
        document.add_font("sans", style, data.path("fonts", name))
    return document


def to_pdf(pages: Sequence[Page], title: str) -> bytes:
    document = new_document()
    document.set_title(printable(title))
    for page in pages:
        document.add_page(format=(page.width, page.height))
        for mark in page.marks:
            if isinstance(mark, Box):
                _draw_box(document, mark)
            elif isinstance(mark, Line):
                _draw_line(document, mark)
            else:
                _draw_label(document, mark)
    return bytes(document.output())


def _draw_box(document: "FPDF", box: Box) -> None:
    document.set_fill_color(box.fill)
    document.set_draw_color(box.outline or box.fill)
    document.set_line_width(box.thickness)
    document.rect(
        *box[:4],
        "DF" if box.outline else "F",
        round_corners=box.radius > 0,
        corner_radius=box.radius,
    )


def _draw_line(document: "FPDF", line: Line) -> None:
    with document.local_context(
        draw_color=line.colour, line_width=line.thickness, stroke_cap_style="round"
    ):
        for start, end in pairwise(line.points):
            document.line(*start, *end)


def _draw_label(document: "FPDF", label: Label) -> None:
    document.set_font("sans", "B" if label.bold else "", label.size * _POINTS_PER_MILLIMETRE)
    document.set_text_color(label.colour)
    # fpdf draws from left to right, so each run of Hebrew is reversed.
    text = _HEBREW.sub(lambda run: run[0][::-1], printable(label.text))
    glyphs = getattr(document.current_font, "cmap", {})
    if missing := next((c for c in text if ord(c) not in glyphs), None):
        raise BoggleError(f"the PDF's font has no {quoted(missing)}: write an .svg file instead")
    share_left_of_anchor = {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
    document.text(label.x - share_left_of_anchor * document.get_string_width(text), label.y, text)
