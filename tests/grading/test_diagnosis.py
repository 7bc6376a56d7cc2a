"""Programs with known slips, in several styles, get exactly those slips named."""

import os
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from bogglekit import Assignment, grade_submission
from bogglekit.grading import slowness
from bogglekit.grading.diagnosis import problem_of
from bogglekit.grading.faulty_search import Habits, Simulator
from bogglekit.grading.recipes import STANFORD
from bogglekit.grading.slips import program_slips


@pytest.fixture(scope="module")
def lab3_assignment():
    return Assignment.load("lab3")


@pytest.fixture(scope="module")
def score_assignment():
    return Assignment.load("score-board")


@pytest.fixture(scope="module")
def built(cpp17, students, tmp_path_factory):
    """Each C++ program is compiled once, and reads its slips from the submission."""
    folder = tmp_path_factory.mktemp("built")
    student = f'-DSTUDENT_FILE="{(students / "boggle.cpp").as_posix()}"'
    sources = {
        "lab3": [students / "lab3.cpp"],
        "score": [student, STANFORD.parent / "drivers/driver.cpp"],
    }

    def built(name):
        if not (program := folder / f"{name}.exe").exists():
            command = cpp17, "-std=c++17", "-O1", f"-I{STANFORD}", *sources[name]
            subprocess.run([*command, "-o", program], check=True)
        if os.name == "nt":
            return f'copy "{program}" program.exe'
        return f"cp '{program}' program"

    return built


def kinds(student):
    return sorted(cause.kind for cause in student.causes)


def within(seconds, assignment):
    return replace(assignment, limits=assignment.limits._replace(cpu_seconds=seconds))


def without_the_largest(assignment):
    return replace(assignment, cases=assignment.cases[:-1])


@pytest.mark.slow
@pytest.mark.parametrize(
    "slips",
    [
        *("never-unmarked", "dictionary-capitals", "unsorted-dictionary", "last-word", "capitals"),
        *("counted-twice", "reused-tiles", "stops-at-word", "wraps-round", "no-diagonals"),
        *("prefixes", "min-length", "short-words", "edges"),
        "capitals dictionary-capitals",
        "last-word no-diagonals",
        "min-length reused-tiles",
        "counted-twice stops-at-word",
        "short-words unsorted-dictionary",
    ],
)
def test_the_slips_of_a_lab3_program_are_named(write, built, lab3_assignment, slips):
    assignment = without_the_largest(lab3_assignment)
    student = grade_submission(write("slips.txt", slips), assignment, build=built("lab3"))
    assert (kinds(student), student.passed) == (slips.split(), False)


@pytest.mark.slow
@pytest.mark.parametrize(
    "slips",
    [
        *("counted-twice", "wrong-points", "never-unmarked", "reused-tiles", "stops-at-word"),
        *("no-diagonals", "min-length", "remembers-words"),
        "counted-twice wrong-points",
        "min-length no-diagonals",
    ],
)
def test_the_slips_of_a_score_are_named_from_the_number(write, built, score_assignment, slips):
    student = grade_submission(write("slips.txt", slips), score_assignment, build=built("score"))
    assert (kinds(student), student.passed) == (slips.split(), False)


@pytest.mark.slow
@pytest.mark.parametrize(
    "slips",
    [
        "",
        "edges",
        "wraps-round",
        "max-length",
        "direction",
        "remembers-words",
        "edges wrong-points",
    ],
)
def test_the_slips_of_a_function_in_python_are_named(write, students, score_assignment, slips):
    shutil.copy(students / "boggle.py", Path(write("ann/slips.txt", slips)).parent)
    student = grade_submission("ann", score_assignment)
    assert (kinds(student), student.passed) == (slips.split(), not slips)


def test_a_slip_is_checked_on_the_largest_case_too(write, built, lab3_assignment):
    student = grade_submission(
        write("slips.txt", "min-length"), lab3_assignment, build=built("lab3")
    )
    assert (kinds(student), student.trials[-1].outcome) == (["min-length"], "wrong")


@pytest.mark.parametrize("slips", ["unheard-of", "no-diagonals unheard-of"])
def test_where_no_slip_fits_none_is_named(write, built, lab3_assignment, slips):
    assignment = without_the_largest(lab3_assignment)
    student = grade_submission(write("slips.txt", slips), assignment, build=built("lab3"))
    assert (student.causes, student.passed, bool(student.failures)) == ((), False, True)


@pytest.mark.slow
@pytest.mark.parametrize("slip", ["no-pruning", "linear-search"])
@pytest.mark.parametrize("name", ["lab3", "score"])
def test_a_slow_program_is_told_why(write, built, lab3_assignment, score_assignment, name, slip):
    whole = lab3_assignment if name == "lab3" else score_assignment
    assignment = within(0.3, replace(whole, cases=whole.cases[-1:]))
    assert kinds(grade_submission(write("slips.txt", slip), assignment, build=built(name))) == [
        slip
    ]


@pytest.mark.slow
@pytest.mark.parametrize("condition", ["True", "len(open(sys.argv[2]).read()) > 1000"])
def test_a_program_that_hangs_is_not_called_slow(write, lab3_assignment, condition):
    assignment = within(0.3, replace(lab3_assignment, cases=lab3_assignment.cases[-1:]))
    student = grade_submission(write("ann.py", f"import sys\nwhile {condition}: pass"), assignment)
    assert (student.causes, student.trials[0].outcome) == ((), "timed-out")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["lab3", "score"])
def test_the_cases_tell_every_kind_of_slip_from_the_others(lab3_assignment, score_assignment, name):
    assignment = without_the_largest(lab3_assignment) if name == "lab3" else score_assignment
    task, cases = assignment.task, [each.case for each in assignment.cases]
    kinds_by_answers = {tuple(map(task.right, cases)): "right"}
    simulator, problems = Simulator(task.rules, 0), list(map(problem_of, cases))
    slips = program_slips(task.rules, is_scored=name == "score")
    for slip in (slip for slip in slips if not slip.is_rare):
        habits = Habits(**{slip.habit: slip.value})
        answers = tuple(simulator.answer(problem, habits) for problem in problems)
        kind = kinds_by_answers.setdefault(answers, slip.cause.kind)
        # No word is as long as the largest limits, and three letters less three score nothing.
        is_harmless = kind == "right" and (slip.habit == "max_length" or slip.value == (3, False))
        assert kind == slip.cause.kind or is_harmless, slip
    assert tuple(simulator.answer(problem, Habits()) for problem in problems) == tuple(
        map(task.right, cases)
    )


@pytest.mark.slow
def test_a_loop_in_a_function_that_takes_only_4x4_is_not_called_slow(
    write, score_assignment, monkeypatch
):
    monkeypatch.setattr(slowness, "_WHOLE_BOARD_SECONDS", 1)
    assignment = within(0.3, replace(score_assignment, cases=score_assignment.cases[:1]))
    code = "def scoreBoard(board, lex):\n    while board[3][3]: pass"
    assert grade_submission(write("ann.py", code), assignment).causes == ()


def test_one_lost_word_is_not_enough_for_a_slip(write, tiny):
    assignment, right = tiny
    write("course/words.txt", "boot\n")
    code = right.replace("boot\\n", "")
    student = grade_submission(write("ann.py", code), assignment.files[0])
    assert (student.trials[0].grade.missing, kinds(student)) == (("boot",), ["gives-nothing"])
