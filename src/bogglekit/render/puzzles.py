"""The results of `make`, as JSON and as sheets: a page for each board, and then the answers.

Lengths are in millimetres. This module must not import rich, which is slow to load and which
`boggle make` does not need.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from bogglekit.drawing.boards import board_marks
from bogglekit.drawing.marks import GREY, INK, Label, Line, Mark, Page, text_width, wrap_text
from bogglekit.errors import BoggleError
from bogglekit.puzzles.making import Made
from bogglekit.render.solver import Document, scored_board_document
from bogglekit.rules import Rules
from bogglekit.solution import Solution, picture_of
from bogglekit.support.messages import counted, listed, quoted

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
DEFAULT_TITLE = "Find the words"
_MARGIN = 18.0
_WRITING_LINE_GAP = 10.0  # between the lines to write on
_ANSWER_FONT_SIZE = 3.3
_ANSWER_LINE_HEIGHT = 4.7
_ANSWER_BOARD_SIDE = 36.0  # of the small board beside its answers


def puzzles_document(made: Made) -> Document:
    boards = [scored_board_document(s.board, s.score, len(s.words)) for s in made.solutions]
    return {"seed": made.seed, "boards": boards}


def sheet_pages(
    solutions: Sequence[Solution], paper: str, title: str, hidden: Sequence[str] = ()
) -> list[Page]:
    """Return a page for each puzzle, followed by the pages of answers."""
    if paper.lower() not in PAPERS:
        raise BoggleError(f"the paper must be a4 or letter, not {quoted(paper)}")
    size = PAPERS[paper.lower()]
    names = [f"Puzzle {n}" if len(solutions) > 1 else "" for n in range(1, len(solutions) + 1)]
    puzzles = list(zip(names, solutions, strict=True))
    answers = _AnswerPages(size, title)
    for name, solution in puzzles:
        answers.add(name, solution, [word for word in hidden if word in solution])
    puzzle_pages = [
        Page(*size, list(_puzzle_marks(solution, name, title, size))) for name, solution in puzzles
    ]
    return puzzle_pages + answers.pages


def _puzzle_marks(
    solution: Solution, name: str, title: str, size: tuple[float, float]
) -> Iterator[Mark]:
    """Yield a pupil's page: the instructions, the board, lines to write on and the scoring."""
    width, height = size
    inner_width, right = width - 2 * _MARGIN, width - _MARGIN
    yield from _heading(title, name, width)
    y = _MARGIN + 18
    yield from _labelled_blank("Name", _MARGIN, right - 52, y)
    yield from _labelled_blank("Score", right - 46, right, y)
    y += 4
    for line in wrap_text(_instructions_text(solution), 3.7, inner_width):
        y += 5.4
        yield Label(_MARGIN, y, line, 3.7)

    rows, columns = solution.board.shape
    pitch = min(28.0, inner_width / columns, (100 + 5 * min(max(rows - 4, 0), 8)) / rows)
    yield from _solution_marks(solution, ((width - columns * pitch) / 2, y + 6), pitch)
    y += rows * pitch + 14
    yield Label(
        width / 2, y, _goals_text(len(solution.words)), 3.9, True, INK, "middle"
    ).shrunk_to_fit(inner_width)

    bottom, column = height - _MARGIN - 7, (inner_width - 16) / 3
    while (y := y + _WRITING_LINE_GAP) <= bottom:
        for left in (_MARGIN + n * (column + 8) for n in range(3)):
            yield Line([(left, y), (left + column, y)])
    y = height - _MARGIN - 2
    for line in wrap_text(_scoring_text(solution.rules), 3.1, inner_width):
        y += 4.2
        yield Label(width / 2, y, line, 3.1, False, GREY, "middle")


def _labelled_blank(label: str, left: float, right: float, y: float) -> Iterator[Mark]:
    yield Label(left, y, label, 3.9, False, GREY)
    yield Line([(left + text_width(label, 3.9) + 2, y + 0.6), (right, y + 0.6)])


def _instructions_text(solution: Solution) -> str:
    rules = solution.rules
    directions = "sideways, up, down or diagonally" if rules.diagonals else "sideways, up or down"
    text = (
        f"Make words of {counted(rules.min_length, 'letter')} or more. Go from each tile to one "
        f"that touches it, {directions}. Use no tile twice in the same word."
    )
    return f"{text} A ? is any letter." if solution.board.has_wildcards else text


