import os
from itertools import permutations
from pathlib import Path

import pytest

WORDS = "blue\nboot\nbooth\ncat\ndog\norbit\nriot\nrobot\nroot\nrun\n"


@pytest.mark.parametrize(
    ("words", "board", "output"),
    [
        (
            WORDS,
            "R B \n O O I\n\nT  R O H \n",
            b"r b o\no i t\nr o h\n\nboot\nbooth\norbit\nriot\nrobot\nroot\n",
        ),
        ("", "A B C D", b"a b\nc d\n\n"),
        ("quit\nqite\n", "Qu I T E", b"qu i\nt e\n\nquit\n"),
        ("r2d2\nboot\n", "R 2 D 2 ? _ * . -", b"r 2 d\n2 ? _\n* . -\n\n"),
        ("r2d2\nboot\n", "R 2 D 2", b"r 2\nd 2\n\nr2d2\n"),
        ("ΟΔΟΣ\n", "Ο Δ Ο Σ", "ο δ\nο σ\n\nοδος\n".encode()),
    ],
)
def test_the_output_to_the_byte(run, write, words, board, output):
    assert run("lab3", write("words.txt", words), write("board.txt", board), "out.txt") == (
        0,
        "",
        "",
    )
    assert Path("out.txt").read_bytes() == output


def test_a_dictionary_file_wins_over_a_bundled_name(lab3, write):
    lab3(write("english", "obit\n"), write("board.txt", "o b i t"), "out.txt")
    assert Path("out.txt").read_text("utf-8") == "o b\ni t\n\nobit\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("words.txt nothing.txt out.txt", "nothing.txt does not exist"),
        ("nothing.txt board.txt out.txt", "nothing.txt does not exist"),
        ("words.txt empty.txt out.txt", "empty.txt is empty"),
        ("words.txt six.txt out.txt", "6 tiles, and a square board needs 4 or 9"),
        ("board.txt words.txt out.txt", "swapped"),
        ("words.txt board.txt board.txt", "board.txt is also an input"),
        ("words.txt board.txt ./words.txt", "words.txt is also an input"),
        ("words.txt board.txt link.txt", "link.txt is also an input"),
        ("words.txt board.txt nowhere/out.txt", "its folder does not exist"),
        ("words.txt board.txt .", "is a folder"),
        ("words.txt board.txt", "missing OUTPUT"),
    ],
)
def test_bad_input_gets_one_sentence_and_loses_nothing(lab3, write, arguments, cause):
    files = {"words.txt": WORDS, "board.txt": "b o\no t", "empty.txt": "", "six.txt": "a b c d e f"}
    for name, text in (files := files | {"out.txt": "earlier"}).items():
        write(name, text)
    os.link("board.txt", "link.txt")
    result = lab3(*arguments.split())
    assert cause in result.refusal
    assert {p.name: p.read_text("utf-8") for p in Path().iterdir()} == files | {
        "link.txt": "b o\no t"
    }


def test_signs_that_are_tiles_get_no_note(lab3, write):
    assert lab3(write("w.txt", "abba"), write("b.txt", "a ,\nb /"), "out.txt") == (0, "", "")


OUTPUT = "r b o\no i t\nr o h\n\nboot\nbooth\norbit\nriot\nrobot\nroot\n"
BOARD = "R B O\nO I T\nR O H\n"


@pytest.mark.parametrize(
    "earlier",
    [
        OUTPUT,
        OUTPUT.replace("\n\n", "\n"),
        OUTPUT + "Found 6 words\n",
        BOARD,
        OUTPUT.partition("\n\n")[2],
        "a b\r\nc d\r\n\r\n",
        "",
    ],
)
@pytest.mark.parametrize("names", [("out.txt", "dictionary.txt"), ("a.txt", "b.txt")])
def test_an_output_in_the_dictionarys_place_destroys_nothing(lab3, write, earlier, names):
    files = write(names[0], earlier), write("c.txt", BOARD), write(names[1], WORDS)
    assert "the order is lab3 DICTIONARY BOARD OUTPUT" in lab3(*files).refusal
    assert Path(names[1]).read_text("utf-8") == WORDS


@pytest.mark.parametrize("order", list(permutations("dbo"))[1:])
def test_no_wrong_order_of_the_three_files_changes_one(lab3, write, order):
    texts = {"d": WORDS.removesuffix("run\n"), "b": BOARD, "o": OUTPUT + "trio\n"}  # all square
    assert lab3(*(write(name, texts[name]) for name in order)).refusal
    assert {name: Path(name).read_text("utf-8") for name in texts} == texts


@pytest.mark.parametrize("words", [WORDS, "boot\nroot\n", ""])
@pytest.mark.parametrize(
    "left", [OUTPUT, "", "stale\n", "abbe\nabbey\nbaby\n", "Segmentation fault\n", "a b\nc d\n"]
)
def test_whatever_an_earlier_run_left_is_replaced(lab3, write, words, left):
    files = write("in01a.txt", words), write("in01b.txt", BOARD), write("out01.txt", left)
    assert lab3(*files) == (0, "", "")
    assert Path("out01.txt").read_text("utf-8").startswith("r b o\no i t\nr o h\n\n")
