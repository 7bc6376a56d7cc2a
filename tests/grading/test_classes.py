"""A class's work as it really arrives, and the files that grading it gives."""

import csv
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from grading.zip_files import zipped

from bogglekit import Assignment, BoggleError, grade_class, grade_submission
from bogglekit.grading import submissions


def marks(graded):
    return {student.name: student.mark for student in graded.students}


def test_work_is_taken_as_a_file_a_folder_or_a_zip(write, tiny):
    assignment, right = tiny
    write("class/Zoë de la Cruz.py", right, "utf-16")
    write("class/j.smith/lab 3/src/lab3.py", right.replace("\n", "\r\n"), "utf-8-sig")
    write("class/j.smith/lab 3/test_lab3.py", "import sys; sys.argv; 1 / 0")
    write("class/bo.zip", zipped({"bo/lab3/main.py": right, "__MACOSX/bo/._main.py": "\0\5"}))
    write("class/cy/handed in.zip", zipped({"work\\lab3.py": right}))
    write("class/cy.py", "print('an older try')")
    write("class/di/main.py", "import solver")
    write("class/di/solver.py", right)
    write("class/ed/latest/goldberg_lab3.py", right)
    write("class/ed/lab2.py", "import sys; sys.argv")
    write("class/ed/starter/hello.cpp", "int main() {}")
    write("class/.DS_Store", "\0")
    write("class/__MACOSX/._bo.zip", "\0")
    expected = {"bo": 1, "cy": 1, "cy.py": 0, "di": 1, "ed": 1, "j.smith": 1, "Zoë de la Cruz": 1}
    assert marks(grade_class("class", assignment)) == expected


def test_cpp_is_built_from_its_sources_and_not_from_what_was_left_with_them(
    write, students, compiler
):
    source = (students / "lab3.cpp").read_text("utf-8")
    write("ann/Lab3/main.cpp", '#include "extra.h"\nint two = twice(1);  // é\n' + source, "cp1252")
    write("ann/Lab3/include/extra.h", "int twice(int);")
    write("ann/Lab3/extra.cpp", "int twice(int n) { return 2 * n; }")
    write("ann/Lab3/test.cpp", "int main() { return 1; }")
    write("ann/Lab3/old/extra.cpp", "int twice(int n) { return n; }")
    write("ann/Lab3/build/CMakeFiles/id.cpp", "int main() { nonsense }")
    write("ann/Lab3/program", b"\x7fELF stale")
    student = grade_submission("ann")
    assert (student.mark, student.out_of, student.causes) == (20, 20, ())


def test_java_is_built_whatever_its_file_is_called(write, students, tiny):
    if shutil.which("javac") is None:
        pytest.skip("needs a JDK")
    write("ann.java", (students / "Solver.java").read_text("utf-8"))
    write("course/java.toml", 'kind = "lab3"\ngenerated = false\ncases = [{ name = "long tiles" }]')
    assert grade_submission("ann.java", "course/java.toml").passed


def test_a_score_board_file_compiles_with_its_tests_in_it(write, students, cpp17):
    write("bo/boggle.cpp", (students / "boggle.cpp").read_text("utf-8"))
    write("bo/testing/SimpleTest.h", "#include <QtCore>")
    write("bo/main.cpp", "int main() { nonsense }")
    student = grade_submission("bo", "score-board")
    assert (student.mark, student.out_of, student.causes) == (10, 10, ())


def test_a_course_may_build_score_board_with_the_driver_and_the_stand_ins(write, students, cpp17):
    write("bo/boggle.cpp", (students / "boggle.cpp").read_text("utf-8"))
    write("one.toml", 'kind = "score-board"\ngenerated = false\ncases = [{ name = "top left" }]')
    student = grade_submission("bo", "one.toml", build="g++ -std=c++17 -I{headers} *.cpp {driver}")
    assert (student.passed, student.build_output) == (True, "")


