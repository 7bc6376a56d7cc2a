"""Solving and scoring.

Each function takes a board as a `Board`, as text or as a list of rows; a lexicon as a `Lexicon`, as
a collection of words, or as None for the bundled one; and rules by name or as a `Rules` value. With
`threads` of None it uses one for each core. When `time_limit` seconds run out it raises
`TimeLimitError`, and never gives part of an answer.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

from bogglekit import engine
from bogglekit.board import Board, BoardLike, as_board
from bogglekit.engine.batch import Batch, pack
from bogglekit.engine.interface import Search
from bogglekit.errors import BoggleError
from bogglekit.formats.tiles import HOLE, WILDCARD
from bogglekit.lexicon import LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.solution import Solution

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_BOARDS_AT_A_TIME = 2**15
_CELLS_AT_A_TIME = 2**22


def solve(
    board: BoardLike,
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    threads: int | None = 1,
    time_limit: float | None = None,
) -> Solution:
    """Every word on the board.

    >>> solve("rbo/oit/roh", ["boot", "cat", "orbit"]).words
    ('boot', 'orbit')
    """
    return solve_within(board, Search.of(lexicon, rules, threads, time_limit))


def solve_within(board: BoardLike, search: Search) -> Solution:
    """`solve`, as one part of some work that has a deadline."""
    board = as_board(board, search.rules)
    paths = engine.current().solve(Batch.of([board]), search)
    if board.has_wildcards and not board.bonuses:  # a word that needs none is shown with none
        without = board.map(lambda tile: HOLE if tile == WILDCARD else tile)
        paths = {**paths, **engine.current().solve(Batch.of([without]), search)}
    return Solution(board, search.lexicon, search.rules, paths)


def score_board(
    board: BoardLike,
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    threads: int | None = 1,
    time_limit: float | None = None,
) -> int:
    """The points of all the words on the board, each word once.

    >>> score_board("rbo/oit/roh", ["boot", "cat", "orbit"])
    3
    """
    search = Search.of(lexicon, rules, threads, time_limit)
    board = as_board(board, search.rules)
    return engine.current().score(Batch.of([board]), search)[0]


def scoreBoard(board: BoardLike, lex: LexiconLike = None, **options: Any) -> int:  # noqa: N802
    """`score_board`, as the course spells it."""
    return score_board(board, options.pop("lexicon", lex), **options)


def score_boards(
    boards: "Iterable[BoardLike] | NDArray[np.uint8]",
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    threads: int | None = 1,
    time_limit: float | None = None,
) -> "NDArray[np.int64]":
    """A score for each board. An array holds ASCII letters, shaped (boards, rows, columns).

    >>> score_boards(["rbo/oit/roh", "ca/st"], ["boot", "cats", "orbit"]).tolist()
    [3, 1]
    """
    import numpy as np

    if isinstance(boards, str | bytes | Board):
        raise TypeError("score_boards takes many boards: use score_board for one")
    search = Search.of(lexicon, rules, threads, time_limit)
    if isinstance(boards, np.ndarray) and boards.dtype.kind not in "UO":
        parts = _array_parts(boards, search.rules.wildcards)
    else:
        parts = _iterable_parts(boards, search.rules)
    scores = [np.empty(0, np.int64)]
    for count, batches in parts:
        scores.append(np.empty(count, np.int64))
        for places, batch in batches:
            where = slice(None) if len(places) == count else np.array(places)
            scores[-1][where] = np.frombuffer(engine.current().score(batch, search), np.int64)
    return np.concatenate(scores)


# A run of boards: how many, and its batches, each with the places of its boards in the run.
_Part = tuple[int, Iterable[tuple[Sequence[int], Batch]]]


def _array_parts(boards: "NDArray[Any]", wildcards: bool) -> Iterator[_Part]:
    if boards.dtype != "uint8" or boards.ndim != 3:
        raise BoggleError(
            "an array of boards must be uint8 and shaped (boards, rows, columns), "
            f"not {boards.dtype} and {boards.shape}"
        )
    step = max(1, _CELLS_AT_A_TIME // max(1, boards.shape[1] * boards.shape[2]))
    for first in range(0, len(boards), step):
        part = boards[first : first + step]
        yield len(part), [(range(len(part)), Batch.of_array(part, first, wildcards=wildcards))]


def _iterable_parts(boards: Iterable[Any], rules: Rules) -> Iterator[_Part]:
    remaining = iter(boards)
    first = 0
    while part := list(islice(remaining, _BOARDS_AT_A_TIME)):
        yield len(part), pack(part, first, rules)
        first += len(part)
