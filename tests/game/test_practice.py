import pytest

from bogglekit import BoggleError, Lexicon, solve
from bogglekit.engine.interface import Search
from bogglekit.game.practice import board_with


@pytest.mark.parametrize("rules", ["classic", "word-hunt"])
def test_a_practice_board_has_the_first_word_and_as_many_more_as_fit(rules):
    wanted = ["Queens", "xyzzy", "tea", "at", "stone", "rain", "jukebox", "dwarfs", "glyph"]
    board, placed = board_with(wanted, Search.of(None, rules, 1, None))
    assert placed[:2] == ["queens", "tea"]
    assert 3 <= len(placed) < 7
    assert set(placed) <= set(solve(board, rules=rules).words)


def test_words_that_cannot_count_make_no_practice_board():
    with pytest.raises(BoggleError, match="none of those words"):
        board_with(["cat", "dogs"], Search.of(Lexicon(["cat"]), "course", 1, None))
