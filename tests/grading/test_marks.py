"""Marks: for format, against tables of answers, for our own faults, and for a person's review."""

import csv
import json
import shutil
import threading
from pathlib import Path

import pytest

from bogglekit import Assignment, BoggleError, grade_class, grade_submission
from bogglekit.grading import usage

FEW = 'kind = "lab3"\ngenerated = false\ncases = [{}]'.format(
    ", ".join(f'{{ name = "{name}" }}' for name in ("3x3", "empty dictionary", "4x4", "mixed case"))
)
STUDENT = Path(__file__).with_name("student_lab3.py").read_text("utf-8")


def with_bug(bug):
    return STUDENT.replace("bug, dictionary_path", f"bug = {bug!r}\ndictionary_path")


@pytest.mark.parametrize(
    ("bug", "setting", "mark"),
    [
        ("no-blank", "", 3.25),  # with no words, the blank line is at the end
        ("no-board", "", 3),
        ("no-blank", "format_credit = 0.5", 2.5),
        ("no-blank", "format_credit = 0", 1),
        ("empties-file", "", 0),
    ],
)
def test_the_right_words_in_a_wrong_format_earn_a_share(write, bug, setting, mark):
    student = grade_submission(write("ann.py", with_bug(bug)), write("a.toml", f"{setting}\n{FEW}"))
    assert (student.mark, student.passed) == (mark, False)


def test_the_share_is_checked_and_is_exported(write):
    with pytest.raises(BoggleError, match="from 0 to 1"):
        Assignment.load(write("a.toml", f"format_credit = 75\n{FEW}"))
    Assignment.load(write("a.toml", f"format_credit = 0.5\n{FEW}")).export_cases("cases")
    assert Assignment.load("cases/assignment.toml").format_credit == 0.5


def table_of(name, otherwise):
    """Return a program that looks its answer up among those of the exported cases."""
    Assignment.load(name).export_cases("cases")
    read = lambda case, file: (case / f"{file}.txt").read_text("utf-8")  # noqa: E731
    cases = [case for case in Path("cases").iterdir() if case.is_dir()]
    if name == "score-board":
        pairs = (
            zip(read(c, "board").split("\n\n"), read(c, "expected").split(), strict=True)
            for c in cases
        )
        table = {"".join(board.split()): int(score) for each in pairs for board, score in each}
        return f"def scoreBoard(b, _): return {table}.get(''.join(map(''.join, b)), {otherwise})"
    table = {read(case, "board"): read(case, "expected") for case in cases}
    answer = f"{table}.get(open(sys.argv[2]).read(), {otherwise})"
    return f"import sys\nopen(sys.argv[3], 'w').write({answer})"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "otherwise"),
    [("lab3", "open(sys.argv[1]).read()"), ("lab3", "None"), ("score-board", "150")],
)
def test_a_table_of_the_exported_answers_gets_next_to_nothing_every_time(write, name, otherwise):
    for student in "ann", "bo":
        write(f"class/{student}.py", table_of(name, otherwise))
    ann, bo = grade_class("class", name).students
    assert ann.mark == bo.mark <= 2
    assert ([cause.kind for cause in ann.causes], "new ones" in ann.review) == (["memorised"], True)
    assert grade_submission("class/ann.py", "cases/assignment.toml").passed  # so it is a good table


@pytest.mark.slow
def test_an_honest_programs_mark_does_not_depend_on_its_comments(write):
    for number in range(4):
        write(f"class/{number}.py", f"{with_bug('keeps-capitals')}# {number}")
    graded = grade_class("class", write("a.toml", FEW))
    assert {(student.mark, student.review) for student in graded.students} == {(3, None)}


@pytest.fixture
def without(monkeypatch):
    """Hides a tool from the search of the PATH."""
    which = shutil.which
    return lambda tool: monkeypatch.setattr(
        shutil, "which", lambda name: None if name == tool else which(name)
    )


def test_work_that_this_machine_cannot_build_has_no_mark(boggle, write, tiny, without):
    without("javac")
    write("class/ann.java", "class Ann { public static void main(String[] args) {} }")
    write("class/bo.py", tiny[1])
    flags = "grade", "--class", "class", "--assignment", "course/tiny.toml"
    status, out, _ = boggle(*flags, "-o", "marks.csv", "--feedback", "reports")
    assert (status, out.count("javac is not installed"), "1 not graded" in out) == (1, 1, True)
    assert "The mean is 1.0" in out
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as file:
        ann, bo = csv.DictReader(file)
    assert (ann["mark"], ann["boot"], "javac" in ann["review"], bo["mark"]) == ("", "", True, "1")
    assert "no mark" in Path("reports/ann/report.txt").read_text("utf-8")
    assert [each["mark"] for each in json.loads(boggle(*flags, "--json").out)["students"]] == [
        None,
        1,
    ]
    flags = "--submission", "class/ann.java", "--gradescope", "results.json"
    assert boggle("grade", *flags, "--assignment", "course/tiny.toml").status == 1
    assert {"score", "tests"}.isdisjoint(json.loads(Path("results.json").read_text("utf-8")))


