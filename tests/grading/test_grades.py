import pytest

from bogglekit import Lexicon, Rules, grade, solve

BOARD = "rbo/oit/roh"
WORDS = ["boot", "riot", "robot", "toot", "trio", "rob"]
RIGHT = "r b o\no i t\nr o h\n\nboot\nriot\nrobot\n"


def test_a_grade_lists_the_missing_words_and_a_verdict_on_each_extra_one():
    graded = grade(BOARD, "boot\nrob\ntoot\ntrio\nxxxx\n", WORDS)
    assert graded.missing == ("riot", "robot")
    assert [(ruling.word, ruling.verdict) for ruling in graded.extra] == [
        ("rob", "too-short"),
        ("toot", "reuses-tile"),
        ("trio", "not-adjacent"),
        ("xxxx", "not-in-dictionary"),
    ]
    assert not graded


@pytest.mark.parametrize(
    ("old", "new", "kinds", "passed"),
    [
        ("", "", [], True),
        ("\n", "\r\n", [], True),
        ("o\n", "o \n", ["spaces"], True),
        ("riot\nrobot", "robot\nriot", ["order"], False),
        ("riot", "Riot", ["case"], False),
        ("riot", "riot\nriot", ["repeats"], False),
        ("r b o", "R B O", ["case"], False),
        (" ", "", ["rows"], False),
        (" ", ",", ["rows"], False),
        ("o\no i t\n", "o o i t ", ["rows"], False),
        ("r b o\no i t\nr o h", "r o r\nb i o\no t h", ["rows"], False),
        ("r o h\n", "", ["rows"], False),
        ("r o h", "r o x", ["rows"], False),
        ("\n\n", "\n", ["layout"], False),
        ("\n\n", "\n\n\n", ["layout"], False),
        ("r b o", "Board:\nr b o", ["layout"], False),
        ("boot\n", "boot ", ["layout"], False),
    ],
)
def test_faults_in_the_format_of_lab3_are_told_apart_from_its_words(old, new, kinds, passed):
    graded = grade(BOARD, RIGHT.replace(old, new), WORDS)
    assert [fault.kind for fault in graded.faults] == kinds
    assert (graded.missing, graded.extra, graded.passed) == ((), (), passed)


def test_a_plain_list_has_its_faults_reported_and_passes_regardless():
    graded = grade(BOARD, "Robot, boot, riot, boot", WORDS)
    assert [fault.kind for fault in graded.faults] == ["order", "case", "repeats"]
    assert graded.passed


@pytest.mark.parametrize(
    ("board", "answer", "words"),
    [
        ("bo/to", "boot\n", ["boot"]),
        ("bo/to", "b o\nt o\n\n", []),
        ("[tile]/", "tile\n\ntile\n", ["tile"]),
        ("b*o/to*", "b . o\nt o _\n\n", ["boot"]),
        ("bo/to", "", []),
    ],
)
def test_a_word_is_not_taken_for_the_board_nor_the_board_for_words(board, answer, words):
    graded = grade(board, answer, words)
    assert (graded.passed, graded.faults) == (True, ())


def test_the_course_outputs_pass(shared):
    outputs = sorted(shared.glob("byu/out*.txt"))
    for output in outputs:
        words, board = (output.with_name(f"in{output.stem[3:]}{part}.txt") for part in "ab")
        graded = grade(board.read_text("utf-8"), output.read_text("utf-8"), Lexicon.load(words))
        assert (graded.passed, graded.faults) == (True, ())
    assert outputs


def test_a_cause_is_named_only_where_it_accounts_for_all_that_is_missing():
    board = "pers/latg/sine/ters"
    straight = solve(board, rules=Rules(diagonals=False)).words
    assert [cause.kind for cause in grade(board, straight).causes] == ["no-diagonals"]
    assert grade(board, straight[1:]).causes == ()
    assert grade(board, solve(board).words[5:]).causes == ()


def test_an_answer_may_be_the_lines_of_a_file():
    assert grade("bo/to", ["b o\n", "t o\n", "\n", "boot\n"], ["boot"]).is_lab3


def test_no_cause_is_named_for_an_empty_answer():
    assert grade("RBO/OIT/ROH", "", ["boot", "riot", "root"]).causes == ()
