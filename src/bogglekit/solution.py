"""The words of one board."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from bogglekit.board import Board, Path
from bogglekit.engine.paths import Find, FlatPaths
from bogglekit.engine.scoring import Scoring, points_by_length
from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath
from bogglekit.geometry import Cell
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules
from bogglekit.support.messages import counted, quoted, totals
from bogglekit.tiles import WILDCARD

if TYPE_CHECKING:
    from bogglekit.drawing.boards import Picture


_NOTEBOOK_WORDS = 60

Meaning = Callable[[str], str | None]  # gives a word's meaning, if one is known

ORDERS = "points", "length", "word"


class Solution:
    """The result of `solve`. Its methods take a word in any case or spelling."""

    def __init__(
        self, board: Board, lexicon: Lexicon, rules: Rules, paths: Mapping[str, Path]
    ) -> None:
        self._board = board
        self._lexicon = lexicon
        self._rules = rules
        self._paths = paths
        self._words = paths.words if type(paths) is FlatPaths else tuple(paths)

    @cached_property
    def _scoring(self) -> Scoring:
        return Scoring(self._board, self._rules, self._lexicon.language)

    @property
    def board(self) -> Board:
        """The board, in the lower case of the lexicon's language."""
        return self._board.lower(self._lexicon.language)

    @property
    def lexicon(self) -> Lexicon:
        return self._lexicon

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def words(self) -> tuple[str, ...]:
        """The words found, sorted, and folded by the lexicon's language."""
        return self._words

    @property
    def score(self) -> int:
        return self._scoring.total(self._paths)

    @property
    def summary(self) -> str:
        """The totals as text, such as `2 words, 3 points`."""
        return totals(len(self._words), self.score)

    def path(self, word: str) -> Path:
        """Return the (row, column) cells that spell the word: its best path, with bonuses."""
        return self._paths[self._found(word)]

    def points(self, word: str) -> int:
        word = self._found(word)
        if self._rules.scores_by_length:
            return self._rules.points_for(len(word))
        return self._scoring.points(word, self._paths[word])

    def wildcards(self, word: str) -> dict[Cell, str]:
        """Return the letter that each wildcard on the word's path stands for."""
        if not self._board.has_wildcards:
            return {}
        parts = self._scoring.parts(self._found(word), self.path(word))
        return {cell: letters for cell, letters in parts if self._board[cell] == WILDCARD}

    def spellings(self, word: str) -> tuple[str, ...]:
        """Return the list's own forms of the word, which are what to show people."""
        return self._lexicon.spellings(self._found(word))

    def all_spellings(self) -> Iterator[tuple[str, ...]]:
        """Yield the spellings of each of `words` in turn."""
        return map(self._lexicon.spellings, self._words)

    def finds(self, words: Iterable[str] | None = None) -> Iterator[Find]:
        """Return the details of these words, or of all. It is faster than asking for each one."""
        is_plain = self._rules.scores_by_length and not self._board.has_wildcards
        if words is None and is_plain and type(self._paths) is FlatPaths:
            return self._paths.finds(points_by_length(self._rules), self._lexicon.other_spellings)
        return map(self._find, self._words if words is None else map(self._found, words))

    def _find(self, word: str) -> Find:
        path, spellings = self._paths[word], self._lexicon.spellings(word)
        return Find(word, self._scoring.points(word, path), path, spellings, self.wildcards(word))

    def _found(self, word: str) -> str:
        if word not in self:
            raise BoggleError(f"{quoted(word)} is not one of this board's words")
        return self._lexicon.language.folded(word)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._lexicon.language.folded(word) in self._paths

    def _repr_svg_(self) -> str:
        """Draw the path of the best word for a notebook, and list the best words beside it."""
        from bogglekit.drawing.boards import notebook_svg

        best = sorted(self._words, key=lambda w: (-self.points(w), -len(w)))[:_NOTEBOOK_WORDS]
        text = ", ".join(self.spellings(word)[0] for word in best)
        if more := len(self._words) - len(best):
            text += f" and {more:,} more"
        return notebook_svg(picture_of(self, best[0] if best else None), repr(self), text)

    def __repr__(self) -> str:
        return f"<Solution: {self.summary}>"


def board_as_played(solution: Solution) -> Board:
    """Return the solution's board, with `qu` in place of a `q` that the rules read so."""
    q = solution.rules.read("q", solution.lexicon.language)
    return solution.board.map(lambda tile: q if tile == "q" else tile)


def picture_of(solution: Solution, word: str | None = None) -> "Picture":
    """Return the board to draw, with the path of one of its words if that is given."""
    from bogglekit.drawing.boards import Picture

    board, language = board_as_played(solution), solution.lexicon.language
    plain = Picture(board.rows, board.bonuses, language, unsure=board.unsure or ())
    if word is None:
        return plain._replace(captions=[solution.summary])
    rows = with_wildcard_letters(board, solution.wildcards(word)).rows
    caption = f"{'/'.join(solution.spellings(word))}: {counted(solution.points(word), 'point')}"
    return plain._replace(rows=rows, path=solution.path(word), captions=[caption, solution.summary])


def with_wildcard_letters(board: Board, letters: Mapping[Cell, str]) -> Board:
    """Return the board with `?e` in place of a wildcard that stands for an e."""
    if not letters:
        return board
    rows = [
        [tile + letters.get((r, c), "") for c, tile in enumerate(row)]
        for r, row in enumerate(board.rows)
    ]
    return Board.literal(rows).with_bonuses(board.bonuses)


def save_picture(solution: Solution, path: FilePath, *, show: str | None = None) -> None:
    """Draw the board in an .svg or .pdf file, with the path of the word to `show`."""
    from bogglekit.drawing.boards import board_page
    from bogglekit.drawing.files import save_pages

    check_solution(solution)
    title = f"A board, with {show}" if show else "A board"
    save_pages([board_page(picture_of(solution, show))], title, path)


def check_solution(given: object) -> None:
    if not isinstance(given, Solution):
        raise TypeError(f"a picture needs what solve(board) gives, not a {type(given).__name__}")


def in_order(solution: Solution, order: str | None) -> Sequence[str]:
    """Return the words in one of the `ORDERS`. Words that tie stay in the alphabet's order."""
    if order == "points":
        return sorted(solution.words, key=lambda word: (-solution.points(word), -len(word)))
    if order == "length":
        return sorted(solution.words, key=lambda word: -len(word))
    return solution.words
