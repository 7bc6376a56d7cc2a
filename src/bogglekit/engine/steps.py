"""The reference search, a step at a time, for students to watch."""

from contextlib import suppress
from itertools import count
from typing import Literal, NamedTuple

from bogglekit.board import Board, Path
from bogglekit.engine.interface import Search
from bogglekit.engine.reference import Event
from bogglekit.engine.reference_engine import watch_search
from bogglekit.geometry import Cell

Remark = Literal["too-short", "found-before"]


class Step(NamedTuple):
    event: Event
    letters: str
    path: Path  # its last cell is the one that the event is about
    word_count: int  # of different words, so far
    remark: Remark | None  # why the letters, which are a word, add nothing to the count


class _StopSearchError(Exception):
    pass


def steps(board: Board, search: Search, numbers: range) -> list[Step]:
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
