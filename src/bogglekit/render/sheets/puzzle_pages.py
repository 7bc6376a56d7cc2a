"""A puzzle's page: the instructions, the board, any clues, lines to write on and the scoring."""

from collections.abc import Iterator, Sequence

from bogglekit.drawing.marks import GREY, INK, Label, Line, Mark, Page, text_width, wrap_text
from bogglekit.render.sheets.clues import Clue
from bogglekit.render.sheets.style import MARGIN, Style
from bogglekit.solution import Solution

_WRITING_LINE_GAP = 10.0  # between the lines to write on
_CLUE_FONT_SIZE = 4.2
_GOALS_HEIGHT = 14.0
_MIN_BOARD_HEIGHT = 70.0  # below which the clues shrink instead


def puzzle_page(
    style: Style, solution: Solution, name: str, clues_title: str, clues: Sequence[Clue]
) -> Page:
    say, right = style.wording, style.width - MARGIN
    marks = style.heading(name)
    y = MARGIN + 18
    marks += _labelled_blank(say("name"), MARGIN, right - 52, y)
    marks += _labelled_blank(say("score"), right - 46, right, y)
    y += 4
    for line in wrap_text(say.instructions(solution), 3.7, style.inner_width):
        y += 5.4
        marks.append(Label(MARGIN, y, line, 3.7))

    bottom = style.height - MARGIN - 7
    room = bottom - y - _GOALS_HEIGHT - 6
    size = _CLUE_FONT_SIZE
    while _height(list(_clue_marks(style, clues_title, clues, 0, size))) > room - _MIN_BOARD_HEIGHT:
        size *= 0.9
    room -= _height(list(_clue_marks(style, clues_title, clues, 0, size)))
    rows, columns = solution.board.shape
    board_height = min(room, 100 + 5 * min(max(rows - 4, 0), 8))
    pitch = min(28.0, style.inner_width / columns, board_height / rows)
    marks += style.board(solution, ((style.width - columns * pitch) / 2, y + 6), pitch)
    y += rows * pitch
    if clues:
        marks += _clue_marks(style, clues_title, clues, y + 6, size)
        y = _height(marks) - 3
    y += _GOALS_HEIGHT
    goals = Label(style.width / 2, y, say.goals(len(solution.words)), 3.9, True, INK, "middle")
    marks.append(goals.shrunk_to_fit(style.inner_width))

    column = (style.inner_width - 16) / 3
    while (y := y + _WRITING_LINE_GAP) <= bottom:
        for left in (MARGIN + n * (column + 8) for n in range(3)):
            marks.append(Line([(left, y), (left + column, y)]))
    y = bottom + 5
    for line in wrap_text(say.scoring(solution.rules), 3.1, style.inner_width):
        y += 4.2
        marks.append(Label(style.width / 2, y, line, 3.1, False, GREY, "middle"))
    return Page(style.width, style.height, marks)


def _labelled_blank(label: str, left: float, right: float, y: float) -> Iterator[Mark]:
    yield Label(left, y, label, 3.9, False, GREY)
    yield Line([(left + text_width(label, 3.9) + 2, y + 0.6), (right, y + 0.6)])


def _clue_marks(
    style: Style, title: str, clues: Sequence[Clue], y: float, size: float
) -> Iterator[Mark]:
    """Yield the clues in columns, or each on its own lines if any has a meaning."""
    if not clues:
        return
    y += 2.4 * size
    yield Label(MARGIN, y, title, size, True)
    answer_size = 1.2 * size
    widest = max(text_width(clue.answer, answer_size) for clue in clues) + 8
    answer_width = min(widest, style.inner_width / 2)
    has_meanings = any(clue.meaning for clue in clues)
    columns = 1 if has_meanings else min(4, int(style.inner_width / answer_width))
    for number, clue in enumerate(clues):
        y += 2.2 * size if number % columns == 0 else 0
        left = MARGIN + number % columns * style.inner_width / columns
        yield Label(left, y, clue.answer, answer_size).shrunk_to_fit(answer_width - 4)
        if clue.meaning:
            lines = wrap_text(clue.meaning, 0.88 * size, style.inner_width - answer_width)
            for line_number, line in enumerate(lines):
                y += 1.15 * size if line_number else 0
                yield Label(left + answer_width, y, line, 0.88 * size)


def _height(marks: list[Mark]) -> float:
    """Return how far down the lowest text is."""
    return max((mark.y for mark in marks if isinstance(mark, Label)), default=0)
