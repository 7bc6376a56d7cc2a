from datetime import date, timedelta

import pytest

from bogglekit import Lexicon, Rules, solve
from bogglekit.game.deals import daily_board as board
from bogglekit.vocabulary.offensive import offensive_words

DAYS = [date(2026, 12, 25) + timedelta(days) for days in range(14)]


def test_all_english_lists_share_a_day_s_board_and_each_day_differs():
    lists = [Lexicon.load(name) for name in ("common", "family", "english")]
    boards = [{board(lexicon, day) for lexicon in lists} for day in DAYS]
    assert [len(each) for each in boards] == [1] * len(DAYS)
    assert len(set.union(*boards)) == len(DAYS)


@pytest.mark.parametrize("name", ["family", "french", "spanish"])
def test_the_board_has_plenty_of_the_list_s_words_and_no_offensive_one(name):
    lexicon = Lexicon.load(name)
    for day in DAYS:
        tiles = board(lexicon, day)
        assert len(solve(tiles, lexicon).words) >= 40
        assert solve(tiles, offensive_words(lexicon), rules=Rules(min_length=1)).words == ()


def test_a_list_too_small_for_any_board_still_gets_one():
    assert board(Lexicon(["zzzz"]), DAYS[0]).shape == (4, 4)
