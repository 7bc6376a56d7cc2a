"""Times the grading of a class of right C++ programs, on two threads."""

import json
import time

from bench.harness import ROOT, Figure, Harness, Table, require_equal

STUDENTS = 100


def measure(harness: Harness) -> Table:
    yield f"`grade --class`, {STUDENTS} right C++ programs", "Time"
    for assignment, name in ("lab3", "lab3.cpp"), ("score-board", "boggle.cpp"):
        folder, output = harness.folder / assignment, harness.folder / "marks.json"
        folder.mkdir()
        source = (ROOT / "tests/grading/students" / name).read_text()
        for number in range(STUDENTS):
            (folder / f"student{number}.cpp").write_text(f"{source}\nint student{number};\n")
        flags = "--class", folder, "--assignment", assignment, "--threads", "2"
        start = time.perf_counter()
        harness.usage(harness.bin_folder / "boggle", "grade", *flags, "--json", "-o", output)
        seconds = time.perf_counter() - start
        passes = [student["passed"] for student in json.loads(output.read_text())["students"]]
        require_equal(f"the marks for {assignment}", passes, [True] * STUDENTS)
        yield f"`{assignment}`", Figure(seconds, " s", at_most=240)
