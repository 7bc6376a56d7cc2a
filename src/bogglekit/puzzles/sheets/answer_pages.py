"""The key: each board drawn small beside its words by length, and each hidden word's path."""

from collections.abc import Iterator
from itertools import groupby

from bogglekit.drawing.boards import Picture, board_marks, window
from bogglekit.drawing.pages import GREY, INK, Label, Line, Mark, Page, wrap_text
from bogglekit.puzzles.hidden_words import letters_of
from bogglekit.puzzles.sheets.puzzle import Puzzle
from bogglekit.puzzles.sheets.style import MARGIN, Style
from bogglekit.solution import Solution

_FONT_SIZE = 3.3
_LINE_HEIGHT = 4.7
_BOARD_SIDE = 36.0
_WORDS_LEFT = MARGIN + _BOARD_SIDE + 7
_LABEL_WIDTH = 21.0
_PATHS_IN_A_ROW = 5
_MAX_WHOLE_SIDE, _MIN_PART_SIDE = 7, 5  # in cells, of a board that shows a path
_PATH_GAP = 5.0  # between the boards that show paths
_CAPTION_HEIGHT = 7.0


class AnswerPages:
    def __init__(self, style: Style) -> None:
        self.pages: list[Page] = []
        self._style = style
        self._y = style.height

    def add(self, puzzle: Puzzle) -> None:
        """Add one puzzle's answers: any list of all its words, and then the hidden words' paths."""
        style, totals = self._style, self._style.wording("word_count", puzzle.word_count)
        lines = list(self._word_lines(puzzle))
        needed = 8 + (_BOARD_SIDE + _CAPTION_HEIGHT + 3 if puzzle.hidden else 0)
        if puzzle.words is not None:
            points = sum(map(puzzle.solution.points, puzzle.words))
            totals = style.wording.totals(puzzle.word_count, points)
            needed += max(_BOARD_SIDE, _LINE_HEIGHT * len(lines))
        self._make_room(min(needed, style.height / 3))
        heading = f"{puzzle.name}: {totals}" if puzzle.name else totals
        self._add_marks(Line([(MARGIN, self._y - 2), (style.width - MARGIN, self._y - 2)]))
        self._add_marks(Label(MARGIN, self._y + 4.5, heading, 4.2, True))
        self._y += 5
        if puzzle.words is not None:
            self._add_words(puzzle.solution, lines)
        self._add_paths(puzzle)
        self._y += 5

    @property
    def _words_width(self) -> float:
        return self._style.width - MARGIN - _WORDS_LEFT - _LABEL_WIDTH

    def _word_lines(self, puzzle: Puzzle) -> Iterator[tuple[str, str]]:
        """Yield each line of words, with a label if it is the first of its group."""
        say, typed = self._style.wording, puzzle.typed_forms()
        groups = [(say("hidden"), list(puzzle.hidden))] if puzzle.hidden else []
        for length, words in groupby(sorted(puzzle.words or (), key=len), len):
            spelled = [typed.get(w) or "/".join(puzzle.solution.spellings(w)) for w in words]
            groups.append((say("letter_count", length), spelled))
        for label, group in groups:
            for n, line in enumerate(wrap_text(", ".join(group), _FONT_SIZE, self._words_width)):
                yield "" if n else label, line

    def _add_words(self, solution: Solution, lines: list[tuple[str, str]]) -> None:
        """Add the board, with the lines of words beside it."""
        self._y += 3
        pitch = _BOARD_SIDE / max(solution.board.shape)
        self._add_marks(*board_marks(self._style.picture(solution), (MARGIN, self._y), pitch))
        page, below_board = len(self.pages), self._y + _BOARD_SIDE
        for label, line in lines:
            self._make_room(_LINE_HEIGHT)
            self._y += _LINE_HEIGHT
            length = Label(_WORDS_LEFT, self._y - 0.7, label, _FONT_SIZE - 0.2, False, GREY)
            words = Label(_WORDS_LEFT + _LABEL_WIDTH, self._y - 0.7, line, _FONT_SIZE)
            self._add_marks(
                length.shrunk_to_fit(_LABEL_WIDTH - 2), words.shrunk_to_fit(self._words_width)
            )
        if page == len(self.pages):
            self._y = max(self._y, below_board)
        self._y += 2

    def _add_paths(self, puzzle: Puzzle) -> None:
        """Add rows of small boards, each with the path of a hidden word."""
        side = (self._style.inner_width + _PATH_GAP) / _PATHS_IN_A_ROW - _PATH_GAP
        for number, (word, solution) in enumerate(puzzle.hidden.items()):
            if number % _PATHS_IN_A_ROW == 0:
                self._make_room(3 + side + _CAPTION_HEIGHT)
                self._y += 3 + side + _CAPTION_HEIGHT
            left = MARGIN + number % _PATHS_IN_A_ROW * (side + _PATH_GAP)
            picture = self._style.picture(solution, letters_of(word))
            caption = Label(left + side / 2, self._y - 3, word, 3.5, True, INK, "middle")
            self._add_marks(
                *_path_marks(picture, left, self._y - _CAPTION_HEIGHT - side, side),
                caption.shrunk_to_fit(side),
            )

    def _make_room(self, height: float) -> None:
        """Start a new page, unless this one has `height` left."""
        style = self._style
        if self._y + height > style.height - MARGIN:
            heading = style.heading(style.wording("answers"))
            self.pages.append(Page(style.width, style.height, heading))
            self._y = MARGIN + 14

    def _add_marks(self, *marks: Mark) -> None:
        self.pages[-1].marks.extend(marks)


def _path_marks(picture: Picture, left: float, top: float, side: float) -> Iterator[Mark]:
    """Yield a board in a square. Of a large one, yield the path's rows and columns, numbered."""
    if max(picture.shape) <= _MAX_WHOLE_SIDE:
        yield from board_marks(picture, (left, top), side / max(picture.shape))
        return
    on_path = list(zip(*picture.path, strict=True))
    span = max(_MIN_PART_SIDE, *(max(each) - min(each) + 1 for each in on_path))
    rows, columns = (window(n, span, each) for n, each in zip(picture.shape, on_path, strict=True))
    pitch = side / (span + 0.7)
    left, top = left + 0.7 * pitch, top + 0.7 * pitch
    yield from board_marks(picture, (left, top), pitch, (rows, columns))
    size = 0.45 * pitch
    for n, row in enumerate(rows):
        yield Label(left - 0.1, top + (n + 0.65) * pitch, str(row + 1), size, False, GREY, "end")
    for n, column in enumerate(columns):
        at = left + (n + 0.5) * pitch, top - 0.2 * pitch
        yield Label(*at, str(column + 1), size, False, GREY, "middle")
