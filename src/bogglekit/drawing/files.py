"""Saves pages as SVG or PDF, according to the file's suffix."""

import os
from collections.abc import Sequence

from bogglekit.drawing.pages import Page
from bogglekit.drawing.pdf import new_document, to_pdf
from bogglekit.drawing.svg import to_svg
from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath
from bogglekit.support.messages import printable
from bogglekit.support.writing import atomic_write


def check_format(path: FilePath) -> None:
    """Raise BoggleError if the suffix is not .svg or .pdf, or if a PDF's extra is missing.

    Call this before the work that goes into the picture, so that none is wasted.
    """
    if _is_pdf(path):
        new_document()


def save_pages(pages: Sequence[Page], title: str, path: FilePath) -> None:
    data = to_pdf(pages, title) if _is_pdf(path) else to_svg(pages, title).encode()
    with atomic_write(os.fsdecode(path)) as file:
        file.write(data)


def _is_pdf(path: FilePath) -> bool:
    name = os.fsdecode(path)
    if not name.lower().endswith((".pdf", ".svg")):
        raise BoggleError(f"a picture is an .svg or a .pdf file, and {printable(name)} is neither")
    return name.lower().endswith(".pdf")
