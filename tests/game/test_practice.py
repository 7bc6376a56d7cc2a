import pytest

from bogglekit import BoggleError, Lexicon, solve
from bogglekit.game.deals import board_with
from bogglekit.search_settings import SearchSettings
from bogglekit.vocabulary.offensive import offensive_words


@pytest.mark.parametrize("rules", ["classic", "word-hunt"])
def test_a_practice_board_has_the_first_word_and_as_many_more_as_fit(rules):
    wanted = ["Queens", "xyzzy", "tea", "at", "stone", "rain", "jukebox", "dwarfs", "glyph"]
    board, placed = board_with(wanted, SearchSettings.of(None, rules, 1, None))
    assert placed[:2] == ["queens", "tea"]
    assert 3 <= len(placed) < 7
    assert set(placed) <= set(solve(board, rules=rules).words)


def test_words_that_cannot_count_make_no_practice_board():
    with pytest.raises(BoggleError, match="none of those words"):
        board_with(["cat", "dogs"], SearchSettings.of(Lexicon(["cat"]), "course", 1, None))


def test_practice_offers_no_offensive_word_and_its_board_has_none():
    search, offensive = SearchSettings.of(None, "classic", 1, None), offensive_words(Lexicon())
    for _ in range(10):
        board, placed = board_with(["rapes", "tits", "stair", "sits"], search)
        assert placed == ["stair", "sits"]
        assert solve(board, offensive, rules="classic").words == ()
    assert board_with(["tits"], search, family_safe=False)[1] == ["tits"]
