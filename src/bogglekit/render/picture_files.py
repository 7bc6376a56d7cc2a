"""Pictures and puzzle sheets as files, whose suffix gives the format."""

import os
from collections.abc import Iterable, Sequence

from bogglekit.drawing.boards import board_page
from bogglekit.drawing.marks import Page
from bogglekit.drawing.pdf import new_document, pdf
from bogglekit.drawing.svg import svg
from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath
from bogglekit.render.puzzles import DEFAULT_TITLE, sheet_pages
from bogglekit.solution import Solution, picture_of
from bogglekit.support.messages import printable
from bogglekit.support.writing import atomic_write


def save_picture(solution: Solution, path: FilePath, *, show: str | None = None) -> None:
    """The board as an .svg or .pdf file, with the path of the word to show."""
    _check_solved(solution)
    _save(
        [board_page(picture_of(solution, show))],
        f"A board, with {show}" if show else "A board",
        path,
    )


def save_sheets(
    solutions: Iterable[Solution],
    path: FilePath,
    *,
    paper: str = "a4",
    title: str = DEFAULT_TITLE,
    hidden: Iterable[str] = (),
) -> None:
    """An .svg or .pdf file with a puzzle on each page, and then the answers, which point out
    the words that were hidden on purpose.
    """
    if not (puzzles := list(solutions)):
        raise BoggleError("there are no boards for the sheets")
    _check_solved(*puzzles)
    _save(sheet_pages(puzzles, paper, title, list(hidden)), title, path)


def _check_solved(*solutions: object) -> None:
    if odd := [each for each in solutions if not isinstance(each, Solution)]:
        raise TypeError(f"a picture needs what solve(board) gives, not a {type(odd[0]).__name__}")


def check_format(path: FilePath) -> None:
    """Whether such a file can be made at all, to be asked before the work that goes into it."""
    name = os.fsdecode(path)
    if name.lower().endswith(".pdf"):
        new_document()
    elif not name.lower().endswith(".svg"):
        raise BoggleError(f"a picture is an .svg or a .pdf file, and {printable(name)} is neither")


def _save(pages: Sequence[Page], title: str, path: FilePath) -> None:
    check_format(path)
    is_pdf = os.fsdecode(path).lower().endswith(".pdf")
    data = pdf(pages, title) if is_pdf else svg(pages, title).encode()
    with atomic_write(os.fsdecode(path)) as file:
        file.write(data)
