"""An output gets one verdict everywhere, and its words are read apart from its format."""

import codecs
from itertools import product
from pathlib import Path

import pytest

from bogglekit import Rules, grade
from bogglekit.grading.cases import Case
from bogglekit.grading.processes import MAX_OUTPUT_BYTES, RunResult
from bogglekit.grading.trials import BOARD_AND_WORDS, WORDS, Task

LISTED = "boot riot robot toot trio rob word words found total score list"
CASE = Case("ours", LISTED, "R B O\nO I T\nR O H\n")
TOP, WORD_LINES = "r b o\no i t\nr o h\n\n", "boot\nriot\nrobot\n"
RIGHT = TOP + WORD_LINES


@pytest.fixture
def judge(tmp_path):
    def judge(output, case=CASE, form=BOARD_AND_WORDS):
        path = Path(tmp_path, "output.txt")
        path.write_bytes(output if isinstance(output, bytes) else output.encode())
        return Task(form, Rules()).judge(case, RunResult("finished", "", 0), path)

    return judge


def kinds(graded):
    return [fault.kind for fault in graded.faults]


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        (b"t\nr", b"t\0\nr", "line 2 has an unseen character, U+0000 NUL,"),
        (b"riot", b"riot\0", "line 6 has an unseen character, U+0000 NUL,"),
        (b"riot", b"ri\aot", "U+0007 BELL"),
        (b"riot", b"riot\t", "U+0009 TAB"),
        (b"riot", b"riot\x02", "U+0002 (a control character)"),
        (b" ", "\xa0".encode(), "line 1 has an unseen character, U+00A0 NO-BREAK SPACE,"),
        (b"robot", "robot\u3000".encode(), "U+3000 IDEOGRAPHIC SPACE"),
        (b"boot", "bo\u200bot".encode(), "U+200B ZERO WIDTH SPACE"),
        (b"boot", "boot\ufe0f".encode(), "U+FE0F VARIATION SELECTOR-16"),
        (b"boot", "\ufeffboot".encode(), "line 5 has an unseen character, U+FEFF BYTE ORDER MARK"),
        (b"boot", b"boot\xff", "line 5 has a byte that is not UTF-8, 0xFF,"),
        (b"boot", b"\x1b[1;32mboot\x1b[0m", "colour code, which starts with U+001B ESCAPE"),
        (b"riot", b"\rriot", "line 6 has an unseen character, U+000D CARRIAGE RETURN,"),
        (b"boot\n", "boot\u2028".encode(), "U+2028 LINE SEPARATOR"),
        (b"robot\n", b"robot\n\x1a", "U+001A CTRL-Z"),
    ],
)
def test_an_unseen_character_fails_the_format_everywhere_and_is_named(judge, old, new, shown):
    data = RIGHT.encode().replace(old, new)
    text = data.decode(errors="surrogateescape")
    grades = (
        judge(data).grade,
        grade(CASE.rows, data, CASE.words),
        grade(CASE.rows, text, CASE.words),
    )
    for graded in grades:
        assert (graded.passed, graded.missing, graded.extra) == (False, (), ())
        assert kinds(graded) == ["characters"]
        assert shown in graded.faults[0].message
        assert graded.faults[0].message.isascii()


@pytest.mark.parametrize(
    "data",
    [
        *(RIGHT.replace("\n", end).encode() for end in ("\r\n", "\r\r\n", "\r", " \r\n")),
        RIGHT.encode("utf-8-sig"),
        RIGHT.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + RIGHT.encode("utf-16-be"),
        RIGHT.encode("utf-32"),
    ],
)
def test_how_a_right_answer_was_saved_costs_nothing(judge, data):
    assert (judge(data).outcome, grade(CASE.rows, data, CASE.words).passed) == ("passed", True)


def test_a_plain_list_passes_with_unseen_characters_or_in_a_code_page():
    graded = grade(CASE.rows, "boot\t1\nri\u200bot\xa0robot\0", CASE.words)
    assert (graded.passed, kinds(graded)) == (True, ["characters"])
    assert grade("ca/fé", "café".encode("cp1252"), ["café"]).passed
    assert grade("ca/fé", "c a\nf é\n\ncafé".encode("cp850"), ["café"], encoding="cp850").passed


