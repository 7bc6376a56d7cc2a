import pytest

from bogglekit import BoggleError, roll, rollable


def test_the_4x4_record_is_rollable_and_the_5x5_record_is_not():
    assert rollable("pers/latg/sine/ters").ways == 1_054_080
    assert not rollable("ligdr/manes/ietil/dsrac/sepes")


@pytest.mark.parametrize("dice", ["1976", "big-2012", "super-big", "es"])
def test_every_roll_is_rollable(dice):
    assert rollable(roll(dice=dice, seed=3), dice=dice)


def test_a_plain_q_matches_a_qu_face_only_where_q_reads_qu():
    board = "qers/latg/siie/ters"
    assert rollable(board).obstacle.tiles == ("q",)
    assert rollable(board, rules="classic").ways == rollable(board.replace("q", "[qu]")).ways > 0
    assert rollable(board, dice="course")


def test_any_letters_make_any_board_of_single_letters():
    assert rollable("zz/zé", dice="any").ways == 1
    assert rollable("[th]e/nt", dice="any").obstacle.tiles == ("th",)
    with pytest.raises(BoggleError, match="no usual dice fit a 2x2"):
        rollable("ab/cd")
