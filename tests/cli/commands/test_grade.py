import json
import re
from pathlib import Path

import pytest

BOARD = "eeca/alep/hnbo/qtty"


def test_grade_lists_what_is_missing_and_extra(boggle, write):
    arguments = BOARD, write("answer.txt", "pope\n"), "-d", write("w.txt", "peace\npope\n")
    status, out, _ = boggle("grade", *arguments)
    assert (status, out.splitlines()[-1]) == (
        1,
        "Failed: it has 0 of the 1 word; 1 missing, 1 extra.",
    )
    document = json.loads(boggle("grade", *arguments, "--json").out)
    assert document["missing"][0]["path"] == [[1, 3], [1, 2], [0, 3], [0, 2], [0, 1]]
    assert [(e["word"], e["verdict"]) for e in document["extra"]] == [("pope", "reuses-tile")]


@pytest.mark.parametrize("board", ["boot", "bo\not\nri\not\n", "b o 1 o t ? x x x"])
def test_grade_reads_a_board_as_lab3_did(boggle, lab3, write, board):
    files = write("w.txt", "boot\nriot\n"), write("b.txt", board)
    lab3(*files, "out.txt")
    assert boggle("grade", "b.txt", "out.txt", "-d", "w.txt").status == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("grade", "--program", "x", "--keep", "ann.txt/x"), "is not a folder"),
        (("grade", BOARD), "missing ANSWER"),
        (("grade", "--program", "x", "-r", "classic"), "takes no --rules"),
    ],
)
def test_bad_usage_exits_2_and_names_the_cause(boggle, write, arguments, message):
    write("ann.txt", "peace, leapt, lean, toecap, hat, ace, pace, bet, net")
    status, _, err = boggle(*arguments)
    assert (status, message in err) == (2, True), err


def test_with_lab3_a_plain_list_does_not_pass(boggle, write):
    arguments = "grade", "bo/to", write("answer.txt", "boot\n"), "-d", write("list.txt", "boot")
    assert boggle(*arguments).out.startswith("Passed as a plain list")
    assert boggle(*arguments, "--lab3").status == 1


def test_a_grade_against_the_bundled_list_says_so(boggle, write):
    assert "-d names another" in boggle("grade", "rbo/oit/roh", write("answer.txt", "boot")).err


def test_swapped_arguments_get_a_hint(boggle, write):
    board, answer = write("square.txt", "B O\nT O\n"), write("out.txt", "b o\nt o\n\nboot\n")
    assert "the board comes first" in boggle("grade", answer, board).refusal
    assert "in quotes" in boggle("grade", "--program", "python", "lab3.py").refusal


@pytest.mark.parametrize(
    "arguments",
    [
        ("--program", "./prog", "-o", "prog"),
        ("--program", "python3 ann/lab3.py {dictionary} {board} {output}", "-o", "./ann/lab3.py"),
        ("--program", 'sh -c "./prog {dictionary} {board} {output}"', "-o", "prog"),
        ("--submission", "ann", "-o", "ann/lab3.py"),
        ("--submission", "ann", "--gradescope", "ann/lab3.py"),
        ("--submission", "ann", "--build", "sh prog", "-o", "prog"),
        ("--submission", "ann", "-o", "same", "--gradescope", "./same"),
    ],
)
def test_no_output_replaces_a_program_or_another_output(boggle, write, arguments):
    files = write("prog", "mine"), write("ann/lab3.py", "mine")
    assert re.search("overwritten|two outputs", boggle("grade", *arguments).refusal)
    assert [Path(file).read_text("utf-8") for file in files] == ["mine"] * 2
