"""Puzzles, as JSON and as sheets: a page for each board, and then pages of answers."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bogglekit.drawing.boards import board_marks
from bogglekit.drawing.marks import GREY, INK, Label, Line, Mark, Page, text_width, wrapped
from bogglekit.errors import BoggleError
from bogglekit.puzzles.making import Made
from bogglekit.render.solver import Document, scored_document
from bogglekit.rules import Rules
from bogglekit.solution import Solution, picture_of
from bogglekit.support.messages import counted, listed, quoted

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
DEFAULT_TITLE = "Find the words"
_MARGIN = 18.0
_WRITING = 10.0  # between the lines to write on
_ANSWER_SIZE, _ANSWER_LINE = 3.3, 4.7
_KEY = 36.0  # the side of the small board beside its answers


def made_document(made: Made) -> Document:
    boards = [scored_document(s.board, s.score, len(s.words)) for s in made.solutions]
    return {"seed": made.seed, "boards": boards}


def sheet_pages(
    solutions: Sequence[Solution], paper: str, title: str, hidden: Sequence[str] = ()
) -> list[Page]:
    if paper.lower() not in PAPERS:
        raise BoggleError(f"the paper must be a4 or letter, not {quoted(paper)}")
    size = PAPERS[paper.lower()]
    names = [f"Puzzle {n}" if len(solutions) > 1 else "" for n in range(1, len(solutions) + 1)]
    puzzles = list(zip(names, solutions, strict=True))
    answers = _AnswerPages(size, title)
    for name, solution in puzzles:
        answers.add(name, solution, [word for word in hidden if word in solution])
    return [Page(*size, list(_puzzle(s, name, title, size))) for name, s in puzzles] + answers.pages


def _heading(title: str, aside: str, width: float) -> list[Mark]:
    right, y = width - _MARGIN, _MARGIN + 6
    room = right - _MARGIN - 32
    size = 8 if text_width(title, 8, bold=True) < 1.4 * room else 5
    first, *others = [title] if size == 8 else wrapped(title, size, room / 1.12)
    lines = [first, " ".join(others)] if others else [first]
    return [
        *(
            Label(_MARGIN, y - 6 * (len(lines) - number), line, size, True).within(room)
            for number, line in enumerate(lines, 1)
        ),
        Label(right, y, aside, 4.5, False, GREY, "end"),
    ]


def _puzzle(solution: Solution, name: str, title: str, size: tuple[float, float]) -> Iterator[Mark]:
    width, height = size
    inner, right = width - 2 * _MARGIN, width - _MARGIN
    yield from _heading(title, name, width)
    y = _MARGIN + 18
    yield from _blank("Name", _MARGIN, right - 52, y)
    yield from _blank("Score", right - 46, right, y)
    y += 4
    for line in wrapped(_instructions(solution), 3.7, inner):
        y += 5.4
        yield Label(_MARGIN, y, line, 3.7)

    rows, columns = solution.board.shape
    pitch = min(28.0, inner / columns, (100 + 5 * min(max(rows - 4, 0), 8)) / rows)
    yield from _board(solution, ((width - columns * pitch) / 2, y + 6), pitch)
    y += rows * pitch + 14
    yield Label(width / 2, y, _goals(len(solution.words)), 3.9, True, INK, "middle").within(inner)

    bottom, column = height - _MARGIN - 7, (inner - 16) / 3
    while (y := y + _WRITING) <= bottom:
        for left in (_MARGIN + n * (column + 8) for n in range(3)):
            yield Line([(left, y), (left + column, y)])
    y = height - _MARGIN - 2
    for line in wrapped(_points(solution.rules), 3.1, inner):
        yield Label(width / 2, y := y + 4.2, line, 3.1, False, GREY, "middle")


def _board(solution: Solution, corner: tuple[float, float], pitch: float) -> Iterator[Mark]:
    return board_marks(picture_of(solution), corner, pitch)


def _blank(label: str, left: float, right: float, y: float) -> Iterator[Mark]:
    yield Label(left, y, label, 3.9, False, GREY)
    yield Line([(left + text_width(label, 3.9) + 2, y + 0.6), (right, y + 0.6)])


def _instructions(solution: Solution) -> str:
    rules = solution.rules
    ways = "sideways, up, down or diagonally" if rules.diagonals else "sideways, up or down"
    return (
        f"Make words of {counted(rules.min_length, 'letter')} or more. Go from each tile to one "
        f"that touches it, {ways}. Use no tile twice in the same word."
    ) + " A ? is any letter." * solution.board.has_wildcards


def _goals(words: int) -> str:
    there = f"There {'is' if words == 1 else 'are'} {counted(words, 'word')} to find."
    good = min(10, words // 4)
    return there + f" Finding {good} is good, {2 * good} great, and {3 * good} superb." * (good > 1)


def _points(rules: Rules) -> str:
    last = max(rules.min_length, rules.points[-1][0])
    parts = []
    for points, same in groupby(range(rules.min_length, last + 1), rules.points_for):
        first, *others = same
        lengths = f"{first} to {others[-1]}" if others else str(first)
        or_more = " or more" * (max([first, *others]) == last and not rules.per_extra_letter)
        parts += [f"{counted(points, 'point')} for {lengths} letters{or_more}"] * (points > 0)
    if rules.per_extra_letter:
        parts.append(f"{rules.per_extra_letter:,} more for each letter after that")
    text = f"A word scores {listed(parts or ['nothing'])}."
    if rules.scores_by_length:
        return text
    worth = groupby(sorted(rules.letter_points, key=lambda pair: pair[1]), lambda pair: pair[1])
    letters = [f"{points} for {' '.join(c.upper() for c, _ in pairs)}" for points, pairs in worth]
    return f"{text} Its letters add {listed(letters)}."


class _AnswerPages:
    """Each board is drawn small, with its words beside it by length. They flow on to new pages."""

    def __init__(self, size: tuple[float, float], title: str) -> None:
        self.pages: list[Page] = []
        self._width, self._height = size
        self._title = title
        self._y = self._height

    def add(self, name: str, solution: Solution, hidden: list[str]) -> None:
        left = _MARGIN + _KEY + 7
        room = self._width - _MARGIN - left
        lines = [
            (counted(length, "letter") if number == 0 else "", line)
            for length, words in groupby(sorted(solution.words, key=len), len)
            for number, line in enumerate(_word_lines(solution, list(words), room - 19))
        ]
        if hidden:
            asked = enumerate(_word_lines(solution, hidden, room - 19))
            lines[:0] = [("" if number else "hidden", line) for number, line in asked]
        needed = 8 + max(_KEY, _ANSWER_LINE * len(lines))
        self._make_room(min(needed, self._height / 2))
        summary = solution.summary
        heading = f"{name}: {summary}" if name else summary
        self._put(Line([(_MARGIN, self._y - 2), (self._width - _MARGIN, self._y - 2)]))
        self._put(Label(_MARGIN, self._y + 4.5, heading, 4.2, True))
        self._y += 8
        self._put(*_board(solution, (_MARGIN, self._y), _KEY / max(solution.board.shape)))
        page, below_board = len(self.pages), self._y + _KEY
        for length, line in lines:
            self._make_room(_ANSWER_LINE)
            self._y += _ANSWER_LINE
            self._put(Label(left, self._y - 0.7, length, _ANSWER_SIZE - 0.2, False, GREY))
            self._put(Label(left + 19, self._y - 0.7, line, _ANSWER_SIZE).within(room - 19))
        self._y = 7 + (max(self._y, below_board) if page == len(self.pages) else self._y)

    def _make_room(self, height: float) -> None:
        if self._y + height > self._height - _MARGIN:
            heading = _heading(self._title, "Answers", self._width)
            self.pages.append(Page(self._width, self._height, heading))
            self._y = _MARGIN + 14

    def _put(self, *marks: Mark) -> None:
        self.pages[-1].marks.extend(marks)


def _word_lines(solution: Solution, words: list[str], width: float) -> Iterator[str]:
    text = ", ".join("/".join(solution.spellings(word)) for word in words)
    return wrapped(text, _ANSWER_SIZE, width)
