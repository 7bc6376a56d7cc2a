"""What grading meets on Windows. `make test-windows` runs these under Wine."""

import csv
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from grading.zip_files import zipped
from platforms import OWN_CONSOLE, not_on_wine, press_ctrl_c, windows_only

from bogglekit import grade_program, grade_submission
from bogglekit.grading import grader
from bogglekit.grading.recipes import Tools
from bogglekit.grading.usage import Limits, run_within
from bogglekit.support.deadline import Deadline

pytestmark = windows_only

RIGHT_CPP = """#include <cstdio>
int deep(int n) { volatile char pad[1000]; pad[0] = 1; return n ? deep(n - 1) + pad[0] : 0; }
int main(int argc, char** argv) { %s fputs("b o\\no t\\n\\nboot\\n", fopen(argv[3], "w")); }"""


def outcome(write, assignment, name, code):
    student = grade_submission(write(name, code), assignment)
    assert student.trials, (student.review, student.build_output)
    (trial,) = student.trials
    return trial.outcome, trial.message


def test_a_class_in_cpp_and_python_is_graded_whatever_its_names(run, write, tiny, compiler):
    works = {
        "CON/lab3.cpp": RIGHT_CPP % "",
        'Ann "Nan" O:Lee?/lab3.py': tiny[1],
        'Ann "Nan" O:Lee?/why?.txt': "",
        "aux./main.cpp": '#include "aux.h"\n' + RIGHT_CPP % "",
        "aux./aux.h": "",
        "Жанна/lab3.py": "print('Привет')",
    }
    outputs = "-o", "marks.csv", "--feedback", "reports", "--unpack", "source"
    flags = "--assignment", "course/tiny.toml", "--no-sandbox", *outputs
    assert run("boggle", "grade", "--class", write("class.zip", zipped(works)), *flags).status == 0
    with open("marks.csv", encoding="utf-8-sig", newline="") as file:
        marks = {row["name"]: row["mark"] for row in csv.DictReader(file)}
    assert marks == {"CON": "1", 'Ann "Nan" O:Lee?': "1", "aux.": "1", "Жанна": "0"}
    folders = {"_CON", "Ann _Nan_ O_Lee_", "aux_", "Жанна"}
    assert set(os.listdir("reports")) == folders <= set(os.listdir("source"))


@pytest.mark.parametrize(
    ("body", "wanted"),
    [
        ("deep(5000);", ("passed", "")),
        ("*(volatile int*)0 = argc;", ("crashed", "an access violation")),
        ("volatile int zero = 0; if (argc / zero) return 1;", ("crashed", "a division by zero")),
        ("return -1;", ("crashed", "exit status -1")),
    ],
)
def test_cpp_has_the_stack_of_linux_and_a_crash_is_named(write, tiny, compiler, body, wanted):
    found, message = outcome(write, tiny[0], "ann.cpp", RIGHT_CPP % body)
    assert (found, wanted[1] in message) == (wanted[0], True), message


def test_a_missing_dll_costs_no_mark(write, tiny):
    code = "import ctypes; ctypes.windll.kernel32.ExitProcess(0xC0000135)"
    student = grade_submission(write("ann.py", code), tiny[0])
    assert (student.mark, "DLL" in student.review) == (None, True)


def test_a_build_may_have_quotes_and_our_paths_may_have_spaces(write, tiny, compiler, monkeypatch):
    driver = Path(write("our files & more/driver.cpp", '#include "right.h"')).absolute()
    write("our files & more/headers/right.h", RIGHT_CPP % "ONE;")
    monkeypatch.setattr(grader, "Tools", lambda: Tools(driver.with_name("headers"), driver))
    write("ann/notes.txt", "")
    for build in (
        'g++ "-DONE=int one" -I{headers} {driver} -o "my program"',
        'g++ -DONE= "-I{headers}/." "{driver}"',
    ):
        assert grade_submission("ann", tiny[0], build=build).passed


def test_a_program_may_be_named_as_windows_names_it(write, tiny):
    write("my work/ann.py", tiny[1])
    write("run.bat", f'@"{sys.executable}" "my work\\ann.py" %*\r\n')
    for command in f'"{sys.executable}" "my work\\ann.py"', "run", ".\\run.bat":
        assert grade_program(command, assignment="course/tiny.toml")


def test_a_script_with_no_interpreter_is_explained(boggle, write, tiny):
    assert "name its interpreter" in boggle("grade", "--program", write("ann.py", tiny[1])).refusal


def leaves_a_child(then):
    """Return a program whose detached child outlives its own parent, and writes its id."""
    note = os.path.abspath("child")
    child = f"import os, time; open({note!r}, 'w').write(str(os.getpid())); time.sleep(99)"
    detached = f"Popen([sys.executable, '-c', {child!r}], creationflags=0x208)"
    parent = f"import subprocess, sys; subprocess.{detached}"
    return f"""import os, subprocess, sys, time
subprocess.run([sys.executable, "-c", {parent!r}])
while not (os.path.exists({note!r}) and os.path.getsize({note!r})): time.sleep(0.05)
{then}"""


def the_child():
    while not (os.path.exists("child") and Path("child").read_text("utf-8")):
        time.sleep(0.05)
    return int(Path("child").read_text("utf-8"))


def test_no_process_is_left_behind(write, tiny):
    assert grade_submission(write("ann.py", leaves_a_child(tiny[1])), tiny[0])
    assert not psutil.pid_exists(the_child())


@pytest.mark.parametrize("stop", [press_ctrl_c, subprocess.Popen.kill])
def test_no_process_outlives_a_class_that_is_stopped(start, write, tiny, stop):
    write("class/ann.py", leaves_a_child("time.sleep(99)"))
    flags = "--assignment", "course/tiny.toml", "--no-sandbox", "--time-limit", 100
    process = start("boggle", "grade", "--class", "class", *flags, **OWN_CONSOLE)
    child = psutil.Process(the_child())
    stop(process)
    assert process.wait(60) == (130 if stop is press_ctrl_c else 1)
    child.wait(60)


def test_an_endless_loop_is_stopped():
    command = [sys.executable, "-c", "while True: pass"]
    assert run_within(Limits(0.1), command, None, [], Deadline(None)).kind == "timed-out"


@not_on_wine("counts no CPU time for a job")
def test_the_time_of_a_child_counts(write, tiny):
    code = "import subprocess, sys; subprocess.run([sys.executable, '-c', 'while True: pass'])"
    assert "1 s of CPU time" in outcome(write, tiny[0], "ann.py", code)[1]


@not_on_wine("does not hold a job to its limit on memory")
def test_no_single_request_gets_far_more_memory_than_the_limit(write, tiny):
    code = "bytes(3 * 10**9)\n" + tiny[1]
    assert "MemoryError" in outcome(write, tiny[0], "ann.py", code)[1]


def test_marks_that_are_open_in_excel_are_refused_before_the_work(boggle, write, tiny):
    import _winapi

    write("class/ann.py", f"open({os.path.abspath('ran')!r}, 'w')")
    others_may_read = 1
    excel = _winapi.CreateFile(
        write("marks.csv", "old"), _winapi.GENERIC_WRITE, others_may_read, 0, 3, 0, 0
    )
    flags = "--assignment", "course/tiny.toml", "-o", "marks.csv"
    refusal = boggle("grade", "--class", "class", *flags).refusal
    _winapi.CloseHandle(excel)
    assert ("open in another program" in refusal, os.path.exists("ran")) == (True, False)