def test_a_course_may_build_in_its_own_way(write, tiny):
    assignment, right = tiny
    write("ann/answer.txt", right)
    program = [os.path.realpath(sys.executable), "made.py"]
    build = f'{"type" if os.name == "nt" else "cat"} "answer.txt" > made.py'
    assert grade_submission("ann", assignment, build=build, program=program).passed
    (cause,) = grade_submission("ann", assignment, build="echo").causes
    assert "--program must say" in cause.message


def test_bad_work_gets_a_row_with_the_reason_and_changes_no_other(write, tiny, cpp17, monkeypatch):
    assignment, right = tiny
    monkeypatch.setattr(submissions, "MAX_BYTES", 2**20)
    works = {
        "syntax.cpp": ("int main() { return x }", "syntax.cpp:1:21: error"),
        "indent.py": ("if 1:\npass", "IndentationError"),
        "essay.pdf": ("%PDF", "none of its files has a C++, Java or Python program"),
        "broken.zip": (zipped({"a.py": right})[:-30], "is a broken zip"),
        "vast.zip": (zipped({"a.py": right + " " * 2**21}), "more than the limit of 1 MB"),
        "bzip.zip": (zipped({"a.py": right}, zipfile.ZIP_BZIP2), "locked or unusual"),
        "clash.zip": (zipped({"a": "", "a/a.py": right}), "cannot be copied"),
        "deep.zip": (zipped({"a/" * 1200 + "a.py": right}), "over 50 deep"),
        "climbs.zip": (zipped({"../../out.py": right}), "a path outside itself"),
        "rooted.zip": (zipped({str(Path("out.py").absolute()): right}), "a path outside itself"),
    }
    for name, (content, _) in works.items():
        write(f"class/{name}", content)
    write("class/right.py", right)
    Path("class/empty").mkdir()
    reasons = {Path(name).stem: reason for name, (_, reason) in works.items()} | {
        "empty": "no files"
    }
    graded = grade_class("class", assignment)
    assert marks(graded) == dict.fromkeys(reasons, 0) | {"right": 1}
    for student in (each for each in graded.students if not each):
        assert [(c.kind, reasons[student.name] in c.message) for c in student.causes] == [
            ("does-not-build", True)
        ]
    assert not Path("out.py").exists()


def test_the_command_writes_marks_reports_and_a_table(boggle, write, tiny):
    _, right = tiny
    write("class/=cmd!é.py", right)
    write("class/[red]bo.py", r"raise SystemExit('\x1b[2J;=1+1')")
    write("class/cy.py", right.replace("boot", "boot\\ncats"))
    flags = "--class", "class", "--assignment", "course/tiny.toml"
    status, out, _ = boggle("grade", *flags, "-o", "marks.csv", "--feedback", "reports")
    assert (status, "[red]bo" in out, "\x1b" in out) == (0, True, False)
    assert "3 students, 1 with full marks" in out

    assert Path("marks.csv").read_bytes().startswith(b"\xef\xbb\xbfname,mark,out_of,")
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["name"], row["mark"]) for row in rows] == [
        ("'=cmd!é", "1"),
        ("[red]bo", "0"),
        ("cy", "0"),
    ]
    assert ";'=1+1" in rows[1]["reason"]

    report = Path("reports/cy/report.txt").read_text("utf-8")
    assert ("0 out of 1" in report, "cats" in report) == (True, True)
    command = next(line for line in report.splitlines() if "boggle grade" in line)
    os.chdir("reports/cy")
    again = boggle(*shlex.split(command.replace("YOUR_WORK", "../../class/cy.py"))[1:], "--json")
    (student,) = json.loads(again.out)["students"]
    assert (again.status, student["name"], student["mark"], student["passed"]) == (
        1,
        "cy",
        0,
        False,
    )


