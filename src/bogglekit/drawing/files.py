"""Saves pictures of boards and puzzle sheets as SVG or PDF, according to the file's suffix."""

import os
from collections.abc import Iterable, Mapping, Sequence

from bogglekit.drawing.boards import board_page
from bogglekit.drawing.pages import Page
from bogglekit.drawing.pdf import new_document, to_pdf
from bogglekit.drawing.svg import to_svg
from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath
from bogglekit.puzzles.sheets.pages import DEFAULT_TITLE, sheet_pages, style_for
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
    hidden: Iterable[str] | Iterable[Iterable[str]] = (),
    clues: str | None = None,
    own_clues: Mapping[str, str] | None = None,
    key: str | None = None,
    lower_case: bool = False,
    family_safe: bool = True,
) -> None:
    """Write an .svg or .pdf file with a puzzle on each page, and then the answers.

    `hidden` has the words that were put on the boards on purpose, or such words for each board, as
    `Made.hidden` does. The answers draw their paths. `clues` is what a puzzle's page shows of them:
    `words`, `meanings` or `blanks`. `own_clues` replaces the meanings of some, as `Made.own_clues`
    does. `key` is `hidden`, `all` or `none`, and by default the first if there are hidden words.
    `lower_case` is for the tiles.
    """
    if not (puzzles := list(solutions)):
        raise BoggleError("there are no boards for the sheets")
    _check_solutions(*puzzles)
    style = style_for(puzzles[0], paper, title, lower_case=lower_case)
    pages = sheet_pages(
        puzzles,
        style,
        _for_each_board(list(hidden), len(puzzles)),
        clues=clues,
        own_clues=own_clues or {},
        key=key,
        family_safe=family_safe,
    )
    _save(pages, style.title, path)


def _for_each_board(hidden: Sequence[Iterable[str]], board_count: int) -> list[list[str]]:
    if len(words := [each for each in hidden if isinstance(each, str)]) == len(hidden):
        return [words] * board_count
    if words or len(hidden) != board_count:
        raise BoggleError(f"hidden must be words, or words for each of the {board_count} boards")
    return list(map(list, hidden))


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
