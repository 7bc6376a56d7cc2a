"""Runs a program that is built on an assignment's cases, and finds what is wrong with it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bogglekit.grading.assignments import Assignment
from bogglekit.grading.building import Built
from bogglekit.grading.cases import Case, generated_case, lab3_cases, score_cases
from bogglekit.grading.diagnosis import diagnose
from bogglekit.grading.faulty_search import Given
from bogglekit.grading.running import Program, has_right_answer, symptoms
from bogglekit.grading.slips import Cause
from bogglekit.grading.slowness import slow_causes
from bogglekit.grading.trials import SCORE, Trial

MEMORISED = Cause(
    "memorised", "it is right on the cases that anyone can export, and wrong on new ones like them"
)

_MIN_EVIDENCE = 8  # with fewer cases a slip could fit by chance, so ours are run too
_MAX_FAILURES = 4  # that are cut down and explained
# The new cases that show that answers are memorised: a few that are far from right, or many wrong.
_FAR_CASES, _MIN_NEAR_CASES, _MAX_FRESH_CASES = 3, 5, 8
_MIN_FRESH_ANSWER = 10  # words or points, of a case that can show it
_MAX_FRESH_WORDS = 10_000  # in its dictionary


class Findings(NamedTuple):
    trials: tuple[Trial, ...]  # one for each of the assignment's cases
    causes: tuple[Cause, ...]
    failures: tuple[Trial, ...]  # the smallest of each different kind that is not hidden


def examine(
    built: Built,
    assignment: Assignment,
    fresh_seed: int,
    progress: Callable[[Trial], None] = lambda _: None,
) -> Findings:
    """Return the findings. `fresh_seed` makes the new cases that show up a table of answers.

    The hidden cases come last, so that a program cannot keep one and show it in another.
    """

    def run(program: Program, cases: Iterable[Case], hangs: int = 0) -> list[Trial]:
        trials = []
        for trial in program.run_cases(cases, hangs):
            trials.append(trial)
            progress(trial)
        return trials

    program, cases = built.program, assignment.cases
    shown = sorted((each.case for each in cases if not each.hidden), key=lambda case: case.size)
    trials = run(program, shown)
    if other := built.second_try(trials):
        other_trials = run(other, shown)
        if _right_count(other_trials) > _right_count(trials):
            program, trials = other, other_trials
    failures = [_explained(program.shrink(each), built) for each in _different_failures(trials)]
    hangs = sum(trial.outcome == "timed-out" for trial in trials)
    trials += run(program, (each.case for each in cases if each.hidden), hangs)

    names = {each.case.name for each in cases if each.is_generated}
    generated = [trial for trial in trials if trial.case.name in names]
    right = list(filter(has_right_answer, generated))
    causes: tuple[Cause, ...] = (MEMORISED,)
    if _is_memorised(program, generated, fresh_seed):
        # Of these, only the outcomes are kept: a message could quote a hidden case.
        for new in program.run_cases(generated_case(t.case.name, fresh_seed) for t in right):
            if not has_right_answer(new):
                trials.append(Trial(new.case, "wrong", "it fails a new case of this kind"))
    else:
        causes = _causes(program, trials)
    by_name = {trial.case.name: trial for trial in trials}
    for failure in (each for each in failures if each.outcome == "crashed"):
        name = failure.case.name
        by_name[name] = replace(by_name[name], message=failure.message, gist=failure.gist)
    return Findings(tuple(by_name[each.case.name] for each in cases), causes, tuple(failures))


def _right_count(trials: Sequence[Trial]) -> tuple[int, int]:
    return sum(map(has_right_answer, trials)), sum(trial.outcome == "passed" for trial in trials)


def _is_memorised(program: Program, generated: Sequence[Trial], seed: int) -> bool:
    """Return whether the program fails new cases of the kinds that it got right, as a table would.

    One with a slip may get some cases right by luck. So it must be far from right on a few new
    ones, or have got nearly all right and then fail many. An honest one all but never does either.
    """
    fit = [
        trial
        for trial in generated
        if _size(program.task.right(trial.case)) >= _MIN_FRESH_ANSWER
        and trial.case.size[1] <= _MAX_FRESH_WORDS
    ]
    right = [trial.case.name for trial in fit if has_right_answer(trial)]
    is_nearly_always_right = bool(fit) and 4 * len(right) >= 3 * len(fit)
    far_count = 0
    for name in right[:_MAX_FRESH_CASES]:
        new = program.run_case(generated_case(name, seed))
        wanted, given = program.task.right(new.case), new.given
        if isinstance(wanted, tuple):
            error = len(set(wanted).symmetric_difference(given if isinstance(given, tuple) else ()))
        else:
            error = abs(wanted - _size(given or 0))
        far_count += 2 * error > _size(wanted)
        if has_right_answer(new) or not (is_nearly_always_right or 2 * error > _size(wanted)):
            return False
        if far_count == _FAR_CASES:
            return True
    return is_nearly_always_right and (far_count == len(right) or len(right) >= _MIN_NEAR_CASES)


def _size(answer: Given) -> int:
    return answer if isinstance(answer, int) else len(answer)


def _causes(program: Program, trials: list[Trial]) -> tuple[Cause, ...]:
    evidence, task = trials, program.task
    has_slip = any(trial.given not in (None, task.right(trial.case)) for trial in trials)
    if len(trials) < _MIN_EVIDENCE and has_slip:
        small_cases = (score_cases if task.output == SCORE else lab3_cases)(0)[:-1]
        evidence = [*trials, *program.run_cases(small_cases)]
    return *diagnose(evidence, task, program.run_case), *slow_causes(program, trials)


def _explained(trial: Trial, built: Built) -> Trial:
    if trial.outcome == "crashed" and (message := built.explain_crash(trial)):
        return replace(trial, message=message, gist="")
    return trial


def _different_failures(trials: Sequence[Trial]) -> list[Trial]:
    """Return the smallest trials that between them show every symptom."""
    chosen: list[Trial] = []
    seen: set[str] = set()
    for trial in sorted(trials, key=lambda trial: trial.case.size):
        if trial.failed and not symptoms(trial) <= seen:
            chosen.append(trial)
            seen |= symptoms(trial)
    return chosen[:_MAX_FAILURES]