@pytest.mark.slow
def test_each_different_failure_is_explained(write):
    lab3 = Path(__file__).with_name("student_lab3.py").read_text("utf-8")
    program = lab3.replace("bug, dictionary_path", "bug = 'no-diagonals'\ndictionary_path")
    write("ann.py", program.replace("prefixes = {", "max(words)\nprefixes = {"))
    write("a.toml", 'kind = "lab3"\ncases = [{ name = "30x30 against the clock", weight = 0 }]')
    student = grade_submission("ann.py", "a.toml")
    assert sorted(trial.outcome for trial in student.failures) == ["crashed", "wrong"]
    assert [cause.kind for cause in student.causes] == ["no-diagonals"]


def test_a_hidden_case_counts_and_is_never_shown(boggle, write, tiny):
    _, right = tiny
    write("course/secret.txt", "c a\nt s")
    files = 'dictionary = "words.txt", board = "secret.txt"'
    extra = f'{{ name = "mine", {files}, weight = 2.5, hidden = true }}'
    write(
        "course/more.toml",
        Path("course/tiny.toml").read_text("utf-8").replace("cases = [", f"cases = [{extra}, "),
    )
    outputs = "--feedback", "reports", "--gradescope", "results.json", "--export-cases", "cases"
    boggle(
        "grade",
        "--submission",
        write("ann.py", right),
        "--assignment",
        "course/more.toml",
        *outputs,
    )
    report, results = (
        Path("reports/ann/report.txt").read_text("utf-8"),
        json.loads(Path("results.json").read_text("utf-8")),
    )
    assert ("1 out of 3.5" in report, "0 of the 1 hidden case" in report) == (True, True)
    assert "score" not in results
    assert not re.search(r"out of|passed \d|usual slips", results["output"])
    assert not any(secret in report + results["output"] for secret in ("mine", "cats"))
    assert [(test["name"], test["score"], test["visibility"]) for test in results["tests"]] == [
        ("mine", 0, "after_published"),
        ("boot", 1, "visible"),
    ]
    assert sorted(os.listdir("cases")) == ["01-boot", "assignment.toml"]


@pytest.mark.parametrize("name", ["lab3", "lab3-words-only", "score-board"])
def test_exported_cases_are_the_same_assignment(write, name):
    assignment = Assignment.load(name)
    assert assignment.export_cases("cases") == len(assignment.cases)
    again = Assignment.load("cases/assignment.toml")
    assert (again.task, again.limits) == (assignment.task, assignment.limits)
    assert [each[:3] for each in again.cases] == [each[:3] for each in assignment.cases]


@pytest.mark.slow
def test_the_earlier_labs_own_answers_are_ours(write, shared):
    tests = sorted((shared / "byu-2012").glob("out*.txt"))
    files = 'dictionary = "{0}/in{1}a.txt"\nboard = "{0}/in{1}b.txt"\nexpected = "{0}/out{1}.txt"'
    cases = ["[[cases]]\n" + files.format(test.parent.as_posix(), test.stem[3:]) for test in tests]
    head = 'kind = "lab3"\noutput = "words"\ngenerated = false'
    assignment = Assignment.load(write("byu.toml", "\n".join([head, *cases])))
    assert len(tests) == 12
    assert [assignment.task.expected(each.case) for each in assignment.cases] == list(
        map(Path.read_text, tests)
    )


