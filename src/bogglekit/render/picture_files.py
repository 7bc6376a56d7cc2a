"""Saves pictures of boards and puzzle sheets as SVG or PDF, according to the file's suffix."""

import os
from collections.abc import Iterable, Sequence

from bogglekit.drawing.boards import board_page
from bogglekit.drawing.marks import Page
from bogglekit.drawing.pdf import new_document, to_pdf
from bogglekit.drawing.svg import to_svg
from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath
from bogglekit.render.puzzles import DEFAULT_TITLE, sheet_pages
from bogglekit.solution import Solution, picture_of
from bogglekit.support.messages import printable
from bogglekit.support.writing import atomic_write


def save_picture(solution: Solution, path: FilePath, *, show: str | None = None) -> None:
    """Draw the board in an .svg or .pdf file, with the path of the word to `show`."""
    _check_solutions(solution)
    title = f"A board, with {show}" if show else "A board"
    _save([board_page(picture_of(solution, show))], title, path)


def save_sheets(
    solutions: Iterable[Solution],
    path: FilePath,
    *,
    paper: str = "a4",
    title: str = DEFAULT_TITLE,
    hidden: Iterable[str] = (),
) -> None:
    """Write an .svg or .pdf file with a puzzle on each page, and then the answers.

    `hidden` has the words that were put on the boards on purpose. The answers list them first.
    """
    if not (puzzles := list(solutions)):
        raise BoggleError("there are no boards for the sheets")
    _check_solutions(*puzzles)
    _save(sheet_pages(puzzles, paper, title, list(hidden)), title, path)


def check_format(path: FilePath) -> None:
    """Raise BoggleError if the suffix is not .svg or .pdf, or if a PDF's extra is missing.

    Call this before the work that goes into the picture, so that none is wasted.
    """
    name = os.fsdecode(path)
    if name.lower().endswith(".pdf"):
        new_document()
    elif not name.lower().endswith(".svg"):
        raise BoggleError(f"a picture is an .svg or a .pdf file, and {printable(name)} is neither")


def _check_solutions(*solutions: object) -> None:
    for each in solutions:
        if not isinstance(each, Solution):
            raise TypeError(f"a picture needs what solve(board) gives, not a {type(each).__name__}")


def _save(pages: Sequence[Page], title: str, path: FilePath) -> None:
    check_format(path)
    is_pdf = os.fsdecode(path).lower().endswith(".pdf")
    data = to_pdf(pages, title) if is_pdf else to_svg(pages, title).encode()
    with atomic_write(os.fsdecode(path)) as file:
        file.write(data)
