"""Writes pages as one SVG picture. All text is escaped, so none is taken as markup."""

from collections.abc import Sequence
from html import escape

from bogglekit.drawing.pages import WHITE, Box, Line, Mark, Page
from bogglekit.support.messages import printable


def to_svg(pages: Sequence[Page], title: str) -> str:
    """Return an SVG document that has the pages one below another."""
    width, height = max(page.width for page in pages), sum(page.height for page in pages)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm" '
        f'viewBox="0 0 {width:g} {height:g}" role="img" '
        'font-family="DejaVu Sans, Verdana, sans-serif">',
        f"<title>{_escape(title)}</title>",
    ]
    top = 0.0
    for page in pages:
        paper = Box(0, 0, page.width, page.height, WHITE)
        parts += (
            f'<g transform="translate(0 {top:g})">',
            *map(_element, [paper, *page.marks]),
            "</g>",
        )
        top += page.height
    return "\n".join([*parts, "</svg>\n"])


def _element(mark: Mark) -> str:
    if isinstance(mark, Box):
        outline = f' stroke="{mark.outline}" stroke-width="{mark.thickness:.2f}"'
        return (
            f'<rect x="{mark.x:.2f}" y="{mark.y:.2f}" width="{mark.width:.2f}" '
            f'height="{mark.height:.2f}" rx="{mark.radius:.2f}" fill="{mark.fill}"'
            f"{outline if mark.outline else ''}/>"
        )
    if isinstance(mark, Line):
        points = " ".join(f"{x:.2f},{y:.2f}" for x, y in mark.points)
        return (
            f'<polyline points="{points}" fill="none" stroke="{mark.colour}" '
            f'stroke-width="{mark.thickness:.2f}" stroke-linecap="round" stroke-linejoin="round"/>'
        )
    weight = ' font-weight="bold"' if mark.bold else ""
    return (
        f'<text x="{mark.x:.2f}" y="{mark.y:.2f}" font-size="{mark.size:.2f}"{weight} '
        f'fill="{mark.colour}" text-anchor="{mark.anchor}">{_escape(mark.text)}</text>'
    )


def _escape(text: str) -> str:
    return escape(printable(text))