@pytest.mark.parametrize(("slips", "mark"), [("words-only", 20), ("", 15)])
def test_the_earlier_lab_wants_the_words_alone(write, students, compiler, slips, mark):
    shutil.copy(students / "lab3.cpp", Path(write("ann/slips.txt", slips)).parent)
    assert grade_submission("ann", "lab3-words-only").mark == mark


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("version = 2", "has version 2"),
        ('kind = "lab4"', "kind must be lab3 or score-board"),
        ('kind = "lab3"\noutput = "score"', "must be board-and-words or words"),
        ('kind = "lab3"\nrules = "ruzzle"', "score by length"),
        ('kind = "lab3"\nlimits = { seconds = 1 }', 'unknown key "seconds"'),
        ('kind = "lab3"\nlimits = { cpu_seconds = 1e300 }', "up to 1,000,000"),
        ('kind = "lab3"\nlimits = { processes = 0.5 }', "must be a whole number"),
        ('kind = "lab3"\ncases = [{ name = "3x3", weight = 1e308 }]', "up to 1,000,000"),
        ('kind = "lab3"\ngenerated = false', "no case has any weight"),
        ('kind = "lab3"\ncases = [{ name = "3 x 3" }]', "has no board, and is not one of"),
        ('kind = "lab3"\ncases = [{ name = "3x3", weight = "2" }]', "must be a number"),
        ('kind = "lab3"\ncases = [{ board = "board.txt" }]', "has no dictionary"),
        (
            'kind = "lab3"\n[[cases]]\nboard = "board.txt"\n'
            'dictionary = "words.txt"\nexpected = "words.txt"',
            "words.txt is not the right answer",
        ),
    ],
)
def test_a_fault_in_an_assignment_is_named(write, tiny, settings, cause):
    with pytest.raises(BoggleError, match=cause):
        Assignment.load(write("course/bad.toml", settings))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--class absent", "absent does not exist"),
        ("--class course/words.txt", "neither a folder nor a whole zip"),
        ("--submission absent", "absent does not exist"),
        ("--class course --gradescope r.json", "for one --submission"),
        ("--class course -o course/marks.csv", "among the submissions"),
        ("--class course --feedback course/words.txt", "among the submissions"),
        ("--class course -r classic", "takes no --rules"),
        ("--feedback reports", "is for --class or --submission"),
        ("--class course --assignment lab", "lab3"),
    ],
)
def test_bad_usage_is_refused_before_any_work(boggle, tiny, flags, cause):
    assert cause in boggle("grade", *flags.split()).refusal


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="Gradescope is root")
@pytest.mark.parametrize(
    ("work", "score", "output"),
    [
        ("lab3.cpp", 20, "also depends on 1 hidden case"),
        ("Solver.txt", 0, "None of its files"),
        (None, 0, "no files"),
    ],
)
def test_the_example_autograder_writes_gradescopes_results(
    write, students, compiler, work, score, output
):
    source = shutil.copytree(Path(__file__).parents[2] / "examples/gradescope", "source")
    Path("submission").mkdir()
    if work:
        shutil.copy(students / "lab3.cpp", Path("submission", work))
    # The set-up runs against a stand-in for apt-get, and with this environment for the new one.
    Path(write("bin/apt-get", '#!/bin/sh\necho "$@" >> installed')).chmod(0o755)
    Path(write("bin/python3", "#!/bin/sh\nexit 1")).chmod(0o755)  # as 3.10 does, when asked
    Path(write("bin/python3.11", '#!/bin/sh\necho "$@" >> installed')).chmod(0o755)
    Path(write("venv/bin/pip", '#!/bin/sh\necho "$@" >> installed')).chmod(0o755)
    Path("venv/bin/boggle").symlink_to(Path(sys.executable).with_name("boggle"))
    env = os.environ | {
        "AUTOGRADER": os.getcwd(),
        "PATH": f"{Path('bin').absolute()}:{os.environ['PATH']}",
    }
    subprocess.run(["bash", f"{source}/setup.sh"], env=env, check=True)
    assert {"g++", "python3.11-venv", "venv"} <= set(Path("installed").read_text("utf-8").split())
    subprocess.run([f"{source}/run_autograder"], env=env, check=True, capture_output=True)
    results = json.loads(Path("results/results.json").read_text("utf-8"))
    total = results.get("score", sum(test["score"] for test in results["tests"]))
    assert (total, output in results["output"]) == (score, True)
    assert Path(source).stat().st_mode & 0o077 == 0


def test_missing_work_gets_a_mark_of_0_on_gradescope(boggle, tiny):
    flags = "--submission", "absent", "--assignment", "course/tiny.toml"
    assert boggle("grade", *flags, "--gradescope", "results.json").status == 0
    results = json.loads(Path("results.json").read_text("utf-8"))
    assert (results["score"], "The work is missing" in results["output"]) == (0, True)
