import pickle
import random
import re

import numpy as np
import pytest

from bogglekit import BadBoardError, Board, BoggleError, Lexicon, Rules, score_board, score_boards
from bogglekit.engine import packing

WORDS = ["blue", "boot", "booth", "cat", "dog", "orbit", "riot", "robot", "root", "run"]

BOARD = "rbo/oit/roh"

on_each_engine = pytest.mark.usefixtures("engine")


@on_each_engine
def test_a_batch_can_mix_every_form_of_board():
    words = [*WORDS, "quit", "fête"]
    texts = {
        BOARD: 9,
        "RBO OIT ROH": 9,
        "rbooitroh": 9,
        "r b o\no i t\nr o h\n": 9,
        "rbo/*it/._#": 1,
        "[qu]i/tx": 1,
        "quit/xex/xxx": 1,
        "[qu]x/tx": 0,
        "# b o\n# o t": 1,
        "3 3\nrbo\noit\nroh": 9,
    }
    late = {"x" * 10_000: 0, "FÊ/te": 1}  # its first letter past ASCII comes late
    for extra in ({}, late, {"FÊ/te": 1}, {"fe\u0302/te": 1}, {Board.parse(BOARD): 9}):
        boards = texts | extra
        assert score_boards(iter(boards), words).tolist() == list(boards.values())


@on_each_engine
def test_an_array_holds_ascii_letters_and_holes():
    letters = np.frombuffer(b"RBOoitroh" + b"rbo*it._-", np.uint8).reshape(2, 3, 3)
    scores = score_boards(letters, WORDS)
    assert (scores.tolist(), scores.dtype) == ([9, 1], np.int64)
    assert score_boards(letters.transpose(0, 2, 1), WORDS).tolist() == [9, 1]


def test_no_boards_have_no_scores():
    assert (
        score_boards([], WORDS).shape == score_boards(np.empty((0, 4, 4), np.uint8)).shape == (0,)
    )


@pytest.mark.parametrize("bad", ["rb0/oit/roh", "rbo/oi/roh", "rbo/oit\0roh", "", "r[]/oit/roh"])
@pytest.mark.slow
def test_a_bad_board_in_a_batch_is_named(bad):
    with pytest.raises(BadBoardError, match=r"boards\[40000\]") as caught:
        score_boards(["a"] * 40_000 + [bad, BOARD], WORDS)
    assert pickle.loads(pickle.dumps(caught.value)).index == 40_000


def test_bad_batches_are_refused():
    with pytest.raises(TypeError, match="score_board for one"):
        score_boards(BOARD, WORDS)
    with pytest.raises(BoggleError, match="empty"):
        score_boards(np.zeros((1, 0, 3), np.uint8), WORDS)
    with pytest.raises(BoggleError, match="uint8"):
        score_boards(np.zeros((1, 4, 4)), WORDS)
    with pytest.raises(BadBoardError, match=r"boards\[1\].*code 3"):
        score_boards(np.array([[[97]], [[3]]], np.uint8), WORDS)


def test_the_first_bad_board_is_named_by_its_place_in_any_form():
    with pytest.raises(BadBoardError, match=r"boards\[2\]"):
        score_boards([BOARD, BOARD, "r1/ab"], WORDS)
    letters = np.full((5, 3, 3), ord("a"), np.uint8)
    letters[4, 0, 0] = ord("1")
    with pytest.raises(BadBoardError, match=r"boards\[4\]"):
        score_boards(letters, WORDS)


def test_an_array_may_hold_text():
    assert score_boards(np.array([BOARD, "bo/to"]), WORDS).tolist() == [9, 1]


def test_letters_past_ascii_and_long_tiles_mix():
    assert score_boards(["[th]é/ex", "xé/te"], ["thée", "étex"]).tolist() == [1, 1]


def test_a_comment_or_a_bonus_grid_in_a_batch_is_read_as_on_its_own(notes):
    assert score_boards(["# a cat\nb o\nt o"], ["boot"]).tolist() == [1]
    with_bonuses = "box\ntox\n\nd--\n---"
    assert score_boards([with_bonuses], ["boot"], rules="ruzzle").tolist() == [2 * 4 + 3]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", ",\n"])
def test_a_title_as_wide_as_the_board_is_not_scored_as_a_row(notes, end):
    boards = [
        end.join(rows) for rows in (["Boo", "XXT", "XXX", "XXX"], ["boo", "xxt"], ["BOO", "XXT"])
    ]
    assert score_boards(boards, ["boot"]).tolist() == [0, 1, 1]
    assert len(notes) == 1


def special_text(rng):
    rows, columns = rng.choice([(2, 2), (2, 3), (4, 4), (1, 4)])
    between, end = rng.choice(["", "", " ", ","]), rng.choice("/\n")
    tiles = [*"botdt" * 3, "?", "-", "é", "[th]"]
    text = end.join(between.join(rng.choices(tiles, k=columns)) for _ in range(rows))
    marks = rng.choice(["-DT23", "--DT23.", ["-", "DL", "TW", "2L", "3W"], "-", "-d2", "-DWL\1"])
    grid = end.join(between.join(rng.choices(marks, k=columns)) for _ in range(rows))
    return text + rng.choice(["", "\n", *(gap + grid for gap in ["\n\n"] * 6 + ["\n", "\n \n"])])


@pytest.mark.parametrize("rules", ["classic", "ruzzle"])
@pytest.mark.parametrize("wildcards", [False, True])
def test_wildcards_and_bonuses_in_text_score_as_they_do_one_board_at_a_time(
    notes, rules, wildcards
):
    rng, rules = random.Random(1), Rules.load(rules).replace(wildcards=wildcards)
    lexicon = Lexicon([*WORDS, "to", "dot", "both", "toot", "thé"])
    scores = {}
    for text in (special_text(rng) for _ in range(600)):
        try:
            scores[text] = score_board(text, Lexicon(lexicon), rules=rules)  # by the reader
        except BoggleError as error:
            with pytest.raises(BadBoardError, match=re.escape(str(error))):
                score_boards([text], lexicon, rules=rules)
        else:
            assert score_boards([text], lexicon, rules=rules).tolist() == [scores[text]], text
    in_capitals = [text for text in scores if "d" not in text.partition("\n\n")[2]]
    for texts in list(scores), in_capitals:
        assert score_boards(texts, lexicon, rules=rules).tolist() == [scores[t] for t in texts]


def test_text_with_wildcards_and_bonuses_is_read_by_the_core(native, monkeypatch):
    monkeypatch.delattr(packing, "_read")
    rules = Rules.load("ruzzle").replace(wildcards=True)
    boards = ["ok/xx", "?k/xx", "ok/xx\n\n-T/--", "o k\nx x\n\nTW -\n- -\n"]
    assert score_boards(boards, ["ok"], rules=rules).tolist() == [6, 6, 16, 18]
