import pickle

import pytest

from bogglekit import Board, BoggleError, solve

BONUSES = (("DW", "TL", "-"), ("-", "DL", "TW"))


@pytest.mark.parametrize(
    "text",
    [
        "a b c\nd e f\n\n2 T -\n- D 3",
        "ABC\r\nDEF\r\n\r\n\r\n2t-\r\n-d3\r\n\r\n",
        "abc/def\n\nDW TL - / - DL TW",
        "Game 4\n\na,b,c\nd,e,f\n,,\n2W,3L,.\n.,2L,3W\n",
        "2 3\nabc\ndef\n\ndwtl--dltw",
    ],
)
def test_a_second_grid_gives_the_bonuses(text, notes):
    board = Board.parse(text)
    assert (board.line(), board.bonuses) == ("abc/def", BONUSES)
    assert eval(repr(board)) == pickle.loads(pickle.dumps(board)) == board != Board.parse("abc/def")


def test_the_rules_decide_whether_an_ambiguous_grid_is_tiles_or_bonuses():
    text = "abc\ndef\n\nd--\n--t"
    assert Board.parse(text).shape == (4, 3)
    assert solve(text, [], rules="ruzzle").board.bonuses == (("DL", "-", "-"), ("-", "-", "TL"))


def test_a_grid_with_no_blank_line_above_it_is_refused():
    with pytest.raises(BoggleError, match="needs a blank line above it, or in more tiles"):
        solve("abc\ndef\nd--\n--t", [], rules="ruzzle")


def test_rows_with_blank_lines_between_are_not_a_bonus_grid():
    assert solve("abc\n\ndef\n\ntdt", [], rules="ruzzle").board.line() == "abc/def/tdt"


@pytest.mark.parametrize(
    ("grid", "rules", "message"),
    [
        ("2T-\n-D3", "course", "needs rules with bonus tiles"),
        ("2T-\n-X3", "ruzzle", 'row 2 of the bonus grid of the board has "X"'),
        ("2T-\n-D", "ruzzle", "row 2 .* has 2 cells, and the board's rows have 3"),
        ("2T-\n-D3\n---", "ruzzle", "has 3 rows, and the board has 2"),
    ],
)
def test_a_wrong_grid_is_an_error_that_names_the_place(grid, rules, message):
    with pytest.raises(BoggleError, match=message):
        solve(f"abc\ndef\n\n{grid}", [], rules=rules)


def test_none_or_an_empty_string_means_no_bonus():
    rows = [["dw", " TL", None], ["", "D", "3"]]
    assert Board.parse("abc/def").with_bonuses(rows).bonuses == BONUSES


def test_a_grid_with_one_bad_mark_in_four_is_reported_as_a_bad_bonus_grid():
    with pytest.raises(BoggleError, match='bonus grid of the board has "X"'):
        solve("ab\ncd\n\n2-\n-x", [], rules="ruzzle")


def test_a_digit_among_letters_is_reported_as_a_bad_tile():
    with pytest.raises(BoggleError, match='the digit "2"'):
        solve("ab\ncd\n\n2t\ndx", [], rules="course")


@pytest.mark.parametrize(
    "text",
    [
        "oses\nshem\nayar\ntnns\n\nDW TL TW -\n- - - DL\nDW - - TW\nTL TL - -",
        "oses/shem/ayar/tnns\n\n-T--/---D/----/TT--",
        "oses/shem/ayar/tnns\n2T3-/---D/2--3/TT--",
        "oses\nshem\nayar\ntnns\n2T3-\n---D\n2--3\nTT--",
    ],
)
def test_a_board_with_its_bonus_grid_under_rules_without_bonuses_is_told_so(text, notes):
    with pytest.raises(BoggleError, match="needs rules with bonus tiles"):
        solve(text, [], rules="classic")
    if "\n\n" in text:
        assert solve(text, [], rules="ruzzle").board.bonuses[3][:2] == ("TL", "TL")


def test_tiles_that_could_be_a_grid_are_refused_unless_they_are_all_holes(notes):
    solve("abc\ndef\n---\n---", [], rules="classic")
    assert notes == []
    with pytest.raises(BoggleError, match=r"could end in a bonus grid.*or in more tiles"):
        solve("abc\ndef\n\nd--\n--t", [], rules="classic")


@pytest.mark.parametrize(
    "grid",
    [
        "2T3-/—-D/2—3/TT—",
        "2T3-/–-D/2–3/TT–",
        "2T3–/–––D/2––3/TT––",
        "2T3——D2—3TT—",
        "DW TL TW —\n— — — DL\nDW — — TW\nTL TL — —",
    ],
)
def test_dashes_stand_for_the_hyphens_that_they_were_typed_as(grid):
    board = Board.parse("oses/shem/ayar/tnns")
    assert board.with_bonuses(grid) == board.with_bonuses("2T3-/---D/2--3/TT--")


@pytest.mark.parametrize("text", ["a—b/cdef", "a — — b\nc d e f", "a––b/cdef"])
def test_dashes_in_a_board_are_holes(text):
    assert Board.parse(text).line() == "a**b/cdef"


def test_an_empty_grid_is_called_empty():
    with pytest.raises(BoggleError, match="is empty"):
        Board.parse("ab/cd").with_bonuses(" \n")
