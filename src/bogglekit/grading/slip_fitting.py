"""Finds the slips with which a search gives exactly the answers that a student gave.

`diagnosis.py` uses it for a program's runs, and `answer_causes` for a single list of words.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain, combinations
from typing import NamedTuple

from bogglekit.grading.faulty_search import Given, Habits, Problem, Simulator
from bogglekit.grading.slips import Cause, Slip, answer_slips
from bogglekit.rulings import Referee

Fit = tuple[Slip, ...]

_ANSWER_STEPS = 12_000_000  # a few seconds
_MAX_CELLS = 2500
_MAX_LIST_LENGTH = 20_000_000  # characters
_MIN_PATTERN_WORDS = 3  # fewer words than this would fit many slips by chance
_SAMPLE_WORDS = 10  # each of the missing, the extra and the right ones
# These have few forms, so that even one wrong word is a sign of them.
_PLAIN_KINDS = (
    *("no-diagonals", "diagonals", "reused-tiles", "min-length", "short-words", "long-tiles"),
)


class Evidence(NamedTuple):
    """What a student gave for a problem."""

    problem: Problem
    given: Given
    is_wrong: bool
    is_slow: bool = False  # to search


def habits_of(slips: Fit) -> Habits:
    return Habits(**{slip.habit: slip.value for slip in slips})


def pairs_of(slips: Sequence[Slip]) -> Iterable[Fit]:
    return (pair for pair in combinations(slips, 2) if pair[0].habit != pair[1].habit)


def fitting(
    candidates: Iterable[Fit],
    evidence: Sequence[Evidence],
    simulator: Simulator,
    is_worth_trying: Callable[[Fit], bool] = lambda _: True,
) -> list[Fit]:
    """Return the first candidate that fits for each set of kinds, while the simulator has steps."""
    fits: dict[frozenset[str], Fit] = {}
    evidence = list(evidence)
    for slips in candidates:
        if simulator.steps_left <= 0:
            break
        kinds = frozenset(slip.cause.kind for slip in slips)
        if kinds not in fits and is_worth_trying(slips) and _fits(slips, evidence, simulator):
            fits[kinds] = slips
    return list(fits.values())


def shared_causes(fits: Sequence[Fit]) -> tuple[Cause, ...]:
    """Return the causes of the first fit that are of a kind which every fit has."""
    kinds = [{slip.cause.kind for slip in fit} for fit in fits]
    first = fits[0] if fits else ()
    return tuple(slip.cause for slip in first if all(slip.cause.kind in each for each in kinds))


def _fits(slips: Fit, evidence: list[Evidence], simulator: Simulator) -> bool:
    """A search that would take too long counts neither way, but some wrong answer must be met."""
    habits, explains = habits_of(slips), False
    for at, (problem, given, is_wrong, is_slow) in enumerate(evidence):
        if (answer := simulator.answer(problem, habits)) is None:
            continue
        if isinstance(given, tuple) and not habits.counts:
            simulator.steps_left -= len(given)
            given = tuple(dict.fromkeys(given))
        if answer != given:
            if not is_slow:  # it is likely to rule out the next one too
                evidence.insert(0, evidence.pop(at))
            return False
        explains |= is_wrong
    return explains


def answer_causes(given: Collection[str], referee: Referee) -> tuple[Cause, ...]:
    """Return the one or two slips that give exactly these folded words, or else none."""
    board, (lexicon, rules, *_) = referee.board, referee.search
    right = referee.solution.words
    wrong = set(given).symmetric_difference(right)
    is_small = board.shape[0] * board.shape[1] <= _MAX_CELLS
    if not wrong or board.has_wildcards or not is_small or len(lexicon.lines) > _MAX_LIST_LENGTH:
        return ()
    simulator = Simulator(rules, _ANSWER_STEPS, referee.language)
    problem = Problem((board.rows,), lexicon.lines)
    evidence = [Evidence(problem, tuple(sorted(given)), True)]
    sample = _Sample(problem, set(given), referee, simulator)
    slips = answer_slips(rules)
    if len(given) < _MIN_PATTERN_WORDS:
        slips = [slip for slip in slips if slip.cause.kind in (*_PLAIN_KINDS, "capitals")]
    if not given:
        slips = [slip for slip in slips if slip.cause.kind == "capitals"]
    elif len(wrong) < _MIN_PATTERN_WORDS:
        slips = [slip for slip in slips if slip.cause.kind in _PLAIN_KINDS]

    def is_worth_trying(fit: Fit) -> bool:
        return not referee.search.deadline.passed() and sample.agrees_with(fit)

    usual = [slip for slip in slips if not slip.is_rare]
    fits = fitting(zip(usual), evidence, simulator, is_worth_trying)
    if not fits and min(len(given), len(wrong)) >= _MIN_PATTERN_WORDS:
        pairs = pairs_of([slip for slip in usual if sample.is_partly_explained_by(slip)])
        rare = (slip for slip in slips if slip.is_rare)
        fits = fitting(pairs, evidence, simulator, is_worth_trying)
        fits = fits or fitting(zip(rare), evidence, simulator, is_worth_trying)
    # Last, since it is the slowest: the search must be right for this board when it has no slip.
    return shared_causes(fits) if fits and simulator.answer(problem, Habits()) == right else ()


class _Sample:
    """A few of an answer's words, on which most slips can be ruled out with a short search."""

    def __init__(
        self, problem: Problem, given: set[str], referee: Referee, simulator: Simulator
    ) -> None:
        right, listed = set(referee.solution.words), referee.search.lexicon.words
        groups = map(sorted, (right - given, given - right, right & given))
        self._words = {
            word for group in groups for word in group[:: 1 + len(group) // _SAMPLE_WORDS]
        }
        self._given, self._right = self._words & given, self._words & right
        # Whether a slip finds a word may also depend on the words that it starts, or that start it.
        longer = [listed.ceiling(word) or "" for word in self._words]
        shorter = (word[:end] for word in longer for end in range(len(word)))
        words = chain(longer, filter(listed.__contains__, shorter))
        self._problem, self._simulator = problem._replace(dictionary="\n".join(words)), simulator

    def agrees_with(self, fit: Fit) -> bool:
        return self._found(fit) in (None, self._given)

    def is_partly_explained_by(self, slip: Slip) -> bool:
        found = self._found((slip,))
        return found is not None and bool((found ^ self._right) & (self._given ^ self._right))

    def _found(self, fit: Fit) -> set[str] | None:
        """Return the sample's words that a search finds, or None if the whole list would matter."""
        habits = habits_of(fit)
        if habits.kept_marks or habits.shared_string or habits.first_tile == "is cut off":
            return None
        calls = self._simulator.words(self._problem, habits)
        return None if calls is None else self._words.intersection(calls[0])