def test_work_in_an_archive_that_we_cannot_open_has_no_mark(write, tiny):
    student = grade_submission(write("ann.rar", b"Rar!\x1a\x07\x00"), tiny[0])
    assert (student.mark, "could not be opened" in student.review) == (None, True)


def test_a_class_goes_from_its_download_to_its_gradebook(boggle, write, tiny):
    write("download/leeann_101_9001_lab3.py", tiny[1])
    write("download/kimbo_LATE_7_9002_lab3-1.py", tiny[1].replace("\\n\\n", "\\n"))
    flags = "grade", "--class", "download", "--assignment", "course/tiny.toml"
    assert boggle(*flags, "--unpack", "sources")[:2] == (0, "")
    assert Path("sources/leeann/lab3.py").read_text("utf-8") == tiny[1]
    status, out, err = boggle(*flags, "--gradebook", "grades.csv", "--json")
    assert (status, "a download from Canvas" in err) == (0, True)
    assert [(each["id"], each["mark"]) for each in json.loads(out)["students"]] == [
        ("7", 0.75),
        ("101", 1),
    ]
    assert Path("grades.csv").read_text("utf-8").splitlines()[1:] == [
        "kimbo,7,,,,0.75",
        "leeann,101,,,,1",
    ]


def test_a_teachers_build_that_cannot_run_gives_no_mark(write, tiny):
    student = grade_submission(write("ann.py", tiny[1]), tiny[0], build="no-such-compiler *.py")
    assert (student.mark, "no-such-compiler" in student.review) == (None, True)


def test_a_full_disk_costs_no_mark_and_work_is_graded_once_it_has_room(write, tiny, monkeypatch):
    for name in "ann", "bo":
        write(f"class/{name}.py", tiny[1])
    real = usage.free_bytes

    def full_in_a_class_thread():
        return real() if threading.current_thread() is threading.main_thread() else 0

    monkeypatch.setattr(usage, "free_bytes", full_in_a_class_thread)
    assert [each.mark for each in grade_class("class", tiny[0], threads=2).students] == [1, 1]
    (ann, _) = grade_class("class", tiny[0], threads=1).students
    assert (ann.mark, "disk for temporary files is full" in ann.review) == (None, True)


PRINCETON = """import edu.princeton.cs.algs4.In;
public class BoggleSolver {
  public Iterable<String> getAllValidWords(BoggleBoard board) { return null; }
  %s
}"""
BOGGLE_CLASS = "class Boggle:\n  def find_words(self, grid): return []\n"


@pytest.mark.parametrize(
    ("name", "code", "assignment", "cause", "review"),
    [
        ("BoggleSolver.java", PRINCETON % "", "lab3", "other-assignment", "Princeton"),
        pytest.param(
            "BoggleSolver.java",
            PRINCETON % "public static void main(String[] args) { new In(args[0]); }",
            *("lab3", "other-assignment", "Princeton"),
            marks=[
                pytest.mark.slow,
                pytest.mark.skipif(not shutil.which("javac"), reason="no Java"),
            ],
        ),
        (
            "Boggle.h",
            "class Boggle { bool checkWord(); };",
            "lab3",
            "other-assignment",
            "Boggle class",
        ),
        (
            "Boggle.cpp",
            "void Boggle::computerWordSearch() {}",
            "score-board",
            "other-assignment",
            "Stanford",
        ),
        ("game.py", BOGGLE_CLASS + "Boggle(input())", "lab3", "other-assignment", "Boggle class"),
        ("game.py", BOGGLE_CLASS, "score-board", "other-assignment", "Boggle class"),
        (
            "lab3.py",
            "import sys; sys.argv[3]",
            "score-board",
            "other-assignment",
            "--assignment lab3",
        ),
        (
            "lab3.py",
            "import sys, no_such_module; sys.argv",
            "lab3",
            "missing-library",
            "no_such_module",
        ),
        (
            "lab3.py",
            "open('dictionary.txt')",
            "lab3",
            "no-arguments",
            "hardly ever gives an answer",
        ),
        ("essay.pdf", "%PDF", "lab3", "does-not-build", "none of its files"),
    ],
)
def test_work_for_something_else_is_for_a_person_to_see(
    write, tiny, name, code, assignment, cause, review
):
    one = write(
        "one.toml", 'kind = "score-board"\ngenerated = false\ncases = [{ name = "top left" }]'
    )
    student = grade_submission(write(name, code), tiny[0] if assignment == "lab3" else one)
    assert (student.mark, student.causes[-1].kind, review in student.review) == (0, cause, True)


def test_a_right_or_a_merely_wrong_program_needs_no_review(write, tiny):
    assignment, right = tiny
    for code in (
        BOGGLE_CLASS + right,
        BOGGLE_CLASS + right.replace("boot", "cats"),
        "if 1:\nimport sys; sys.argv",
    ):
        assert grade_submission(write("ann.py", code), assignment).review is None
