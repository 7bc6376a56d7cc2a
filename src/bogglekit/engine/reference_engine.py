"""The reference search as an engine, and a step at a time for students to watch."""

import sys
from array import array
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING, Literal

from bogglekit.board import Board, BoardLike, Path, as_board
from bogglekit.engine.batch import Batch
from bogglekit.engine.reference import Event, Reporter, find_words
from bogglekit.engine.scoring import Scoring
from bogglekit.geometry import Cell
from bogglekit.search_settings import SearchSettings
from bogglekit.support import limits
from bogglekit.support.locks import ForkSafeLock

if TYPE_CHECKING:
    from bogglekit.engine.interface import Counts
    from bogglekit.tray import Tray


_limit_lock = ForkSafeLock()

Remark = Literal["too-short", "found-before"]


class ReferenceEngine:
    name = "reference"

    def solve(self, board: BoardLike, search: SearchSettings) -> tuple[Board, dict[str, Path]]:
        board = as_board(board, search.rules)
        return board, dict(sorted(_find(board, search).items()))

    def score(self, boards: Batch, search: SearchSettings) -> "array[int]":
        scores = array("q")
        for board in boards.boards():
            scoring = Scoring(board, search.rules, search.lexicon.language)
            scores.append(scoring.total(_find(board, search)))
        return scores

    def solver(
        self, lexicon: object, rules: object, deadline: object, *, whole: bool = False
    ) -> None:
        return None

    def roll(self, tray: "Tray", seed: int, numbers: range) -> Batch:
        return Batch(tray.tiles, b"".join(tray.roll(seed, n) for n in numbers), tray.shape)

    def survey(self, boards: Batch, search: SearchSettings) -> "tuple[Counts, Counts, Counts]":
        import numpy as np

        scores, word_counts, boards_with = [], [], Counter[str]()
        for board in boards.boards():
            paths = _find(board, search)
            scores.append(Scoring(board, search.rules, search.lexicon.language).total(paths))
            word_counts.append(len(paths))
            boards_with.update(paths.keys())
        by_word = [boards_with[word] for word in search.lexicon]
        return np.array(scores), np.array(word_counts), np.array(by_word, np.int64)


def _find(board: Board, search: SearchSettings) -> dict[str, Path]:
    """Return each word with the first of its best paths."""
    scoring = Scoring(board, search.rules, search.lexicon.language)
    best: dict[str, Path] = {}

    def report(event: Event, word: str, path: list[Cell]) -> None:
        if event == "word":
            known = best.setdefault(word, found := tuple(path))
            if board.bonuses and scoring.points(word, found) > scoring.points(word, known):
                best[word] = found

    watch_search(board, search, report)
    return best


def watch_search(board: Board, search: SearchSettings, report: Reporter) -> None:
    def check_time_and_report(event: Event, letters: str, path: list[Cell]) -> None:
        search.deadline.check()
        report(event, letters, path)

    rows, columns = board.shape
    with _room_to_recurse(min(rows * columns, limits.WORD_LETTERS)):
        find_words(
            board.map(search.read), search.lexicon.words, search.rules, check_time_and_report
        )


@contextmanager
def _room_to_recurse(depth: int) -> Iterator[None]:
    """Raise the recursion limit. That is safe, as a call within Python takes no C stack."""
    with _limit_lock.here():
        sys.setrecursionlimit(sys.getrecursionlimit() + depth)
    try:
        yield
    finally:
        with _limit_lock.here():
            sys.setrecursionlimit(sys.getrecursionlimit() - depth)


@dataclass(frozen=True)
class Step:
    event: Event
    letters: str
    path: Path  # its last cell is the one that the event is about
    word_count: int  # of different words, so far
    remark: Remark | None  # why the letters, which are a word, add nothing to the count


class _StopSearchError(Exception):
    pass


def steps(board: Board, search: SearchSettings, numbers: range) -> list[Step]:
    """Return the steps with these numbers, or fewer if the search ends first."""
    kept: list[Step] = []
    words: set[str] = set()
    counter = count()

    def report(event: Event, letters: str, path: list[Cell]) -> None:
        if (number := next(counter)) >= numbers.stop:
            raise _StopSearchError
        remark: Remark | None = None
        if event == "word":
            remark = "found-before" if letters in words else None
            words.add(letters)
        elif event == "mark" and len(letters) < search.rules.min_length:
            remark = "too-short" if letters in search.lexicon.words else None
        if number >= numbers.start:
            kept.append(Step(event, letters, tuple(path), len(words), remark))

    with suppress(_StopSearchError):
        watch_search(board, search, report)
    return kept