def _goals_text(word_count: int) -> str:
    text = f"There {'is' if word_count == 1 else 'are'} {counted(word_count, 'word')} to find."
    good = min(10, word_count // 4)
    if good > 1:
        text += f" Finding {good} is good, {2 * good} great, and {3 * good} superb."
    return text


def _scoring_text(rules: Rules) -> str:
    """Return the sentences that say how a word is scored."""
    last_length = max(rules.min_length, rules.points[-1][0])
    parts = []
    for points, group in groupby(range(rules.min_length, last_length + 1), rules.points_for):
        lengths = list(group)
        span = f"{lengths[0]} to {lengths[-1]}" if len(lengths) > 1 else str(lengths[0])
        or_more = " or more" if lengths[-1] == last_length and not rules.per_extra_letter else ""
        if points > 0:
            parts.append(f"{counted(points, 'point')} for {span} letters{or_more}")
    if rules.per_extra_letter:
        parts.append(f"{rules.per_extra_letter:,} more for each letter after that")
    text = f"A word scores {listed(parts or ['nothing'])}."
    if rules.scores_by_length:
        return text
    letters_by_points = defaultdict(list)
    for letter, points in rules.letter_points:
        letters_by_points[points].append(letter.upper())
    values = [
        f"{points} for {' '.join(letters)}" for points, letters in sorted(letters_by_points.items())
    ]
    return f"{text} Its letters add {listed(values)}."


class _AnswerPages:
    """Lays out the answers: each board drawn small, beside its words by length."""

    def __init__(self, size: tuple[float, float], title: str) -> None:
        self.pages: list[Page] = []
        self._width, self._height = size
        self._title = title
        self._y = self._height

    def add(self, name: str, solution: Solution, hidden: list[str]) -> None:
        left = _MARGIN + _ANSWER_BOARD_SIDE + 7
        max_width = self._width - _MARGIN - left
        groups = [("hidden", hidden)] if hidden else []
        for length, words in groupby(sorted(solution.words, key=len), len):
            groups.append((counted(length, "letter"), list(words)))
        lines = [
            (label if number == 0 else "", line)
            for label, words_in_group in groups
            for number, line in enumerate(_word_lines(solution, words_in_group, max_width - 19))
        ]
        needed = 8 + max(_ANSWER_BOARD_SIDE, _ANSWER_LINE_HEIGHT * len(lines))
        self._make_room(min(needed, self._height / 2))
        summary = solution.summary
        heading = f"{name}: {summary}" if name else summary
        self._add_marks(Line([(_MARGIN, self._y - 2), (self._width - _MARGIN, self._y - 2)]))
        self._add_marks(Label(_MARGIN, self._y + 4.5, heading, 4.2, True))
        self._y += 8
        self._add_marks(
            *_solution_marks(
                solution, (_MARGIN, self._y), _ANSWER_BOARD_SIDE / max(solution.board.shape)
            )
        )
        page, below_board = len(self.pages), self._y + _ANSWER_BOARD_SIDE
        for label, line in lines:
            self._make_room(_ANSWER_LINE_HEIGHT)
            self._y += _ANSWER_LINE_HEIGHT
            self._add_marks(Label(left, self._y - 0.7, label, _ANSWER_FONT_SIZE - 0.2, False, GREY))
            self._add_marks(
                Label(left + 19, self._y - 0.7, line, _ANSWER_FONT_SIZE).shrunk_to_fit(
                    max_width - 19
                )
            )
        self._y = 7 + (max(self._y, below_board) if page == len(self.pages) else self._y)

    def _make_room(self, height: float) -> None:
        """Start a new page, unless this one has `height` left."""
        if self._y + height > self._height - _MARGIN:
            heading = _heading(self._title, "Answers", self._width)
            self.pages.append(Page(self._width, self._height, heading))
            self._y = _MARGIN + 14

    def _add_marks(self, *marks: Mark) -> None:
        self.pages[-1].marks.extend(marks)


def _word_lines(solution: Solution, words: list[str], width: float) -> Iterator[str]:
    text = ", ".join("/".join(solution.spellings(word)) for word in words)
    return wrap_text(text, _ANSWER_FONT_SIZE, width)


def _heading(title: str, corner_text: str, width: float) -> list[Mark]:
    """Return a page's title, on two smaller lines if it is long, and a note in the corner."""
    right, y = width - _MARGIN, _MARGIN + 6
    max_width = right - _MARGIN - 32
    size = 8 if text_width(title, 8, bold=True) < 1.4 * max_width else 5
    first, *others = [title] if size == 8 else wrap_text(title, size, max_width / 1.12)
    lines = [first, " ".join(others)] if others else [first]
    return [
        *(
            Label(_MARGIN, y - 6 * (len(lines) - number), line, size, True).shrunk_to_fit(max_width)
            for number, line in enumerate(lines, 1)
        ),
        Label(right, y, corner_text, 4.5, False, GREY, "end"),
    ]


def _solution_marks(
    solution: Solution, corner: tuple[float, float], pitch: float
) -> Iterator[Mark]:
    return board_marks(picture_of(solution), corner, pitch)
