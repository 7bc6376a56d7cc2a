"""Shows a round of `boggle play`, either on a full screen or as a scrolling transcript."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from rich.text import Text

from bogglekit.board import Board, Path
from bogglekit.drawing.terminal import console_for, draw_board
from bogglekit.game.reports import HELP, PAUSED, found_line, rules_line, status_line
from bogglekit.game.rounds import Round
from bogglekit.solution import board_as_played

_SAVE_CURSOR_AND_GO_HOME = "\x1b7\x1b[H"
_CLEAR_LINE_AND_GO_BACK = "\x1b[K\x1b8"
_LINES_BESIDES_BOARD = 11


class Transcript:
    """Prints line after line: for pipes, and terminals that are small or cannot move the cursor."""

    def __init__(self, game: Round, stream: TextIO, list_name: str) -> None:
        self.game = game
        self.list_name = list_name
        self.console = console_for(stream)
        self._quarter_turns = 0

    def start(self) -> None:
        self.draw_board(())
        self.show(
            [rules_line(self.game, self.list_name), status_line(self.game), Text(HELP, "dim")]
        )

    def show(self, lines: list[Text], path: Path = ()) -> None:
        for line in lines:
            self.console.print(line, soft_wrap=True)

    def tick(self) -> None:
        """Update the timer. A transcript has none to update."""

    def hide(self) -> None:
        """Take the board off the screen, for a pause."""
        self.console.clear()
        self.console.print(status_line(self.game), PAUSED, sep="\n")

    def rotate(self) -> None:
        self._quarter_turns += 1
        self.start()

    def as_shown(self, path: Path) -> Path:
        """Return the cells of a path on the board as it is turned now."""
        height, width = self.game.solution.board.shape
        for _ in range(self._quarter_turns % 4):
            path, height, width = tuple((c, height - 1 - r) for r, c in path), width, height
        return path

    def draw_board(self, path: Path) -> None:
        board = board_as_played(self.game.solution)
        for _ in range(self._quarter_turns % 4):
            board = _rotated(board)
        language, width = self.game.solution.lexicon.language, self.console.width
        self.console.print(draw_board(board, self.as_shown(path), width, language, spaced=True))


class FullScreen(Transcript):
    """Redraws the screen after each entry, and keeps the timer running on the top line.

    The terminal still does the editing of the line being typed.
    """

    def start(self) -> None:
        self.show([])

    def show(self, lines: list[Text], path: Path = ()) -> None:
        self.console.clear()
        self.console.print(status_line(self.game), rules_line(self.game, self.list_name), sep="\n")
        self.draw_board(path)
        self.console.print(found_line(self.game))
        self.console.print(Text(HELP, "dim"))
        self.console.print(*lines[-2:], sep="\n")
        self.console.print(Text("> ", "bold"), end="")

    def tick(self) -> None:
        with self.console.capture() as capture:
            self.console.print(status_line(self.game), end="")
        self.console.file.write(_SAVE_CURSOR_AND_GO_HOME + capture.get() + _CLEAR_LINE_AND_GO_BACK)
        self.console.file.flush()


@contextmanager
def open_screen(
    game: Round, stream: TextIO, list_name: str, *, is_interactive: bool
) -> Iterator[Transcript]:
    """Yield a full screen if the terminal allows one, and otherwise a transcript."""
    screen = FullScreen(game, stream, list_name)
    console = screen.console
    fits = 2 * max(game.solution.board.shape) + _LINES_BESIDES_BOARD <= console.height
    can_redraw = is_interactive and fits and not console.is_dumb_terminal
    if not (can_redraw and console.set_alt_screen(True)):
        yield Transcript(game, stream, list_name)
        return
    try:
        yield screen
    finally:
        console.set_alt_screen(False)


def _rotated(board: Board) -> Board:
    """Return the board, rotated a quarter turn clockwise."""
    rotated = Board.literal(zip(*board.rows[::-1], strict=True))
    return rotated.with_bonuses(board.bonuses and zip(*board.bonuses[::-1], strict=True))
