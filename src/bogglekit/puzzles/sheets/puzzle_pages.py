"""A puzzle's page: the instructions, the board, any clues, lines to write on and the scoring."""

from collections.abc import Iterator, Sequence

from bogglekit.drawing.boards import board_marks
from bogglekit.drawing.pages import GREY, INK, Label, Line, Mark, Page, text_width, wrap_text
from bogglekit.puzzles.sheets.puzzle import Clue, Puzzle
from bogglekit.puzzles.sheets.style import MARGIN, Style

_WRITING_LINE_GAP = 10.0  # between the lines to write on
_CLUE_FONT_SIZES = 4.2, 3.8, 3.4, 3.0
_MODEL_WRITTEN = "Some clues are model-written."  # only English words have meanings
_GOALS_HEIGHT = 14.0
_MIN_BOARD_HEIGHT, _MIN_PITCH = 70.0, 5.4  # below which the clues give way instead


def puzzle_pages(style: Style, puzzle: Puzzle, title: str, clues: Sequence[Clue]) -> list[Page]:
    """Return the puzzle's page, and then pages of clues if they would be too small on that."""
    say, right, solution = style.wording, style.width - MARGIN, puzzle.solution
    instructions, goal, footnotes = say.moves(solution), say("total", puzzle.word_count), []
    if puzzle.words is not None:
        instructions = f"{say.make_words(puzzle.min_length)} {instructions}"
        goal = say.goals(puzzle.word_count)
        footnotes.append(say.scoring(solution.rules))
    if any(clue.is_model_written for clue in clues):
        footnotes.append(_MODEL_WRITTEN)
    marks = style.heading(puzzle.name)
    y = MARGIN + 18
    marks += _labelled_blank(say("name"), MARGIN, right - 52, y)
    marks += _labelled_blank(say("score"), right - 46, right, y)
    y += 4
    for line in wrap_text(instructions, 3.7, style.inner_width):
        y += 5.4
        marks.append(Label(MARGIN, y, line, 3.7))

    footnote_lines = list(wrap_text(" ".join(footnotes), 3.1, style.inner_width))
    bottom = style.height - MARGIN - 7 - 4.2 * max(0, len(footnote_lines) - 2)
    room = bottom - y - _GOALS_HEIGHT - 6
    rows, columns = solution.board.shape
    least = max(_MIN_BOARD_HEIGHT, _MIN_PITCH * rows)
    heights = {size: _clues_height(style, title, clues, size) for size in _CLUE_FONT_SIZES}
    size = next((size for size, height in heights.items() if height <= room - least), None)
    room -= heights[size] if size else 0
    board_height = min(room, max(least, 100 + 5 * min(max(rows - 4, 0), 8)))
    pitch = min(28.0, style.inner_width / columns, board_height / rows)
    marks += board_marks(
        style.picture(solution), ((style.width - columns * pitch) / 2, y + 6), pitch
    )
    y += rows * pitch
    if clues and size:
        marks += _clue_marks(style, title, clues, y + 6, size)
        y = _height(marks) - 3
    y += _GOALS_HEIGHT
    goals = Label(style.width / 2, y, goal, 3.9, True, INK, "middle")
    marks.append(goals.shrunk_to_fit(style.inner_width))

    column = (style.inner_width - 16) / 3
    while (y := y + _WRITING_LINE_GAP) <= bottom:
        for left in (MARGIN + n * (column + 8) for n in range(3)):
            marks.append(Line([(left, y), (left + column, y)]))
    y = bottom + 5
    for line in footnote_lines:
        y += 4.2
        marks.append(Label(style.width / 2, y, line, 3.1, False, GREY, "middle"))
    page = Page(style.width, style.height, marks)
    return [page, *_clue_pages(style, puzzle.name, title, [] if size else clues)]


def _clue_pages(style: Style, name: str, title: str, clues: Sequence[Clue]) -> Iterator[Page]:
    top, size = MARGIN + 8, _CLUE_FONT_SIZES[1]
    while clues:
        count = 1
        while count < len(clues) and (
            top + _clues_height(style, title, clues[: count + 1], size) <= style.height - MARGIN
        ):
            count += 1
        marks = [*style.heading(name), *_clue_marks(style, title, clues[:count], top, size)]
        yield Page(style.width, style.height, marks)
        clues = clues[count:]


def _clues_height(style: Style, title: str, clues: Sequence[Clue], size: float) -> float:
    return _height(list(_clue_marks(style, title, clues, 0, size)))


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
