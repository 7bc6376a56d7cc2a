"""Puts the pages of a set of sheets together."""

from collections.abc import Sequence

from bogglekit.drawing.marks import Page
from bogglekit.errors import BoggleError
from bogglekit.puzzles.hidden_words import letters_of
from bogglekit.render.sheets.answer_pages import AnswerPages
from bogglekit.render.sheets.clues import KINDS, clues_for, warn_of_unknown_meanings
from bogglekit.render.sheets.puzzle_pages import puzzle_page
from bogglekit.render.sheets.style import Style
from bogglekit.render.sheets.wording import Wording
from bogglekit.solution import Solution
from bogglekit.support.messages import listed, quoted
from bogglekit.vocabulary.meanings import Glossary

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
DEFAULT_TITLE = "Find the words"  # which a sheet in another language translates


def style_for(solution: Solution, paper: str, title: str, *, lower_case: bool) -> Style:
    if paper.lower() not in PAPERS:
        raise BoggleError(f"the paper must be a4 or letter, not {quoted(paper)}")
    wording = Wording(solution.lexicon)
    title = wording("title") if title == DEFAULT_TITLE else title
    return Style(*PAPERS[paper.lower()], title, wording, lower_case)


def sheet_pages(
    solutions: Sequence[Solution], style: Style, hidden: Sequence[Sequence[str]], clues: str | None
) -> list[Page]:
    """Return a page for each puzzle, and then the answers. `hidden` has words for each puzzle."""
    if clues not in (None, *KINDS):
        raise BoggleError(f"the clues are {listed(list(KINDS), 'or')}, not {quoted(str(clues))}")
    if clues and not any(hidden):
        raise BoggleError("clues are for hidden words, and there are none")
    glossary = Glossary(solutions[0].lexicon, family_safe=True)  # children will read them
    if clues == "meanings":
        warn_of_unknown_meanings([word for words in hidden for word in words], glossary)
    pages, answers = [], AnswerPages(style)
    for number, (solution, wanted) in enumerate(zip(solutions, hidden, strict=True), 1):
        name = style.wording("puzzle", number) if len(solutions) > 1 else ""
        words = [word for word in wanted if letters_of(word) in solution]
        shown = clues_for(words, clues, glossary) if clues else []
        kind = "blanks" if clues == "meanings" and not any(c.meaning for c in shown) else clues
        title = style.wording(f"clues_{kind}") if kind else ""
        pages.append(puzzle_page(style, solution, name, title, shown))
        answers.add(name, solution, words)
    return pages + answers.pages
