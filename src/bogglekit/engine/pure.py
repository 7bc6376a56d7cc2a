"""The reference search behind the interface of an engine."""

import sys
import threading
from array import array
from collections.abc import Iterator
from contextlib import contextmanager

from bogglekit import limits
from bogglekit.batch import Batch
from bogglekit.board import Board, Path
from bogglekit.engine.interface import Search
from bogglekit.engine.reference import find_words

_limit_lock = threading.Lock()


class ReferenceEngine:
    name = "reference"

    def solve(self, board: Batch, search: Search) -> dict[str, Path]:
        return dict(sorted(_find(next(board.boards()), search).items()))

    def score(self, boards: Batch, search: Search) -> "array[int]":
        found = (_find(board, search) for board in boards.boards())
        return array("q", (sum(search.rules.points_for(len(w)) for w in words) for words in found))


def _find(board: Board, search: Search) -> dict[str, Path]:
    rows, columns = board.shape
    with _room_to_recurse(min(rows * columns, limits.WORD_LETTERS)):
        words = search.lexicon.words
        return find_words(board.map(search.read), words, search.rules, search.deadline)


@contextmanager
def _room_to_recurse(depth: int) -> Iterator[None]:
    """A call from Python to Python takes no C stack, so only the limit is in a long word's way."""
    with _limit_lock:
        sys.setrecursionlimit(sys.getrecursionlimit() + depth)
    try:
        yield
    finally:
        with _limit_lock:
            sys.setrecursionlimit(sys.getrecursionlimit() - depth)
