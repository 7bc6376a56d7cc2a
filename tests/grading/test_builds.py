"""What works on a student's own machine works here, and a crash is explained."""

import os
import shutil
import subprocess
from contextlib import suppress
from itertools import chain
from pathlib import Path

import pytest
from platforms import not_on_windows

from bogglekit import grade_submission
from bogglekit.grading import bubblewrap
from bogglekit.grading.misfits import other_assignment
from bogglekit.grading.processes import MachineError
from bogglekit.grading.recipes import Tools, Work, ranked_starts, recipe_for
from bogglekit.grading.sources import read_sources
from bogglekit.grading.usage import Limits

WRITE = 'std::ofstream(argv[3]) << "b o\\no t\\n\\nboot\\n";'


def program(body, above=""):
    """Return a program that is right for `tiny` once the body, which is on line 4, has run."""
    head = "#include <fstream>\n#include <vector>\n"
    return f"{head}{above}\nint main(int argc, char** argv) {{ {body}\n{WRITE} }}\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    "files",
    [
        {
            "main.cpp": program("", '#include "Inc\\WORDS.H"\n#include <IOStream>'),
            "inc/Words.h": "#pragma once",
        },
        {"main.cpp": program("std::vector<int> v{2, 1}; std::sort(v.begin(), v.end());")},
        {"main.cpp": program('if (!std::string("ab").starts_with("a")) return 1;')},
        {"main.cpp": program("size++;", "using namespace std; int size;")},
        {"main.cpp": program("").replace("int main", "void main")},
        {"main.cpp": program("").replace("; }\n", "; return 1; }\n")},
        {
            "main.cpp": program("one();", '#include "words.h"'),
            "words.h": "int one();",
            **dict.fromkeys(["words.cpp", "words (1).cpp"], "int one() { return 1; }"),
            "scraps.cpp": "for (int",
        },
        {
            "src/main.cpp": program("if (one() != 1) return 1;", "int one();"),
            "src/words.cpp": "int one() { return 1; }",
            "words.cpp": "int one() { return 0; }",
        },
    ],
    ids=[
        "case of includes",
        "forgotten include",
        "C++20",
        "C++14",
        "void",
        "status",
        "strays",
        "copy",
    ],
)
def test_cpp_that_builds_with_another_compiler_builds_here(write, tiny, compiler, files):
    for name, text in files.items():
        write(f"ann/{name}", text)
    student = grade_submission("ann", tiny[0])
    assert (student.mark, student.build_output, student.review) == (1, "", None)


@pytest.mark.slow
def test_a_stand_in_is_found_in_any_case_and_hides_no_header_of_the_students(
    write, students, compiler
):
    top = (
        '#include "hashSet.h"\n#include "direction.h"\n#include "stack.h"\nint two = MY_STEPS[1];\n'
    )
    write("ann/direction.h", "const int MY_STEPS[] = {1, 2};")
    write("ann/stack.h", '#ifndef _stack_h\n#include "the_rest_of_the_library.h"\n#endif')
    write("ann/boggle.cpp", top + (students / "boggle.cpp").read_text("utf-8"))
    write("one.toml", 'kind = "score-board"\ngenerated = false\ncases = [{ name = "top left" }]')
    assert grade_submission("ann", "one.toml").passed


@pytest.mark.slow
def test_a_missing_return_is_graded_as_plain_gcc_builds_it_and_is_warned_of(
    boggle, write, tiny, compiler
):
    work = write("ann.cpp", program("note(1);", "int seen; bool note(int n) { seen += n; }"))
    subprocess.run([compiler, "-w", work, "-o", "plain"], check=True)
    passes_there = subprocess.run(["./plain", "-", "-", "out.txt"], check=False).returncode == 0
    result = boggle("grade", "--submission", work, "--assignment", "course/tiny.toml")
    assert (result.status == 0) == passes_there  # from GCC 13 it is a trap even there
    assert result.out.count("Line 3 of ann.cpp: no return statement") == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "above", "line", "reason"),
    [
        ("std::vector<std::string> v(2); v[argc << 24] = 'a';", "", 4, "past the end of a vector"),
        ("int* p = nullptr; if (argc) *p = argc;", "", 4, "null pointer"),
        (
            "if (go(argc)) return 1;",
            "int go(int n) { return go(n + 1) * go(n); }",
            3,
            "stack is full",
        ),
        ('std::string("ab").substr(argc);', "", 4, "past the end of a string"),
        ("if (argc / (argc - 4) == 7) return 1;", "", 4, "divides by zero"),
        ('throw std::runtime_error("no board");', "", 4, 'the error "no board"'),
    ],
)
def test_a_crash_has_its_file_its_line_and_its_reason_once(
    boggle, write, tiny, compiler, body, above, line, reason
):
    work = write("ann/my lab.cpp", program(body, above))
    out = boggle("grade", "--submission", work, "--assignment", "course/tiny.toml").out
    assert (out.count(f"crashed at line {line} of my lab.cpp"), out.count(reason)) == (1, 1), out
    assert "signal" not in out


