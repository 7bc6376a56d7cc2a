"""Small programs with beginners' slips, each in several styles, get the right cause."""

import runpy
import subprocess
from functools import partial
from pathlib import Path

import pytest
from rich.console import Console

from bogglekit import Rules, grade, solve
from bogglekit.grading import python_driver
from bogglekit.grading.cases import ScoreCase, lab3_cases, score_cases
from bogglekit.grading.diagnosis import diagnose, likely_missed_word
from bogglekit.grading.processes import RunResult
from bogglekit.grading.reports import report_failure
from bogglekit.grading.slips import loses_shortest_words
from bogglekit.grading.trials import BOARD_AND_WORDS, SCORE, WORDS, Task

LAB3, WORDS_ONLY, SCORING = (Task(form, Rules()) for form in (BOARD_AND_WORDS, WORDS, SCORE))
FILES = "dictionary.txt", "board.txt", "output.txt"


def run_case(program, task, case):
    """Run a program that is trusted, in this process where it is Python."""
    Path(FILES[0]).write_text(case.dictionary)
    Path(FILES[1]).write_text(case.board)
    Path(FILES[2]).unlink(missing_ok=True)
    program(*FILES)
    return task.judge(case, RunResult("finished", "", 0), Path(FILES[2]))


def kinds(program, task, seed=0):
    run = partial(run_case, program, task)
    cases = score_cases(seed) if task is SCORING else lab3_cases(seed)[:-1]
    return " ".join(sorted(cause.kind for cause in diagnose(list(map(run, cases)), task, run)))


@pytest.fixture
def in_python(students, write, monkeypatch):
    """Return the Python program that has some slips, for a task."""
    for name in "argv", "path":  # which the driver changes
        monkeypatch.setattr(f"sys.{name}", list(getattr(python_driver.sys, name)))

    def program(slips, task):
        write("slips.txt", slips)
        script = str(students / "search.py")
        if task is SCORING:
            return partial(python_driver.main, script)
        return runpy.run_path(script)["main"]

    return program


@pytest.fixture(scope="module")
def in_cpp(compiler, students, tmp_path_factory):
    path = tmp_path_factory.mktemp("built") / "program"
    subprocess.run([compiler, "-std=c++17", students / "shared_string.cpp", "-o", path], check=True)
    return lambda *files: subprocess.run([path, *files], check=True)


SEARCH_SLIPS = [
    ("", ""),
    ("no-pop", "kept-letters"),
    ("no-pop one-list compass", "kept-letters"),
    ("no-pop-at-end backwards", "kept-letters"),
    ("no-pop-at-return compass", "kept-letters"),
    ("plus-equals", "kept-letters"),
    ("first-row", "few-starts"),
    ("first-column", "few-starts"),
    ("first-cell", "few-starts"),
    ("empty-start", "first-tile"),
    ("starter", "gives-nothing"),
]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("slips", "kind"),
    [
        *SEARCH_SLIPS,
        ("no-board", "no-board"),
        ("no-board first-row", "few-starts no-board"),
        *(
            (f"raw {style}", "dictionary-capitals unsorted-dictionary")
            for style in ("set", "closed_loop", "by_halves word-first", "narrowing split-lines")
        ),
    ],
)
def test_a_lab3_in_python_gets_its_cause(in_python, slips, kind):
    assert kinds(in_python(slips, LAB3), LAB3) == kind


@pytest.mark.slow
@pytest.mark.parametrize(
    ("slips", "kind"),
    [
        *SEARCH_SLIPS,
        ("starter pass", "gives-nothing"),
        ("removes", "changes-lexicon"),
        ("removes first-row", "changes-lexicon few-starts"),
    ],
)
def test_a_function_in_python_gets_its_cause(in_python, slips, kind):
    assert kinds(in_python(slips, SCORING), SCORING) == kind


