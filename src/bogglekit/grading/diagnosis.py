"""Names the causes of a program's failures, from its runs on many cases."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, product

from bogglekit.grading.answers import MISSING_BOARD, UNWANTED_BOARD
from bogglekit.grading.cases import Case, ScoreCase
from bogglekit.grading.faulty_search import Problem, Simulator
from bogglekit.grading.slip_fitting import (
    Evidence,
    Fit,
    fitting,
    habits_of,
    pairs_of,
    shared_causes,
)
from bogglekit.grading.slips import (
    CHANGES_LEXICON,
    Cause,
    counting_slips,
    program_slips,
    unprepared_list_slips,
)
from bogglekit.grading.trials import SCORE, WORDS, Task, Trial, WrongScore

_STEPS = 20_000_000  # for one student, which is a few seconds
_MISSED_WORD_STEPS = 3_000_000
_LARGE_LIST = 100_000  # characters; a case with a longer dictionary is slow to search
_LAST_FEW = 4  # words, which a blank entry at the end of a list may hide
_PROBE = "two letters"
_LONGEST_PROBE_WORD = 5

_NO_BOARD = Cause(
    "no-board",
    "the board is missing from the output, which should have its rows, a blank line and then the "
    "words: if the course wants only the words, use --assignment lab3-words-only",
)
_PRINTS_BOARD = Cause(
    "prints-board",
    "the output has the board, and this assignment wants only the words: "
    "if the course wants the board too, use --assignment lab3",
)
_WRITES_NOTHING = Cause(
    "gives-nothing",
    "it never writes anything to the output file, like the untouched starter: "
    "is this the right file, and does it write to the path in its third argument?",
)
_FINDS_NOTHING = Cause(
    "gives-nothing",
    "it never lists a word, like the untouched starter: is the search written, and is it called?",
)


def diagnose(
    trials: Sequence[Trial], task: Task, run_case: Callable[[Case], Trial] | None = None
) -> tuple[Cause, ...]:
    """Return the one or two slips that give what the program gave on every case that it answered.

    If different slips fit equally well, only those that they share are named. A program that gives
    nothing, or that answers the other form of `lab3`, is told so. One that finds hardly any words
    is run on two more cases with `run_case`, since that is all that many slips have in common.
    """
    is_sparse = _finds_hardly_anything(trials)
    probes = list(map(run_case, _probes(task))) if run_case and is_sparse else []
    nothing = _gives_nothing(trials, task)
    if nothing and not any(probe.given for probe in probes):
        return (nothing,)
    slips = _slips([*trials, *probes], task, is_sparse)
    return *_other_form(trials, task), *(slips or ([nothing] if nothing else []))


def likely_missed_word(trial: WrongScore, named: Sequence[Cause] = ()) -> str | None:
    """Return a word that a score which is too low probably leaves out, or None if none fits.

    It is one that a search with the named slips loses, or else one whose points fit the gap.
    """
    solution = trial.solution
    gap, words = solution.score - trial.scores[trial.call], solution.words
    if gap <= 0:
        return None
    simulator = Simulator(solution.rules, _MISSED_WORD_STEPS)
    evidence = _evidence_of(trial, True)
    slips = [*program_slips(solution.rules, is_scored=True), CHANGES_LEXICON]
    ways = [[slip for slip in slips if slip.cause == cause] for cause in named]
    fits = fitting(product(*filter(None, ways)), [evidence], simulator)
    if fits and (calls := simulator.words(evidence.problem, habits_of(fits[0]))):
        return min(
            set(words).difference(calls[trial.call]), key=lambda w: (len(w), w), default=None
        )
    return max((w for w in words if 0 < solution.points(w) <= gap), key=len, default=None)


def _finds_hardly_anything(trials: Sequence[Trial]) -> bool:
    """Return whether most answers are empty, among those that should not be."""
    answers = [t.given for t in trials if t.given or (t.failed and t.given is not None)]
    return 2 * sum(map(bool, answers)) < len(answers)


def _probes(task: Task) -> Iterator[Case]:
    """Yield cases in which every short path spells a word, so that even a poor search finds some.

    One string that keeps its letters then spells a few words and no more, unlike a starter.
    """
    least = min(task.rules.min_length, _LONGEST_PROBE_WORD)
    lengths = range(least, _LONGEST_PROBE_WORD + 1)
    words = sorted("".join(word) for length in lengths for word in product("ab", repeat=length))
    for letters in "abba/baab/aabb/abab", "baaa/bbab/abba/aabb":
        rows = list(map(list, letters.split("/")))
        yield task.case(_PROBE, rows, words)


def _gives_nothing(trials: Sequence[Trial], task: Task) -> Cause | None:
    """Return the cause for a program that mostly runs to its end, and never has an answer."""
    ended = [trial for trial in trials if trial.outcome in ("passed", "wrong", "no-output")]
    failed = [trial for trial in ended if trial.failed]
    if not failed or 2 * len(ended) <= sum(trial.outcome != "skipped" for trial in trials):
        return None
    if task.output == SCORE:
        returned = set(chain.from_iterable(map(_returned, ended)))
        is_constant = len(returned) == 1 and (returned <= {"0", "None"} or len(failed) > 2)
        return _always_returns(returned.pop()) if is_constant else None
    if any(trial.given for trial in ended):
        return None
    wrote_nothing = all(t.outcome == "no-output" or not (t.output or b"").strip() for t in failed)
    if wrote_nothing:
        return _WRITES_NOTHING
    return _FINDS_NOTHING if any(task.right(trial.case) for trial in failed) else None


def _always_returns(value: str) -> Cause:
    question = "is this the right file, and does scoreBoard return the total that it finds?"
    message = f"it returns {value} for every board, like the untouched starter: {question}"
    return Cause("gives-nothing", message)


def _returned(trial: Trial) -> set[str]:
    if isinstance(trial, WrongScore):
        return set(map(str, trial.scores))
    if trial.given is not None:
        return {str(trial.given)}
    # A function that ends early, or returns something else, is unlike any other.
    return {"None"} if set((trial.output or b"").split()) == {b"None"} else {"", "?"}


def _other_form(trials: Sequence[Trial], task: Task) -> tuple[Cause, ...]:
    """Return the cause for outputs that all lack the board, or that all have it unasked."""
    graded = [(trial.case, trial.grade) for trial in trials if trial.grade is not None]
    # A board of one tile looks like a word.
    grades = [grade for case, grade in graded if len(case.rows) > 1] or [g for _, g in graded]
    if task.output == WORDS:
        has_boards = grades and all(UNWANTED_BOARD in grade.faults for grade in grades)
        return (_PRINTS_BOARD,) if has_boards else ()
    has_words = any(len(grade.missing) < len(grade.solution.words) for grade in grades)
    has_none = has_words and all(MISSING_BOARD in grade.faults for grade in grades)
    return (_NO_BOARD,) if has_none else ()


def _slips(trials: Sequence[Trial], task: Task, is_sparse: bool) -> tuple[Cause, ...]:
    evidence = [
        _evidence_of(trial, trial.given != task.right(trial.case))
        for trial in trials
        if trial.given is not None
    ]
    of_many_calls = [t for t in trials if isinstance(t, WrongScore) and len(t.scores) > 1]
    evidence += map(_first_call, of_many_calls)
    changed = [trial for trial in of_many_calls if trial.is_wrong_after_a_change]
    simulator = Simulator(task.rules, _STEPS)
    if not changed:
        return shared_causes(_best_fits(evidence, task, simulator, is_sparse))
    # Only a run's first call is sure to have had the whole lexicon.
    evidence = [each for each in evidence if len(each.problem.boards) == 1]
    fits = _best_fits(evidence, task, simulator, is_sparse)
    later = [_evidence_of(trial, True) for trial in changed]
    if fitting(fits, later, Simulator(task.rules, _STEPS)):
        return shared_causes(fits)  # the change did no harm
    is_blamed = fits or any(trial.call > 0 or _scores_a_board_two_ways(trial) for trial in changed)
    return *shared_causes(fits), *([CHANGES_LEXICON.cause] if is_blamed else [])


def _best_fits(
    evidence: Iterable[Evidence], task: Task, simulator: Simulator, is_sparse: bool
) -> list[Fit]:
    """Return the fits of the simplest sort that has any."""
    # A large case that was passed adds little. A wrong answer with something in it rules out most.
    evidence = sorted(
        (each for each in evidence if each.is_wrong or not _is_large(each)),
        key=lambda each: (
            _is_large(each),
            each.is_slow,
            not each.is_wrong,
            not each.given,
            _size(each),
        ),
    )
    if not any(each.is_wrong for each in evidence) or not any(each.given for each in evidence):
        return []  # too many slips would find nothing at all
    is_scored = task.output == SCORE
    slips = program_slips(task.rules, is_scored=is_scored)
    usual, rare = ([slip for slip in slips if slip.is_rare == side] for side in (False, True))
    of_lists = [_if_plausible(each, evidence, simulator) for each in unprepared_list_slips()]
    sorts: list[Iterable[Fit]] = [[()], zip(usual), zip(rare), *of_lists, pairs_of(usual)]
    fits = []
    if is_sparse:
        # Many slips find little, so all are compared. The rare ones are quick even on the probes.
        probes_first = sorted(evidence, key=lambda each: _is_large(each) or not each.is_slow)
        fits = fitting(zip(usual), evidence, simulator)
        settled = {"long-tiles", *(slip.cause.kind for fit in fits for slip in fit)}
        others = (slip for slip in rare if slip.cause.kind not in settled)
        fits += fitting(zip(others), probes_first, simulator)
        del sorts[:3]
    elif any(each.given and not each.is_wrong and _size(each)[0] > 4 for each in evidence):
        # It gets a real board right, so the fault is likelier in its list than in its search.
        sorts = [[()], zip(usual), *of_lists, zip(rare), pairs_of(usual)]
    fits = fits or next(filter(None, (fitting(sort, evidence, simulator) for sort in sorts)), [])
    if fits and len(fits[0]) == 3:  # it may have been tried before the pair that would do
        fits = fitting(pairs_of(fits[0]), evidence, Simulator(task.rules, _STEPS // 4)) or fits
    if any(map(_has_repeats, evidence)):
        counting = [(*fit, slip) for fit in fits for slip in counting_slips(is_scored=False)]
        fits = fitting(counting, evidence, Simulator(task.rules, _STEPS // 4)) or fits
    return fits


def _if_plausible(
    styles: Sequence[Fit], evidence: Sequence[Evidence], simulator: Simulator
) -> Iterator[Fit]:
    """Yield these styles of binary search, unless the answers rule out all of them at once.

    Any of them only loses words, and from a list that is in order at most the last few.
    """
    habits = habits_of(styles[0])._replace(binary_search=None)
    for problem, given, _, is_slow in evidence:
        if not isinstance(given, tuple):
            return
        if not is_slow and isinstance(answer := simulator.answer(problem, habits), tuple):
            words = problem.dictionary.split()
            is_in_order = problem.dictionary.islower() and words == sorted(words)
            lost = set(answer).difference(given, words[-_LAST_FEW:])
            if not set(given) <= set(answer) or (is_in_order and lost):
                return
    yield from styles


def _evidence_of(trial: Trial, is_wrong: bool) -> Evidence:
    given = sum(trial.scores) if isinstance(trial, WrongScore) else trial.given
    assert given is not None
    is_slow = trial.case.name == _PROBE or len(trial.case.dictionary) > _LARGE_LIST
    return Evidence(problem_of(trial.case), given, is_wrong, is_slow)


def problem_of(case: Case) -> Problem:
    calls = case.calls if isinstance(case, ScoreCase) else [case]
    boards = tuple(tuple(map(tuple, call.rows)) for call in calls)
    return Problem(boards, case.dictionary, isinstance(case, ScoreCase))


def _first_call(trial: WrongScore) -> Evidence:
    problem = problem_of(trial.case)
    first = problem._replace(boards=problem.boards[:1])
    return Evidence(first, trial.scores[0], trial.call == 0, len(first.dictionary) > _LARGE_LIST)


def _scores_a_board_two_ways(trial: WrongScore) -> bool:
    boards = problem_of(trial.case).boards
    return len(set(zip(boards, trial.scores, strict=True))) > len(set(boards))


def _is_large(evidence: Evidence) -> bool:
    return len(evidence.problem.dictionary) > _LARGE_LIST


def _size(evidence: Evidence) -> tuple[int, int]:
    """Return the numbers of tiles that are not holes, and of characters in the dictionary."""
    rows = chain.from_iterable(evidence.problem.boards)
    return sum(map(str.isalpha, chain.from_iterable(rows))), len(evidence.problem.dictionary)


def _has_repeats(evidence: Evidence) -> bool:
    return isinstance(evidence.given, tuple) and len(set(evidence.given)) < len(evidence.given)
