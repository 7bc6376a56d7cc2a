"""Puts the pages of a set of sheets together, and saves them."""

from collections.abc import Iterable, Mapping, Sequence

from bogglekit.drawing.files import save_pages
from bogglekit.drawing.pages import Page
from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath
from bogglekit.puzzles.sheets.answer_pages import AnswerPages
from bogglekit.puzzles.sheets.puzzle import (
    CLUE_KINDS,
    Puzzle,
    clues_for,
    traced,
    warn_of_unknown_meanings,
    words_to_find,
)
from bogglekit.puzzles.sheets.puzzle_pages import puzzle_pages
from bogglekit.puzzles.sheets.style import Style, Wording
from bogglekit.solution import Solution, check_solution
from bogglekit.support.messages import listed, quoted
from bogglekit.vocabulary.meanings import Glossary

KEYS = "hidden", "all", "none"
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
DEFAULT_TITLE = "Find the words"  # which a sheet in another language translates


def style_for(solution: Solution, paper: str, title: str, *, lower_case: bool) -> Style:
    if paper.lower() not in PAPERS:
        raise BoggleError(f"the paper must be a4 or letter, not {quoted(paper)}")
    wording = Wording(solution.lexicon)
    title = wording("title") if title == DEFAULT_TITLE else title
    return Style(*PAPERS[paper.lower()], title, wording, lower_case)


def sheet_pages(
    solutions: Sequence[Solution],
    style: Style,
    hidden: Sequence[Sequence[str]],
    *,
    clues: str | None,
    own_clues: Mapping[str, str],
    key: str | None,
    family_safe: bool,
) -> list[Page]:
    """Return a page for each puzzle, and then the answers. `hidden` has words for each puzzle."""
    _check_choice("clues are", clues, CLUE_KINDS)
    _check_choice("key is", key, KEYS)
    if not any(hidden) and (clues or key == "hidden"):
        what = "clues are" if clues else "that key is"
        raise BoggleError(f"{what} for hidden words, and there are none")
    glossary = Glossary(solutions[0].lexicon, family_safe=family_safe)
    # With no clue at all, nobody could tell the hidden words from the board's others.
    if clues is None and any(hidden) and (key != "all" or own_clues):
        clues = "meanings"
    if clues == "meanings":
        unclued = [word for words in hidden for word in words if word not in own_clues]
        warn_of_unknown_meanings(unclued, glossary)
    pages: list[Page] = []
    answers = AnswerPages(style)
    for number, (solution, wanted) in enumerate(zip(solutions, hidden, strict=True), 1):
        name = style.wording("puzzle", number) if len(solutions) > 1 else ""
        puzzle = Puzzle(name, solution, traced(wanted, solution), None)
        if key == "all" or not puzzle.hidden:
            puzzle = puzzle._replace(words=words_to_find(solution, wanted, family_safe=family_safe))
        shown = clues_for(list(puzzle.hidden), clues, own_clues, glossary) if clues else []
        kind = "blanks" if clues == "meanings" and not any(c.meaning for c in shown) else clues
        title = style.wording(f"clues_{kind}") if kind else ""
        pages += puzzle_pages(style, puzzle, title, shown)
        if key != "none":
            answers.add(puzzle)
    return pages + answers.pages


def _check_choice(subject: str, choice: str | None, choices: Sequence[str]) -> None:
    if choice not in (None, *choices):
        raise BoggleError(f"the {subject} {listed(list(choices), 'or')}, not {quoted(str(choice))}")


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
    for each in puzzles:
        check_solution(each)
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
    save_pages(pages, style.title, path)


def _for_each_board(hidden: Sequence[Iterable[str]], board_count: int) -> list[list[str]]:
    if len(words := [each for each in hidden if isinstance(each, str)]) == len(hidden):
        return [words] * board_count
    if words or len(hidden) != board_count:
        raise BoggleError(f"hidden must be words, or words for each of the {board_count} boards")
    return list(map(list, hidden))
