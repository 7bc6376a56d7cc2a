"""Solving and scoring.

Each function takes a board as a `Board`, as text or as a list of rows; a lexicon as a `Lexicon`, as
a collection of words, or as None for the bundled one; and rules by name or as a `Rules` value. With
`threads` of None it uses one for each core. When `time_limit` seconds run out it raises
`TimeLimitError`, and never gives part of an answer.
"""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from bogglekit import engine
from bogglekit.board import Board, BoardLike, Path, as_board
from bogglekit.engine.batch import Batch
from bogglekit.engine.paths import PathsOnDemand
from bogglekit.lexicon import Lexicon, LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules, is_bundled
from bogglekit.search_settings import SearchSettings, lexicon_for
from bogglekit.solution import Solution
from bogglekit.tiles import HOLE, WILDCARD

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from bogglekit.engine.prepared import Prepared

_MAX_PREPARED = 8  # for each lexicon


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
    if time_limit is None and type(threads) is int and threads == 1:
        lexicon = lexicon_for(lexicon)
        prepared = _prepared(lexicon, rules)
        if prepared and (solved := prepared.solve(board)):
            plain, words = solved
            rules = Rules.of(rules)
            paths = PathsOnDemand(words, partial(_find_paths, plain, lexicon, rules))
            return Solution(plain, lexicon, rules, paths)
    return solve_within(board, SearchSettings.of(lexicon, rules, threads, time_limit))


def solve_within(board: BoardLike, search: SearchSettings) -> Solution:
    """Solve a board as part of a longer task, whose deadline is in `search`."""
    board = as_board(board, search.rules)
    paths = engine.current().solve(board, search)
    if board.has_wildcards and not board.bonuses:  # a word that needs none is shown with none
        without = board.map(lambda tile: HOLE if tile == WILDCARD else tile)
        paths = {**paths, **engine.current().solve(without, search)}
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
    if time_limit is None and type(threads) is int and threads == 1:
        lexicon = lexicon_for(lexicon)
        prepared = _prepared(lexicon, rules)
        if prepared and (score := prepared.score(board)) is not None:
            return score
    search = SearchSettings.of(lexicon, rules, threads, time_limit)
    board = as_board(board, search.rules)
    return engine.current().score(Batch.of([board]), search)[0]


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

    from bogglekit.engine.packing import pack

    if isinstance(boards, str | bytes | Board):
        raise TypeError("score_boards takes many boards: use score_board for one")
    search = SearchSettings.of(lexicon, rules, threads, time_limit)
    scores = [np.empty(0, np.int64)]
    for count, batches in pack(boards, search.rules):
        scores.append(np.empty(count, np.int64))
        for indexes, batch in batches:
            where = slice(None) if len(indexes) == count else np.array(indexes)
            scores[-1][where] = np.frombuffer(engine.current().score(batch, search), np.int64)
    return np.concatenate(scores)


def _prepared(lexicon: Lexicon, rules: Rules | str) -> "Prepared | None":
    """Return the engine's quick way for a lexicon and rules, which the lexicon keeps."""
    if type(rules) is not str and type(rules) is not Rules:
        return None
    kept: dict[object, Prepared] = lexicon.derived(_prepared, dict)
    key = rules, engine.current()
    if prepared := kept.get(key):
        return prepared
    if isinstance(rules, str) and not is_bundled(rules):
        return None
    if prepared := engine.current().prepare(SearchSettings.of(lexicon, rules, 1, None)):
        if len(kept) >= _MAX_PREPARED:
            kept.clear()
        kept[key] = prepared
    return prepared


def _find_paths(board: Board, lexicon: Lexicon, rules: Rules) -> Mapping[str, Path]:
    return engine.current().solve(board, SearchSettings.of(lexicon, rules, 1, None))
