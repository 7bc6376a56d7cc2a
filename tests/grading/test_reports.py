"""What a student and a teacher are told: each thing once, and enough to find the slip."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from bogglekit import BoggleError, grade, grade_submission
from bogglekit.grading.cases import Case
from bogglekit.grading.programs import ProgramGrade
from bogglekit.grading.reports import report_program
from bogglekit.grading.slips import Cause
from bogglekit.grading.trials import Trial
from bogglekit.grading.usage import Limits, run_within
from bogglekit.support.deadline import Deadline


@pytest.fixture
def report(boggle, write, tiny):
    """A function that marks a Python program on three like cases, and returns its report.txt."""
    cases = "".join(
        f'[[cases]]\nname = "{name}"\ndictionary = "words.txt"\nboard = "board.txt"\n'
        for name in ("one", "two", "three")
    )
    three = write("course/three.toml", f'kind = "lab3"\ngenerated = false\n{cases}')

    def report(code):
        work = write("ann.py", code)
        boggle("grade", "--submission", work, "--assignment", three, "--feedback", "reports")
        return Path("reports/ann/report.txt").read_text("utf-8")

    return report


def test_a_crash_on_every_case_is_told_once(report):
    text = report("import os, sys\nraise IndexError(f'no row {os.urandom(4)[0]}')")
    assert (text.count("IndexError"), text.count("crashed ")) == (1, 3)
    assert "What went wrong" not in text


def test_a_crash_names_the_students_own_line(report):
    assert "at line 3 of ann.py" in report("import json, sys\ndef read():\n json.loads('')\nread()")


def test_java_that_recurses_without_end_is_quoted_from_above_its_stack_trace():
    trace = "java.lang.StackOverflowError\n\tat java.base/java.util.TreeMap.get(TreeMap.java:9)\n"
    code = f"raise SystemExit({trace!r} + 1000 * '\\tat Lab3.extend(Lab3.java:14)\\n')"
    message = run_within(
        Limits(), [sys.executable, "-S", "-c", code], None, [], Deadline(None)
    ).message
    assert message.endswith('at line 14 of Lab3.java, saying "java.lang.StackOverflowError"')


def test_the_right_words_in_the_wrong_format_are_called_that(report, boggle, tiny):
    text = report(tiny[1].replace("\\n\\n", "\\n"))
    assert ("wrong format" in text, "usual slips" in text) == (True, False)
    graded = boggle("grade", "--submission", "ann.py", "--assignment", "course/tiny.toml", "--json")
    assert "no blank line" in json.loads(graded.out)["students"][0]["reason"]


def test_a_space_at_the_end_of_a_line_is_mentioned_once_and_not_as_a_fault(report, tiny):
    text = report(tiny[1].replace("b o", "b o "))
    assert ("3 out of 3" in text, text.count("costs no mark"), "fault" in text) == (True, 1, False)


def test_a_compilers_error_is_shown_once(report):
    assert report("if 1:\npass").count("IndentationError") == 1


def test_a_crash_on_a_hidden_case_alone_is_told_without_its_message(boggle, write, tiny):
    settings = (
        Path("course/tiny.toml").read_text("utf-8").replace('"boot",', '"boot", hidden = true,')
    )
    flags = "--assignment", write("course/hidden.toml", settings)
    out = boggle("grade", "--submission", write("ann.py", "raise KeyError('secret')"), *flags).out
    assert ("It crashed" in out, "secret" in out) == (True, False)


def test_the_board_that_is_drawn_is_that_of_the_wrong_call(boggle, write, tiny):
    write("course/calls.txt", "B O\nO T\n\nC A\nT S\n")
    case = '{ name = "two", dictionary = "words.txt", board = "calls.txt" }'
    settings = f'kind = "score-board"\ngenerated = false\ncases = [{case}]'
    work = write("ann.py", "def scoreBoard(board, lex): return 1")
    write("course/words.txt", "boot\n")
    out = boggle(
        "grade", "--submission", work, "--assignment", write("course/a.toml", settings)
    ).out
    assert ("C  A" in out, "B  O" in out) == (True, False)


def test_a_program_that_is_wrong_and_slow_is_told_both():
    causes = Cause("edges", "an edge is lost"), Cause("no-pruning", "it is slow")
    graded = replace(grade("bo/ot", [], ["boot"]), causes=causes[:1])
    trial = Trial(Case("boot", "boot\n", "b o o t"), "wrong", grade=graded)
    text = "".join(map(str, report_program(ProgramGrade((trial,), trial, 0, causes), Path("kept"))))
    assert (text.count("An edge is lost"), text.count("It is slow")) == (1, 1)


@pytest.mark.parametrize("name", ["boggle.py", "boggle.cpp"])
def test_score_board_that_is_graded_as_lab3_is_told_the_flag(write, tiny, name):
    write("ann/main.cpp", "int main() {}")
    code = {"py": "def scoreBoard(board, lex): pass", "cpp": "int scoreBoard(G& g, L& l) {}"}
    write(f"ann/{name}", code[name.partition(".")[2]])
    (cause,) = grade_submission("ann", tiny[0]).causes
    assert "--assignment score-board" in cause.message


def test_a_lab3_program_may_have_a_function_called_score_board(write, tiny):
    assignment, right = tiny
    assert grade_submission(write("ann.py", f"{right}def score_board(): pass"), assignment).passed


def test_a_choice_between_programs_is_for_review(write, tiny):
    write("ann/lab3.py", tiny[1])
    write("ann/test_lab3.py", tiny[1])
    assert grade_submission("ann", tiny[0]).review is None
    write("ann/mended.py", tiny[1])
    assert "lab3.py was graded, not mended.py" in grade_submission("ann", tiny[0]).review


def test_exported_cases_replace_an_earlier_export_but_no_other_assignment(write, tiny):
    assignment, _ = tiny
    assert assignment.export_cases("cases") == assignment.export_cases("cases") == 1
    mine = write("mine/assignment.toml", 'kind = "score-board"')
    with pytest.raises(BoggleError, match="would be lost"):
        assignment.export_cases("mine")
    assert list(Path("mine").iterdir()) == [Path("mine/assignment.toml")]
    assert Path(mine).read_text("utf-8") == 'kind = "score-board"'


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ("lab3.cpp", "--submission or --class before lab3.cpp"),
        ("course", "--submission or --class before course"),
        ("--export-cases cases --feedback reports", "is for --class or --submission"),
    ],
)
def test_a_missing_flag_is_named(boggle, tiny, arguments, hint):
    assert hint in boggle("grade", *arguments.split()).refusal