FORMATS = [
    lambda words: TOP[:-1] + "\n".join(words),
    "\n".join,
    " ".join,
    lambda words: (TOP + "\n".join(words)).upper(),
    lambda words: TOP + " ".join(words),
    lambda words: TOP + str(words),
    lambda words: TOP + "\0\n".join(words) + "\0\n",
    lambda words: TOP + "\0".join(words),
    lambda words: TOP + "\r".join(words),
    lambda words: TOP + "\n\n".join(words),
    lambda words: TOP + "Words found:\n" + "\n".join(words),
    lambda words: TOP + "Words found: " + ", ".join(words),
    lambda words: TOP + "Words\n-----\n" + "\n".join(words) + "\nDone",
    lambda words: TOP + "\n".join(words) + "\n12 words",
    lambda words: TOP + "\n".join(words) + "\nlab3",
    lambda words: TOP + "\n".join([*words, *"rbooitroh"]),
    lambda words: TOP + "3\n" + "\n".join(words) + "\nTotal: 3 words",
    lambda words: TOP + "Found 3 words in 0.02 seconds.\n" + "\n".join(words) + "\nscore 4",
    lambda words: TOP + "Here they are:\n" + "\n".join(words) + "\nNumber of words = 3",
    lambda words: TOP + "".join(f"{n}. {word} (1 point)\n" for n, word in enumerate(words, 1)),
    lambda words: TOP + "".join(f"Found: {word}\n" for word in words),
    lambda words: "Name: Ann Lee\n=== BOGGLE ===\nBoard:\n" + TOP + "\n".join(words),
    lambda words: "rbo\noit\nroh\n" + "\n".join(words),
    lambda words: "rbooitroh\n" + "\n".join(words),
    lambda words: "\n".join([*"rbooitroh", *words]),
    lambda words: " ".join([*"rbooitroh", *words]),
    lambda words: "r b o\n\no i t\n\nr o h\n\n" + "\n".join(words),
    lambda words: "+-+-+-+\n|r|b|o|\n|o|i|t|\n|r|o|h|\n+-+-+-+\n" + "\n".join(words),
    lambda words: "Board: " + str(CASE.rows) + "\n\n" + "\n".join(words),
    lambda words: "Row 0: r b o\nRow 1: o i t\nRow 2: r o h\n\n" + "\n".join(words),
    lambda words: "r\tb\to\no\ti\tt\nr\to\th\n\n" + "\n".join(words),
    lambda words: "\n".join(words) + "\n\n" + TOP,
    lambda words: "\n".join(words) + "\n\nR,B,O\nO,I,T\nR,O,H",
]


@pytest.mark.parametrize("written", FORMATS)
def test_right_words_are_read_out_of_a_wrong_format(judge, written):
    graded = judge(written(["boot", "riot", "robot"])).grade
    assert (graded.passed, graded.missing, graded.extra) == (False, (), ())


@pytest.mark.parametrize("written", FORMATS)
def test_no_format_hides_a_wrong_word(judge, written):
    for wrong, at in product(["toot", "xxxx", "rob", "words", "total", "ro"], [0, 3]):
        words = ["boot", "riot", "robot"]
        words.insert(at, wrong)
        assert wrong in [ruling.word for ruling in judge(written(words)).grade.extra]


@pytest.mark.parametrize(
    "line", ["boot # toot", "toot: boot", "Name: toot", "Total: toot", "toot words:", "12 toot"]
)
def test_a_wrong_word_is_not_taken_for_a_label(judge, line):
    assert "toot" in [ruling.word for ruling in judge(RIGHT + line).grade.extra]


def test_a_heading_does_not_stand_in_for_a_missing_word(judge):
    case = Case("", "word\nwords\nsword\n", "w o x\nd r x\ns x x")
    assert judge("w o x\nd r x\ns x x\n\nWords found:\nword\n1 word\n", case).grade.missing == (
        "words",
    )


@pytest.mark.parametrize(
    ("output", "form", "missing", "faults"),
    [
        ("tile\n", BOARD_AND_WORDS, (), ["rows"]),
        ("tile\n\n", BOARD_AND_WORDS, ("tile",), []),
        ("tile\ntile\n", BOARD_AND_WORDS, (), ["layout"]),
        ("tile\n\n", WORDS, (), []),
        ("tile\n\ntile\n", WORDS, (), ["rows"]),
    ],
)
def test_a_lone_word_is_not_taken_for_a_board_of_one_tile(judge, output, form, missing, faults):
    graded = judge(output, Case("1x1", "tile\n", "tile\n"), form).grade
    assert (graded.missing, graded.extra, kinds(graded)) == (missing, (), faults)


@pytest.mark.slow
@pytest.mark.parametrize(
    "piece",
    ["a", " ", "1", "\n", "\r ", "a\0", "\x1b[1", "\u0301", "-", "word:", "x" * 9999 + "{}\n"],
)
def test_the_largest_output_of_any_shape_is_judged(judge, piece):
    """A pass over it that took quadratic time would never end."""
    pieces = MAX_OUTPUT_BYTES // 8 // len(piece.encode())
    body = "".join(map(piece.format, range(pieces))) if "{" in piece else piece * pieces
    trial = judge(TOP + body + "z\n")
    assert (trial.outcome, trial.summary.isprintable()) == ("wrong", True)
