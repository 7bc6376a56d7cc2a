import json
import shlex
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from bogglekit import BoggleError, grade_program
from bogglekit.grading import assignments, cases

STUDENT = [sys.executable, "-S", str(Path(__file__).with_name("student_lab3.py"))]


@pytest.fixture
def small_cases_only(monkeypatch, write):
    """Leave out the three largest boards, which are slow."""
    small = [case for case in cases.lab3_cases(0) if case.size[0] <= 16]
    monkeypatch.setattr(assignments, "lab3_cases", lambda seed: small)


def test_our_lab3_passes_every_case(boggle, write):
    lab3 = shlex.quote(str(Path(sys.executable).with_name("lab3")))
    status, out, _ = boggle("grade", "--program", f"{lab3} {{dictionary}} {{board}} {{output}}")
    assert (status, out.splitlines()[-1]) == (0, "Passed: it was right on 20 of the 20 cases.")
    assert not Path("failing-case").exists()


def test_an_independent_correct_program_passes_the_cases_of_another_seed():
    assert grade_program([*STUDENT, "right"], seed=5, time_limit=100).passed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bug", "case", "cause"),
    [
        ("no-diagonals", "3x3", "no-diagonals"),
        ("reuses", "reused tiles", "reused-tiles"),
        ("skips", "skipped tiles", "skips"),
        ("wraps", "board edges", "wraps-round"),
        ("short-words", "short words", "short-words"),
        ("long-words", "3x3", "min-length"),
        ("first-letter", "long tiles", "long-tiles"),
        ("keeps-capitals", "mixed case", "capitals"),
        ("stops-early", "3x3", "stops-at-word"),
        ("off-by-one", "4x4", "edges"),
        ("no-up-left", "3x3", "direction"),
    ],
)
def test_a_bug_fails_its_own_case_and_is_named(small_cases_only, bug, case, cause):
    graded = grade_program([*STUDENT, bug])
    assert case in [trial.case.name for trial in graded.trials if trial.outcome == "wrong"]
    assert [each.kind for each in graded.smallest.grade.causes] == [cause]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bug", "kind"),
    [("repeats", "repeats"), ("unsorted", "order"), ("no-board", "rows"), ("no-blank", "layout")],
)
def test_the_right_words_in_the_wrong_format_fail(small_cases_only, bug, kind):
    graded = grade_program([*STUDENT, bug]).trials[0].grade
    assert [fault.kind for fault in graded.faults] == [kind]
    assert (graded.passed, graded.missing, graded.extra) == (False, (), ())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bug", "case", "outcome", "message"),
    [
        ("crashes", "1x1", "crashed", 'exit status 1, saying "IndexError: no such row"'),
        ("segfaults", "1x1", "crashed", "signal 11"),
        ("floods-stdout", "1x1", "flooded", "printed over 64 MB"),
        ("floods-file", "1x1", "flooded", "wrote over 8 MB"),
        ("writes-nothing", "1x1", "no-output", "no output file"),
        ("empties-file", "1x1", "no-output", "file empty"),
        ("needs-a-word", "empty dictionary", "crashed", "ValueError"),
        ("counts-lines", "stray line breaks", "crashed", "IndexError"),
    ],
)
def test_a_crash_flood_or_missing_output_is_reported(small_cases_only, bug, case, outcome, message):
    smallest = grade_program([*STUDENT, bug]).smallest
    assert (smallest.case.name, smallest.outcome) == (case, outcome)
    assert message in smallest.message


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_hung_program_is_killed_with_its_children_and_later_cases_are_skipped(small_cases_only):
    trials = grade_program([*STUDENT, "hangs"], time_limit=1.5).trials
    assert Counter(trial.outcome for trial in trials) == {"timed-out": 2, "skipped": 15}
    time.sleep(0.2)
    for child in Path("children").read_text("utf-8").split():
        status = Path(f"/proc/{child}/stat")
        assert not status.exists() or status.read_text("utf-8").split()[2] == "Z"


def test_the_smallest_failure_is_kept_as_files_that_reproduce_it(
    small_cases_only, boggle, lab3, write
):
    write("failing-case/notes.txt", "mine")
    status, out, _ = boggle("grade", "--program", shlex.join([*STUDENT, "reuses"]), "--json")
    assert (status, json.loads(out)["kept"]) == (1, "failing-case-2")
    kept = {name: f"failing-case-2/{name}.txt" for name in ("dictionary", "board", "output")}
    (word,) = Path(kept["dictionary"]).read_text("utf-8").split()
    assert Path(kept["output"]).read_text("utf-8").split()[-1] == word
    assert lab3(kept["dictionary"], kept["board"], "right.txt").status == 0
    assert Path("right.txt").read_bytes() == Path("failing-case-2/expected.txt").read_bytes()
    assert boggle("grade", kept["board"], kept["output"], "-d", kept["dictionary"]).status == 1


def test_time_spent_waiting_does_not_count_as_on_a_busy_machine(write, tiny):
    code = write("ann.py", f"import time\ntime.sleep(1.5)\n{tiny[1]}")
    assert grade_program([sys.executable, code], assignment="course/tiny.toml", time_limit=0.5)


def test_no_cause_is_named_for_an_unknown_bug(small_cases_only):
    assert grade_program([*STUDENT, "lists-all"]).smallest.grade.causes == ()


def test_the_command_is_run_without_a_shell(tiny):
    python = shlex.join([sys.executable, "-S", "-c", "pass"])
    assert not grade_program(
        f"{python} $(touch made) ; touch made & mkdir made", assignment="course/tiny.toml"
    )
    assert not Path("made").exists()


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("./absent", "cannot be started: no such file"),
        ("", "is empty"),
        ("lab3 {dictionary} {board}", "has no {output}"),
        ("lab3 {dictionary} {board} > {output}", "without a shell"),
        ("'lab3", "no closing quotation"),
    ],
)
def test_a_bad_command_is_an_error(small_cases_only, command, message):
    with pytest.raises(BoggleError, match=message):
        grade_program(command)


def test_a_failure_kept_in_the_working_folder_gets_a_folder_of_its_own(write):
    assert grade_program([*STUDENT, "writes-nothing"]).keep(".") == Path("failing-case")


@pytest.mark.slow
def test_a_program_that_writes_the_whole_dictionary_has_its_extra_words_counted():
    copy = "import sys; open(sys.argv[3], 'wb').write(open(sys.argv[1], 'rb').read())"
    largest = grade_program([sys.executable, "-S", "-c", copy]).trials[-1]
    assert (largest.outcome, largest.grade) == ("wrong", None)
    assert largest.summary.endswith(" extra")
