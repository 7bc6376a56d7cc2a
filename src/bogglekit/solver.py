"""Solving and scoring.

Each function takes a board as a `Board`, as text or as a list of rows; a lexicon as a `Lexicon`, as
a collection of words, or as None for the bundled one; and rules by name or as a `Rules` value. With
`threads` of None it uses one for each core. When `time_limit` seconds run out it raises
`TimeLimitError`, and never gives part of an answer.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from bogglekit import engine
from bogglekit.board import Board, BoardLike, as_board
from bogglekit.engine.batch import Batch
from bogglekit.lexicon import LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.search_settings import SearchSettings, lexicon_for, threads_to_use
from bogglekit.solution import Solution
from bogglekit.support.deadline import Deadline
from bogglekit.tiles import HOLE, WILDCARD

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def solve(
    board: BoardLike,
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    threads: int | None = 1,
    time_limit: float | None = None,
) -> Solution:
    """Find every word on the board.

    >>> solve("rbo/oit/roh", ["boot", "cat", "orbit"]).words
    ('boot', 'orbit')
    """
    return solve_within(board, SearchSettings.of(lexicon, rules, threads, time_limit))


def solve_within(board: BoardLike, search: SearchSettings) -> Solution:
    """Solve a board as part of a longer task, whose deadline is in `search`."""
    board, paths = engine.current().solve(board, search)
    if board.has_wildcards and not board.bonuses:  # a word that needs none is shown with none
        without = board.map(lambda tile: HOLE if tile == WILDCARD else tile)
        paths = {**paths, **engine.current().solve(without, search)[1]}
    return Solution(board, search.lexicon, search.rules, paths)


def score_board(
    board: BoardLike,
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    threads: int | None = 1,
    time_limit: float | None = None,
) -> int:
    """Return the total points of the words on the board. Each word counts once.

    >>> score_board("rbo/oit/roh", ["boot", "cat", "orbit"])
    3
    """
    deadline = None if time_limit is None else Deadline(time_limit)
    lexicon, threads = lexicon_for(lexicon), threads_to_use(threads)
    solver = engine.current().solver(lexicon, rules, deadline)
    if solver and (score := solver.score(board, threads, deadline)) is not None:
        return score
    search = SearchSettings(lexicon, Rules.of(rules), threads, deadline or Deadline(None))
    return engine.current().score(Batch.of([as_board(board, search.rules)]), search)[0]


def scoreBoard(board: BoardLike, lex: LexiconLike = None, **options: Any) -> int:  # noqa: N802
    """Call `score_board`. This is its name in the course."""
    if not options:
        return score_board(board, lex)
    return score_board(board, options.pop("lexicon", lex), **options)


def score_boards(
    boards: "Iterable[BoardLike] | NDArray[np.uint8]",
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    threads: int | None = 1,
    time_limit: float | None = None,
) -> "NDArray[np.int64]":
    """Return a score for each board. An array holds ASCII codes, shaped (boards, rows, columns).

    >>> score_boards(["rbo/oit/roh", "ca/st"], ["boot", "cats", "orbit"]).tolist()
    [3, 1]
    """
    import numpy as np

    from bogglekit.engine.packing import score_runs

    if isinstance(boards, str | bytes | Board):
        raise TypeError("score_boards takes many boards: use score_board for one")
    search = SearchSettings.of(lexicon, rules, threads, time_limit)
    return np.concatenate([np.empty(0, np.int64), *score_runs(boards, search)])
