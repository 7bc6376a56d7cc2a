"""Ranks, scores and serializes the boards that a search has found."""

from typing import Any, NamedTuple

from bogglekit import engine
from bogglekit.analysis.objectives import word_count_rules
from bogglekit.board import Board
from bogglekit.engine.batch import Batch
from bogglekit.engine.interface import Search
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules
from bogglekit.tray import Tray

# Each board's value of the objective, and its cells as indexes of the tray's tiles.
FoundBoards = list[tuple[int, bytes]]


class ScoredBoard(NamedTuple):
    board: Board
    score: int
    word_count: int


def keep_best(found: FoundBoards, count: int | None = None, *, lowest: bool = False) -> FoundBoards:
    """Return the `count` best distinct boards in order: the highest first, or else the lowest.

    Ties go by the cells, so the result does not depend on the order of finding.
    """
    sign = 1 if lowest else -1
    return sorted(set(found), key=lambda each: (sign * each[0], each[1]))[:count]


def score_found(
    found: FoundBoards, tray: Tray, lexicon: Lexicon, rules: Rules
) -> tuple[ScoredBoard, ...]:
    """Return the boards with their scores and word counts.

    The solver scores them again here, whichever machine or earlier run found them.
    """
    batch = Batch(tray.tiles, b"".join(cells for _, cells in found), tray.shape)
    scores, word_counts = (
        engine.current().score(batch, Search.of(lexicon, each, 1, None))
        for each in (rules, word_count_rules(rules))
    )
    return tuple(map(ScoredBoard, batch.boards(), scores, word_counts))


def found_to_json(found: FoundBoards, tray: Tray) -> Any:
    return [[value, [tray.tiles[code] for code in cells]] for value, cells in found]


def found_from_json(saved: Any, tray: Tray) -> FoundBoards:
    return [(value, bytes(map(tray.tiles.index, tiles))) for value, tiles in saved]
