"""Boards to order.

The words to include are laid first. The other cells are filled at random, and then changed one or
two at a time, keeping the change that leaves the least to be wished for.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bogglekit import engine
from bogglekit.analysis.objectives import word_count_rules
from bogglekit.engine.batch import Batch
from bogglekit.engine.interface import Search
from bogglekit.engine.tray import ANY, DiceLike, Tray
from bogglekit.errors import TimeLimitError, WishError
from bogglekit.lexicon import LexiconLike
from bogglekit.puzzles.drafts import Draft, Drafts
from bogglekit.puzzles.offensive import ANY_WAY, offensive_words
from bogglekit.puzzles.wishes import Wishes
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.solution import Solution
from bogglekit.solver import solve_within
from bogglekit.support.messages import listed
from bogglekit.support.rng import Rng, seed_or_new
from bogglekit.support.shapes import Size
from bogglekit.support.validation import check_whole

DEFAULT_SECONDS = 10.0
MOST_BOARDS = 100_000

_HANDFUL = 48  # of changes, tried together
_PATIENCE = 12  # handfuls that bring no gain, before starting afresh
_LOOKED_AT = 6  # of a handful, for unused tiles, which takes far longer than counting words
_OFFENCE = 30  # an offensive word is as bad as being so many words out
_UNUSED = 10


@dataclass(frozen=True)
class Made:
    solutions: tuple[Solution, ...]  # each with its board
    seed: int

    def __iter__(self) -> Iterator[Solution]:
        return iter(self.solutions)


def make(
    n: int = 1,
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    dice: DiceLike = ANY,
    size: Size | None = None,
    min_words: int = 0,
    max_words: int | None = None,
    include: str | Iterable[str] = (),
    every_tile: bool = False,
    family_safe: bool = False,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_SECONDS,
) -> Made:
    """n different boards that meet every wish, or else a `WishError` that names one that failed.

    >>> made = make(include=["winter"], min_words=50, seed=1)
    >>> "winter" in made.solutions[0]
    True
    """
    check_whole("the number of boards", n, 1, MOST_BOARDS)
    search = Search.of(lexicon, rules, 1, time_limit)
    tray = Tray.for_lexicon(search.lexicon, dice or ANY, size)
    wishes = Wishes.of(search, min_words, max_words, include, every_tile, family_safe)
    maker, seed = _Maker(tray, search, wishes), seed_or_new(seed)
    made: dict[bytes, Solution] = {}
    try:
        for number in range(n):
            cells = next(c for c in maker.boards(Rng(seed, number)) if c not in made)
            made[cells] = solve_within(tray.board(cells), search)
    except TimeLimitError:
        so_far = f"{len(made):,} of {n:,} boards were made" if made else "no board was made"
        raise WishError(
            f"{so_far} within the time limit of {search.deadline.seconds:g} s: {maker.obstacle()}"
        ) from None
    return Made(tuple(made.values()), seed)


class _Appraisal(NamedTuple):
    distance: int  # from all the wishes; 0 if they are met
    draft: Draft
    words: int
    offences: int
    unused: Sequence[int] | None  # cells; None if that has not been looked at


class _Maker:
    def __init__(self, tray: Tray, search: Search, wishes: Wishes) -> None:
        self._tray = tray
        self._search = search
        self._wishes = wishes
        self._drafts = Drafts(tray, search, wishes.include)
        self._counting = search._replace(rules=word_count_rules(search.rules))
        self._offending = None
        if wishes.family_safe:
            offensive = offensive_words(wishes.include, search.lexicon.language)
            self._offending = search._replace(lexicon=offensive, rules=ANY_WAY)
        self._nearest: _Appraisal | None = None

    def boards(self, rng: Rng) -> Iterator[bytes]:
        """Endless boards that meet the wishes, each from a fresh start."""
        self._nearest = None
        while True:
            now, idle = self._best(self._drafts.fresh(rng, _HANDFUL)), 0
            while now.distance > 0 and idle < _PATIENCE and now.draft.free:
                changes = self._drafts.changed(now.draft, now.unused, rng, _HANDFUL)
                best = self._best(changes)
                idle = 0 if best.distance < now.distance else idle + 1
                now = best if best.distance <= now.distance else now
            if now.distance == 0:
                yield now.draft.cells

    def obstacle(self) -> str:
        if self._nearest is None:
            laying = self._wishes.include and f"no way was found to {self._drafts.task()}"
            return laying or "that is too short a time"
        _, _, words, offences, unused = self._nearest
        failed = self._wishes.failed(words, offences, len(unused or ()))
        return listed(failed) if failed else "they come too slowly, or too few differ"

    def _best(self, drafts: list[Draft]) -> _Appraisal:
        batch = Batch(self._tray.tiles, b"".join(draft.cells for draft in drafts), self._tray.shape)
        score = engine.current().score
        word_counts = score(batch, self._counting)
        offences = score(batch, self._offending) if self._offending else [0] * len(drafts)
        unknown = _UNUSED * self._tray.cells * self._wishes.every_tile
        ranked = sorted(
            (
                _Appraisal(
                    self._wishes.words_out(words) + _OFFENCE * bad + unknown,
                    draft,
                    words,
                    bad,
                    None,
                )
                for draft, words, bad in zip(drafts, word_counts, offences, strict=True)
            ),
            key=lambda each: (each.distance, -each.words * (self._wishes.max_words is None)),
        )
        best = ranked[0]
        if self._wishes.every_tile and best.distance == unknown:
            fitting = (each for each in ranked[:_LOOKED_AT] if each.distance == unknown)
            best = min(map(self._with_unused, fitting), key=lambda each: each.distance)
        if self._nearest is None or best.distance < self._nearest.distance:
            self._nearest = best
        return best

    def _with_unused(self, appraisal: _Appraisal) -> _Appraisal:
        """Only the path that is shown for each word counts, so the answers show every tile used."""
        board = self._tray.board(appraisal.draft.cells)
        unused = set(range(self._tray.cells))
        columns = self._tray.shape[1]
        for path in engine.current().solve(board, self._search).values():
            unused.difference_update(row * columns + column for row, column in path)
            if not unused:
                break
        return appraisal._replace(distance=_UNUSED * len(unused), unused=sorted(unused))
