from dataclasses import astuple

import pytest

from bogglekit import BoggleError, Lexicon, Rules, family_safe, roll, solve
from bogglekit.game.computer import LEVELS
from bogglekit.game.deals import deal
from bogglekit.game.rounds import Round
from bogglekit.search_settings import SearchSettings

BOARD = "rbo/oit/roh"
WORDS = ["boot", "riot", "robot", "orbit", "biro", "thio", "toot"]


class Clock:
    now = 100.0

    def __call__(self):
        return self.now


def search(words=WORDS, rules="course"):
    return SearchSettings.of(words, rules, 1, None)


def test_each_word_gets_its_points_or_a_reason():
    game = Round(BOARD, search(), Clock())
    plays = [game.play(word) for word in ("Robot", "robot ", "toot", "rob", "xxxx")]
    assert [(play.verdict, play.points) for play in plays] == [
        ("valid", 2),
        ("already-found", 0),
        ("reuses-tile", 0),
        ("too-short", 0),
        ("not-in-dictionary", 0),
    ]
    assert all(play.reason for play in plays[1:])
    assert game.score == 2


def test_the_timer_follows_the_clock_that_is_passed_in():
    game = Round(BOARD, search(), clock := Clock(), seconds=60)
    clock.now += 59
    assert (game.seconds_left, game.is_over, game.play("boot").points) == (1, False, 1)
    clock.now += 1
    assert (game.seconds_left, game.is_over, game.play("riot").verdict) == (0, True, "too-late")
    assert game.hint().step == "none"


def test_a_pause_holds_the_clock_until_the_next_move():
    game = Round(BOARD, search(), clock := Clock(), seconds=60)
    clock.now += 20
    game.pause()
    clock.now += 1000
    assert (game.is_paused, game.seconds_left, game.play("boot").points) == (True, 40, 1)
    clock.now += 40
    assert game.is_over


def test_a_hint_stands_for_as_long_as_it_is_true():
    game = Round(BOARD, search(["boot", "riot", "robot"]), Clock())
    assert game.hint() == game.standing_hint
    game.play("boot")
    assert game.standing_hint is None  # its counts have changed
    first_tile = game.hint()
    game.play("riot")
    assert (first_tile.step, game.standing_hint) == ("tile", first_tile)


@pytest.mark.parametrize(("rules", "side"), [("classic", 4), ("big", 5), ("super-big", 6)])
def test_a_deal_has_the_size_of_its_game_unless_dice_or_a_size_are_given(rules, side):
    shapes = [
        deal(search(rules=rules), *each, 1).board.shape
        for each in ((None, None), (None, 3), ("standard", None))
    ]
    assert shapes == [(side, side), (3, 3), (4, 4)]


def test_an_untimed_round_ends_when_finished_or_when_every_word_is_found():
    game, other = (Round(BOARD, search(), clock := Clock(), seconds=None) for _ in range(2))
    clock.now += 1e9
    assert (other.seconds_left, other.is_over) == (None, False)
    other.finish()
    for word in WORDS:
        game.play(word)
    assert (game.is_over, other.is_over, game.summary().share) == (True, True, 1)


def test_hints_give_the_lengths_then_a_tile_then_the_word():
    game = Round(BOARD, search(), Clock())
    game.play("orbit")
    assert [astuple(game.hint())[1:] for _ in range(4)] == [
        ("Words left: 4 with 4 letters and 1 with 5 letters.", ()),
        ('A word of 5 letters starts at the "r".', ((0, 0),)),
        ('Try "robot".', ((0, 0), (1, 0), (0, 1), (0, 2), (1, 2))),
        ("Words left: 4 with 4 letters and 1 with 5 letters.", ()),
    ]
    assert "4 letters starts" in game.hint().message
    game.play("boot")
    assert game.hint().step == "lengths"


def test_the_summary_puts_common_words_first():
    game = Round(BOARD, search(), Clock(), level="perfect")
    game.play("orbit")
    summary = game.summary()
    assert summary.missed == ("robot", "boot", "riot", "biro", "thio")
    assert (summary.score, summary.computer_score, summary.share) == (2, 8, 0.25)
    assert summary.result == "lost"


def test_each_level_knows_more_words_and_the_last_knows_all():
    board, common = "pers/latg/sine/ters", Lexicon.load("common")
    known = [
        set(Round(board, search(None), Clock(), level=name).summary().computer_words)
        for name in LEVELS
    ]
    assert set() < known[0] < known[1] < known[2] < known[3] < known[4]
    assert known[4] == set(solve(board, family_safe()).words)
    assert all(word in common for word in known[1])
    with pytest.raises(BoggleError, match="not a level"):
        Round(board, search(), Clock(), level="godlike")


def test_a_wildcard_in_a_word_becomes_a_letter_that_scores():
    game = Round("?o/to", search(["boot", "foot"], Rules(wildcards=True)), Clock())
    assert {game.play("?oot").word for _ in range(2)} == {"boot", "foot"}


def test_a_seed_deals_the_board_that_roll_does_and_ruzzle_adds_bonuses():
    plain, ruzzle = (deal(search(None, rules), None, 4, 7).board for rules in ("course", "ruzzle"))
    assert plain == ruzzle.with_bonuses(None) == roll(seed=7)
    assert sorted(sum(ruzzle.bonuses, ())) == [*"-" * 11, "DL", "DL", "DW", "TL", "TW"]
