"""Puts the pages of a set of sheets together."""

from collections.abc import Mapping, Sequence

from bogglekit.drawing.pages import Page
from bogglekit.errors import BoggleError
from bogglekit.puzzles.sheets.answer_pages import AnswerPages
from bogglekit.puzzles.sheets.clues import CLUE_KINDS, clues_for, warn_of_unknown_meanings
from bogglekit.puzzles.sheets.puzzle import Puzzle, traced, words_to_find
from bogglekit.puzzles.sheets.puzzle_pages import puzzle_pages
from bogglekit.puzzles.sheets.style import Style
from bogglekit.puzzles.sheets.wording import Wording
from bogglekit.solution import Solution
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