@pytest.mark.slow
@pytest.mark.parametrize(
    ("slips", "kind"),
    [
        ("no-pop", "kept-letters"),
        ("no-pop one-string", "kept-letters"),
        ("no-pop-at-end pop-back", "kept-letters"),
        ("no-pop-at-return one-string", "kept-letters"),
        ("pop-back", "long-tiles"),
        ("starter", "gives-nothing"),
        ("raw", "dictionary-capitals unsorted-dictionary"),
        ("raw raw-tiles", "capitals dictionary-capitals unsorted-dictionary"),
    ],
)
def test_a_lab3_in_cpp_gets_its_cause(in_cpp, write, slips, kind):
    write("slips.txt", slips)
    assert kinds(in_cpp, LAB3) == kind


@pytest.mark.slow
@pytest.mark.parametrize(("slips", "kind"), [("", "prints-board"), ("no-board", "")])
def test_a_board_where_only_words_are_wanted_is_named(in_python, slips, kind):
    assert kinds(in_python(slips, WORDS_ONLY), WORDS_ONLY) == kind


@pytest.mark.parametrize(
    ("slips", "kind"), [("first-row", "few-starts"), ("no-pop-at-end", "kept-letters")]
)
def test_one_answer_gets_the_cause_that_its_program_has(students, write, slips, kind):
    write("slips.txt", slips)
    rows = ["pers", "latg", "sine", "ters"]
    lexicon = solve(rows).lexicon
    search = runpy.run_path(str(students / "search.py"))["search"]
    words = search(rows, lexicon.__contains__, lexicon.contains_prefix)
    assert [cause.kind for cause in grade(rows, words).causes] == [kind]
    assert grade(rows, sorted(words)[1:]).causes == ()


@pytest.mark.parametrize(
    ("board", "rules"),
    [
        ("PERS*/LATGO/S*NED", "course"),
        ("qers/uatg/sine", "classic"),
        ("perslatg/sineters", "course"),
    ],
)
def test_one_answer_gets_a_cause_on_any_board_and_rules(board, rules):
    straight = solve(board, rules=Rules.load(rules).replace(diagonals=False)).words
    assert [cause.kind for cause in grade(board, straight, rules=rules).causes] == ["no-diagonals"]


def test_one_answer_may_have_two_slips():
    board = "pers/latg/sine/ters"
    words = solve(board, rules=Rules(diagonals=False, min_length=5)).words
    assert [cause.kind for cause in grade(board, words).causes] == ["no-diagonals", "min-length"]


def test_a_board_with_a_wildcard_gets_no_cause():
    board, rules = "pe?s/latg/sine", Rules(wildcards=True)
    straight = solve(board, rules=rules.replace(diagonals=False)).words
    assert grade(board, straight, rules=rules).causes == ()


BOARDS = [["RBO", "OIT", "ROH"]] * 2
TWICE = ScoreCase.of("twice", "boot\nbooth\nriot\nrobot\ntrio\n", BOARDS)  # 6 points each


def judged(write, output):
    return SCORING.judge(TWICE, RunResult("finished", "", 0), Path(write("out.txt", output)))


@pytest.mark.parametrize(
    ("output", "outcome", "causes"),
    [
        ("6\n# changed the lexicon\n6\n", "passed", []),
        ("6\n# changed the lexicon\n0\n", "wrong", ["changes-lexicon"]),
        ("6\n12\n", "wrong", ["remembers-words"]),
    ],
)
def test_a_changed_lexicon_is_blamed_only_for_wrong_scores(write, output, outcome, causes):
    trial = judged(write, output)
    assert (trial.outcome, [cause.kind for cause in diagnose([trial], SCORING)]) == (
        outcome,
        causes,
    )


def test_a_low_score_shows_the_words_and_a_path_that_is_likely_missed(write):
    console = Console(width=200, record=True)
    console.print(*report_failure("Failure 1", judged(write, "4\n4\n")), sep="\n")
    text = console.export_text()
    assert 'It likely misses "booth", for 2 points, at (0,1)' in text
    assert "with their points: boot 1, booth 2, riot 1, robot 2." in text
    assert "↘" in text


def test_the_likely_word_is_one_that_the_named_slip_loses(write):
    assert likely_missed_word(judged(write, "4\n4\n"), [loses_shortest_words(4)]) == "boot"
    assert likely_missed_word(judged(write, "7\n7\n")) is None
