"""The reference search behind the interface of an engine."""

import sys
import threading
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn

from bogglekit import limits
from bogglekit.batch import Batch
from bogglekit.board import Board, Path
from bogglekit.engine.interface import Annealing, Search
from bogglekit.engine.reference import find_words
from bogglekit.errors import BoggleError

if TYPE_CHECKING:
    from bogglekit.engine.interface import Counts
    from bogglekit.tray import Tray

_limit_lock = threading.Lock()


class ReferenceEngine:
    name = "reference"

    def solve(self, board: Batch, search: Search) -> dict[str, Path]:
        return dict(sorted(_find(next(board.boards()), search).items()))

    def score(self, boards: Batch, search: Search) -> "array[int]":
        return array("q", (_score(_find(board, search), search) for board in boards.boards()))

    def roll(self, tray: "Tray", seed: int, numbers: range) -> Batch:
        return Batch(tray.tiles, b"".join(tray.roll(seed, n) for n in numbers), tray.shape)

    def survey(self, boards: Batch, search: Search) -> "tuple[Counts, Counts, Counts]":
        import numpy as np

        scores, word_counts, boards_with = [], [], Counter[str]()
        for board in boards.boards():
            words = _find(board, search).keys()
            scores.append(_score(words, search))
            word_counts.append(len(words))
            boards_with.update(words)
        by_word = [boards_with[word] for word in search.lexicon]
        return np.array(scores), np.array(word_counts), np.array(by_word, np.int64)

    def anneal(self, annealing: Annealing, search: Search) -> NoReturn:
        raise BoggleError(
            "this search needs the C++ core, and the reference engine is in use: install a C++ "
            "compiler and then bogglekit again, and do not set BOGGLEKIT_ENGINE to reference"
        )


def _score(words: Iterable[str], search: Search) -> int:
    return sum(search.rules.points_for(len(word)) for word in words)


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
