import json
import sys
from pathlib import Path

import pytest

BOARD = "eeca/alep/hnbo/qtty"


def test_make_prints_boards_that_other_commands_take(boggle):
    arguments = "make", "-n", 2, "--include", "Zorb", "--unlisted", "--seed", 1
    boards = json.loads(boggle(*arguments, "--json").out)["boards"]
    assert boggle(*arguments).out.split() == [board["board"] for board in boards]
    assert "the tiles spell it" in boggle("check", boards[0]["board"], "zorb").out


def test_make_exits_1_and_keeps_the_old_sheet_if_it_cannot_include_a_word(boggle, write):
    status, _, err = boggle("make", "--include", "r2d2", "-o", write("sheet.svg", "old"))
    assert (status, Path("sheet.svg").read_text("utf-8")) == (1, "old")
    assert 'no tile has "2"' in err


def test_the_suffix_of_the_output_chooses_the_picture_format(boggle, write):
    pytest.importorskip("fpdf")
    assert boggle("make", "-o", "sheet.PDF", "--paper", "Letter").status == 0
    assert boggle("solve", BOARD, "--show", "peace", "-o", "board.svg").status == 0
    assert Path("sheet.PDF").read_bytes().startswith(b"%PDF")
    assert "peace: 2 points" in Path("board.svg").read_text("utf-8")


def test_a_pdf_without_the_print_extra_says_how_to_install_it(boggle, write, monkeypatch):
    monkeypatch.setitem(sys.modules, "fpdf", None)
    status, _, err = boggle("make", "-o", "sheet.pdf")
    assert (status, "bogglekit[print]" in err) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("make", "--title", "x"), "is for sheets"),
        (("make", "-o", "sheet.png"), "as .svg or .pdf"),
    ],
)
def test_bad_usage_exits_2_and_names_the_cause(boggle, write, arguments, message):
    status, _, err = boggle(*arguments)
    assert (status, message in err) == (2, True), err


def test_the_words_to_include_may_come_from_a_file(boggle, write):
    write("snow", "a file that is not meant")
    spelling = write("spelling.txt", "1. Winter\r\n2. ice\r\n")
    arguments = "--include", spelling, "--include", "snow", "--min-length", 3
    made = boggle("make", *arguments)
    assert "./snow is the file" in made.err
    board = made.out.strip()
    assert boggle("check", board, "winter", "ice", "snow", "--min-length", 3).status == 0
    assert "also an input" in boggle("make", "--include", spelling, "-o", spelling).refusal
    assert "also an input" in boggle("make", "--include", "snow", "-o", "snow").err
    assert "no words" in boggle("make", "--include", write("empty.txt", "")).refusal