@pytest.mark.slow
def test_an_error_of_the_stand_ins_is_traced_to_the_students_line(write, compiler):
    code = '#include "backtracking.h"\nint scoreBoard(Grid<char>& b, Lexicon&) {\nreturn b[4][0]; }'
    write("one.toml", 'kind = "score-board"\ngenerated = false\ncases = [{ name = "top left" }]')
    (failure,) = grade_submission(write("ann.cpp", code), "one.toml").failures
    assert failure.message.startswith("it crashed at line 3 of ann.cpp: it stopped with the error")


@pytest.mark.slow
def test_a_function_may_have_its_helpers_in_another_file(write, compiler):
    write(
        "ann/boggle.cpp",
        '#include "backtracking.h"\n#include "help.h"\n'
        "int scoreBoard(Grid<char>& b, Lexicon& lex) { return help(lex); }",
    )
    write("ann/help.h", '#include "lexicon.h"\nint help(Lexicon&);')
    write("ann/help.cpp", '#include "help.h"\nint help(Lexicon& lex) { return lex.size() - 1; }')
    write("ann/predict.cpp", "another exercise, unfinished")
    write("one.toml", 'kind = "score-board"\ngenerated = false\ncases = [{ name = "no letters" }]')
    assert grade_submission("ann", "one.toml").passed


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("javac"), reason="needs Java")
def test_the_java_class_that_reads_its_arguments_is_run_whatever_lies_round_it(write, tiny):
    write("ann/Main.java", "public class Main { public static void main(String[] args) {} }")
    write("ann/Scraps.java", "class Scraps { for (")
    write(
        "ann/Solve.java",
        """class Trie { char c = '}'; public static void main(String[] a) {} }
public class Solve {
static class Cell { String s = "{"; }
public static void main(String[] args) throws Exception {
java.nio.file.Files.writeString(java.nio.file.Path.of(args[2]), "b o\\no t\\n\\nboot\\n"); } }""",
    )
    assert grade_submission("ann", tiny[0]).passed


@pytest.mark.parametrize(
    "files",
    [
        {"lab3.py": "# coding: cp1252\n# \u201d\u2019\nRIGHT"},
        {"lab3.py": "RIGHT\ninput('Press Enter')"},
        {"lab3.py": "if __name__ == '__main__':\n  exec(RIGHT!r)", "check.py": "import lab3, sys"},
    ],
    ids=["its own encoding", "waits for Enter", "imported by a check"],
)
def test_python_that_runs_by_hand_runs_here(write, tiny, files):
    for name, text in files.items():
        code = text.replace("RIGHT!r", repr(tiny[1])).replace("RIGHT", tiny[1])
        write(f"ann/{name}", code, "cp1252")
    student = grade_submission("ann", tiny[0])
    assert (student.mark, student.review) == (1, None)


@not_on_windows("runs no shell script")
def test_a_compiler_that_fails_on_right_code_costs_no_mark(write, tiny, monkeypatch):
    Path(write("old/bin/g++", "#!/bin/sh\necho 'error: no <optional>'; exit 1")).chmod(0o755)
    monkeypatch.setenv("PATH", f"{Path('old/bin').absolute()}:{os.environ['PATH']}")
    monkeypatch.setattr(bubblewrap, "system_folders", bubblewrap.system_folders.__wrapped__)
    student = grade_submission(write("ann.cpp", program("")), tiny[0])
    assert (student.mark, "cannot build C++17" in student.review) == (None, True)


def test_a_whole_score_may_be_a_float(write):
    write("one.toml", 'kind = "score-board"\ngenerated = false\ncases = [{ name = "no letters" }]')
    assert grade_submission(write("ann.py", "def scoreBoard(b, lex): return 0.0"), "one.toml")


def test_of_several_programs_the_best_is_graded_for_review(write, tiny):
    write("ann/lab3.py", tiny[1].replace("boot", "cats"))
    write("ann/second try.py", tiny[1])
    student = grade_submission("ann", tiny[0])
    assert (student.mark, "second try.py was graded, not lab3.py" in student.review) == (1, True)


def test_a_report_has_no_raw_bytes(boggle, write, tiny):
    work = write(
        "ann.py", r"import os, sys; os.write(2, b'\xff\xfe\x01 junk'); sys.argv; os._exit(3)"
    )
    out = boggle("grade", "--submission", work, "--assignment", "course/tiny.toml").out
    assert ("exit status 3" in out, "\ufffd" in out, "\\x" in out) == (True, False, False)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Main.java", "public\n" * 60_000),
        ("Main.java", "void main() {}\n" + "public\n" * 60_000 + "a " * 200_000),
        ("main.cpp", '#include "' * 100_000 + "/*" * 100_000),
        ("main.cpp", "int main(" * 100_000 + '"' + "\\" * 200_001),
        ("main.cpp", "scoreBoard (" * 100_000 + "int" + " " * 400_000),
        ("main.py", " " * 400_000 + "\nimport" + " " * 400_000 + "\n" * 400_000),
    ],
    ids=range(6),
)
def test_reading_hostile_source_ends(write, name, text):
    """Each would take from minutes to hours if a pattern were quadratic."""
    sources = read_sources(Path(write(f"ann/{name}", text)).parent)
    for is_function in False, True:
        other_assignment(sources, is_function=is_function)
        for start in chain(*ranked_starts(sources, is_function=is_function)):
            with suppress(MachineError):
                recipe_for(
                    start, Work(Path("ann"), sources, Limits(), Tools()), is_function=is_function
                )
    assert list(sources) == [name]
