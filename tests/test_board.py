import pickle

import pytest
from hypothesis import given, strategies as st

from bogglekit import Board, BoggleError, score_board

TILES = st.sampled_from([*"aAquQUéÑßİıдΣ語*#._- 7", "qu", "Qu", "TH", "boot", "n't", "कि", "g̃", ""])


@st.composite
def boards(draw):
    width = draw(st.integers(1, 5))
    row = st.lists(TILES, min_size=width, max_size=width)
    return Board(draw(st.lists(row, min_size=1, max_size=5)))


@given(boards())
def test_the_one_line_form_and_the_repr_read_back_equal(board):
    assert Board.parse(board.line()) == board
    assert eval(repr(board)).rows == board.rows
    assert pickle.loads(pickle.dumps(board)).rows == board.rows


def test_it_prints_in_lower_case():
    board = Board([["S", "Qu"], ["_", "E"]])
    assert (str(board), board.line()) == ("s qu\n* e", "s[qu]/*e")
    assert Board([["a", "b"]]).line() == "ab/"


def test_a_cell_with_no_letter_is_a_hole():
    assert Board([["", " ", None], ["?", "7", "__"]]) == Board.parse("***/***")


def test_case_is_kept_but_not_compared():
    upper, lower = Board.parse("KI/RK"), Board.parse("ki/rk")
    assert upper == lower
    assert hash(upper) == hash(lower)
    assert (upper.lower("tr").line(), lower.lower("tr").line()) == ("kı/rk", "ki/rk")


def test_a_row_may_be_text():
    assert Board(["r b qu", "oi[th]", "a*_"]).line() == "rb[qu]/oi[th]/a**"


def test_neighbours_come_in_reading_order():
    board = Board.parse("abc/def")
    assert board.neighbours((0, 1)) == [(0, 0), (0, 2), (1, 0), (1, 1), (1, 2)]
    assert board.neighbours((1, 2), diagonals=False) == [(0, 2), (1, 1)]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [([], "empty"), ([[]], "empty"), (["ab", "c"], "row 1 .* 1 tile"), ([["a/b"]], '"/" in "a/b"')],
)
def test_bad_rows_are_named(rows, cause):
    with pytest.raises(BoggleError, match=cause):
        Board(rows)


@pytest.mark.parametrize("rows", ["ab/cd", [[1, 2]], [[["a"]]]])
def test_other_types_are_refused(rows):
    with pytest.raises(TypeError):
        Board(rows)


def test_a_literal_board_is_a_rectangle_too():
    with pytest.raises(BoggleError, match="row 1 of the board has 1 tile"):
        Board.literal([["a", "b"], ["c"]])


def test_a_board_equals_no_text():
    assert Board.parse("ab/cd") != "ab/cd"


@pytest.mark.parametrize(
    ("board", "advice"),
    [
        ("board.txt", "Board.load"),
        ([list("b o"), list("o t")], "line.split"),
        ([list("bo t\n"), list("o to\n")], "line.split"),
    ],
)
def test_a_likely_slip_of_a_program_is_refused_and_not_scored(board, advice):
    words = frozenset(["boot"])
    for _ in range(3):  # later calls take a quicker way
        assert score_board([list("bo"), list("ot")], words) == 1
        with pytest.raises(BoggleError, match=advice):
            score_board(board, words)
