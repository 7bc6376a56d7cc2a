"""Makes boards that meet some wishes, by hill climbing with random restarts.

The words to include are placed first. The other cells are filled at random, and then changed one or
two at a time, keeping the change that comes nearest to meeting the wishes.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bogglekit import engine
from bogglekit.board import Board
from bogglekit.engine.batch import Batch
from bogglekit.errors import BoggleError, TimeLimitError, WishError
from bogglekit.geometry import Size
from bogglekit.lexicon import LexiconLike
from bogglekit.puzzles.drafts import Draft, DraftGenerator, Wishes
from bogglekit.puzzles.hidden_words import Entries, hidden_words, warn_of_slips
from bogglekit.puzzles.layouts import Group, Spreader, longest_first
from bogglekit.rules import DEFAULT_RULES, Rules, word_count_rules
from bogglekit.safe_boards import TRACING_RULES, check_includable, untraceable_words
from bogglekit.search_settings import SearchSettings
from bogglekit.solution import Solution
from bogglekit.solver import solve_within
from bogglekit.support.limits import check_whole
from bogglekit.support.messages import listed
from bogglekit.support.rng import Rng, seed_or_new
from bogglekit.tray import ANY, DiceLike, Tray
from bogglekit.vocabulary.offensive import family_safe

DEFAULT_SECONDS = 10.0
MAX_BOARDS = 100_000

_BATCH_SIZE = 48  # drafts that are scored together
_MAX_NEW_CELLS = 5_000  # in a batch of new drafts, since large boards differ little by chance
_MAX_STALLED_BATCHES = 12  # batches with no gain, before a restart
_MAX_TILE_CHECKS = 6  # drafts in a batch; finding unused tiles is far slower than counting words
# Each word too few or too many has a penalty of 1.
_OFFENSIVE_WORD_PENALTY = 30
_UNUSED_TILE_PENALTY = 10


@dataclass(frozen=True)
class Made:
    """The boards that `make` made. Iterating over it gives their solutions."""

    solutions: tuple[Solution, ...]  # each with its board
    seed: int
    hidden: tuple[tuple[str, ...], ...] = ()  # each board's included words, as they were typed
    own_clues: Mapping[str, str] = field(default_factory=dict, hash=False)  # given with those

    def __iter__(self) -> Iterator[Solution]:
        return iter(self.solutions)


def make(
    n: int | None = 1,
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    dice: DiceLike = ANY,
    size: Size | None = None,
    min_words: int = 0,
    max_words: int | None = None,
    include: Entries = (),
    unlisted: bool = False,
    spread: bool = False,
    every_tile: bool = False,
    family_safe: bool = True,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_SECONDS,
) -> Made:
    """Return `n` different boards that meet every wish.

    `include` may map each word to its clue. Its words count even if they are short or the list
    lacks them, and `unlisted` says that none is misspelt. `spread` shares them among the boards,
    and `n` may then be None for as many boards as they need. Raise `WishError`, naming a wish that
    failed, if the boards cannot be made within the time limit.

    >>> made = make(include=["winter"], min_words=50, seed=1)
    >>> "winter" in made.solutions[0]
    True
    """
    if n is not None or not spread:
        check_whole("the number of boards", n, 1, MAX_BOARDS)
    search = SearchSettings.of(lexicon, rules, 1, time_limit)
    hidden = hidden_words(include, search)
    if not unlisted:
        warn_of_slips(hidden, search.lexicon)
    words = list(dict.fromkeys(word.letters for word in hidden))
    if spread and not words:
        raise BoggleError("there are no words to spread: --include gives them")
    search = _search_for_puzzles(search, words, family_safe)
    tray, seed = Tray.for_lexicon(search.lexicon, dice or ANY, size), seed_or_new(seed)
    groups = [longest_first(words)] * (n or 1)
    if spread:
        groups = Spreader(tray, search, seed, family_safe=family_safe).groups(words, n)
    wishes = Wishes(min_words, max_words, (), every_tile, family_safe)
    solutions = _solutions(groups, wishes, tray, search, seed)
    typed = (tuple(word.text for word in hidden if word.letters in group) for group in groups)
    return Made(solutions, seed, tuple(typed), {w.text: w.clue for w in hidden if w.clue})


def _search_for_puzzles(
    search: SearchSettings, included: list[str], is_family_safe: bool
) -> SearchSettings:
    """Return a search in which the included words count, and none that a key must not print.

    An included word that is too short for the rules is the only one of its length.
    """
    lexicon, rules = search.lexicon, search.rules
    if is_family_safe:
        check_includable(lexicon, included)
        lexicon = family_safe(lexicon, keep=included)
    shortest = min(map(len, map(lexicon.language.folded, included)), default=rules.min_length)
    if shortest < rules.min_length:
        lexicon = lexicon.minus(word for word in lexicon if len(word) < rules.min_length)
        rules = rules.replace(min_length=shortest)
    if missing := [word for word in included if word not in lexicon]:
        lexicon = lexicon.plus(missing)
    return search._replace(lexicon=lexicon, rules=rules)


def _solutions(
    groups: list[Group], wishes: Wishes, tray: Tray, search: SearchSettings, seed: int
) -> tuple[Solution, ...]:
    """Return a different board for each group of words to include."""
    climbers = {
        group: _HillClimber(tray, search, wishes._replace(include=group))
        for group in dict.fromkeys(groups)
    }
    made: dict[Board, Solution] = {}
    for number, group in enumerate(groups):
        climber = climbers[group]
        try:
            board = next(each for each in climber.boards(Rng(seed, number)) if each not in made)
            made[board] = solve_within(board, search)
        except TimeLimitError:
            so_far = f"{number:,} of {len(groups):,} boards were" if made else "no board was"
            limit = f"the time limit of {search.deadline.seconds:g} s"
            raise WishError(f"{so_far} made within {limit}: {climber.failure_reason()}") from None
    return tuple(made.values())


class _Evaluation(NamedTuple):
    penalty: int  # 0 if every wish is met
    draft: Draft
    words: int
    offensive_count: int
    unused: Sequence[int] | None  # the cells that are in no word; None if not checked


class _HillClimber:
    def __init__(self, tray: Tray, search: SearchSettings, wishes: Wishes) -> None:
        wishes.check(search.lexicon)
        self._tray = tray
        self._search = search
        self._wishes = wishes
        self._drafts = DraftGenerator(tray, search, wishes)
        self._word_count_search = search._replace(rules=word_count_rules(search.rules))
        self._offensive_search = None
        if wishes.family_safe:
            offensive = untraceable_words(search.lexicon, wishes.include)
            self._offensive_search = search._replace(lexicon=offensive, rules=TRACING_RULES)
        self._nearest: _Evaluation | None = None

    def boards(self, rng: Rng) -> Iterator[Board]:
        """Yield boards that meet the wishes, without end, each from a new random start."""
        self._nearest = None
        while True:
            count = min(_BATCH_SIZE, _MAX_NEW_CELLS // self._tray.cells)
            current, stalled = self._best_of(self._drafts.new_drafts(rng, count)), 0
            if self._offensive_search is not None and current.offensive_count:
                cleaned = self._drafts.without(self._offensive_search.lexicon, current.draft, rng)
                current = self._best_of([cleaned])
            while current.penalty > 0 and stalled < _MAX_STALLED_BATCHES and current.draft.free:
                changes = self._drafts.mutations(current.draft, current.unused, rng, _BATCH_SIZE)
                best = self._best_of(changes)
                stalled = 0 if best.penalty < current.penalty else stalled + 1
                current = best if best.penalty <= current.penalty else current
            if current.penalty == 0:
                yield self._drafts.board(current.draft)

    def failure_reason(self) -> str:
        """Return why the last board was not made in time, for a message."""
        if self._nearest is None:
            if self._wishes.include:
                return f"no way was found to {self._drafts.describe_task()}"
            return "that is too short a time"
        _, _, words, offensive_count, unused = self._nearest
        failures = self._wishes.failures(words, offensive_count, len(unused or ()))
        return listed(failures) if failures else "they come too slowly, or too few differ"

    def _best_of(self, drafts: list[Draft]) -> _Evaluation:
        """Return the evaluation of the draft with the lowest penalty."""
        cells = b"".join(draft.cells for draft in drafts)
        batch = Batch(self._drafts.tiles, cells, self._tray.shape)
        score = engine.current().score
        word_counts = score(batch, self._word_count_search)
        offensive_counts: Sequence[int] = [0] * len(drafts)
        if self._offensive_search is not None:
            offensive_counts = score(batch, self._offensive_search)
        # Until a draft is checked, all of its tiles count as unused.
        unchecked_penalty = (
            _UNUSED_TILE_PENALTY * self._tray.cells if self._wishes.every_tile else 0
        )
        ranked = []
        for draft, words, offensive in zip(drafts, word_counts, offensive_counts, strict=True):
            penalty = self._wishes.word_count_gap(words) + _OFFENSIVE_WORD_PENALTY * offensive
            ranked.append(_Evaluation(penalty + unchecked_penalty, draft, words, offensive, None))
        if self._wishes.max_words is None:  # with no maximum, ties go to the most words
            ranked.sort(key=lambda each: (each.penalty, -each.words))
        else:
            ranked.sort(key=lambda each: each.penalty)
        best = ranked[0]
        if self._wishes.every_tile and best.penalty == unchecked_penalty:
            fitting = (
                each for each in ranked[:_MAX_TILE_CHECKS] if each.penalty == unchecked_penalty
            )
            best = min(map(self._check_unused_tiles, fitting), key=lambda each: each.penalty)
        if self._nearest is None or best.penalty < self._nearest.penalty:
            self._nearest = best
        return best

    def _check_unused_tiles(self, evaluation: _Evaluation) -> _Evaluation:
        """Return the evaluation with its unused tiles, and with their penalty alone.

        Only the path that is shown for each word counts, so that the answers show every tile used.
        """
        board = self._drafts.board(evaluation.draft)
        unused = set(range(self._tray.cells))
        columns = self._tray.shape[1]
        for path in engine.current().solve(board, self._search)[1].values():
            unused.difference_update(row * columns + column for row, column in path)
            if not unused:
                break
        return evaluation._replace(
            penalty=_UNUSED_TILE_PENALTY * len(unused), unused=sorted(unused)
        )
