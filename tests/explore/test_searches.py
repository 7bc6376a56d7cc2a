import statistics
from collections import Counter

import pytest

from bogglekit import (
    BoggleError,
    Dice,
    Lexicon,
    best,
    longest,
    roll,
    rollable,
    rolls,
    solve,
    survey,
    wordless,
)
from bogglekit import engine as engines
from bogglekit.explore import surveys


@pytest.fixture(scope="module")
def enable(shared):
    return Lexicon.load(shared / "words/enable2k.txt")


def test_the_record_boards():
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


def test_the_known_longest_words(enable):
    answer = longest(enable)
    assert (answer.letters, len(answer.words), answer.using_every_die) == (17, 12, 1383)


@pytest.mark.parametrize(
    ("rules", "mean", "stdev", "one_in"),
    [("course", 100.9, 76.3, 1170), ("classic", 141.0, 91.3, 5500)],
)
def test_the_known_statistics(enable, rules, mean, stdev, one_in):
    pytest.importorskip("bogglekit._core")
    answer = survey(300_000, enable, rules=rules, seed=1)
    assert answer.arrangements == 59_025_489_844_657_012_604_928_000
    assert (answer.mean, answer.stdev) == pytest.approx((mean, stdev), abs=0.8)
    assert abs(answer.wordless - 300_000 / one_in) < 4 * (300_000 / one_in) ** 0.5


@pytest.mark.parametrize("size", [3, 9])
def test_a_survey_is_that_of_its_rolls(engine, monkeypatch, size):
    monkeypatch.setattr(surveys, "MOST_SURVEYED", 7)
    lexicon, n = Lexicon.load("common"), 180 // size
    solutions = [solve(board, lexicon) for board in rolls(n, size=size, seed=4)]
    scores = [solution.score for solution in solutions]
    words = Counter(word for solution in solutions for word in solution.words)
    answer = survey(n, lexicon, size=size, seed=4, threads=3)
    assert answer.scores.counts == Counter(scores)
    assert answer.word_counts.counts == Counter(len(solution.words) for solution in solutions)
    assert (answer.mean, answer.stdev) == pytest.approx(
        (statistics.mean(scores), statistics.stdev(scores))
    )
    assert answer.scores.percentile(50) == statistics.median_low(scores)
    assert answer.wordless == scores.count(0)
    assert answer.best == (solutions[scores.index(max(scores))].board, max(scores))
    assert answer.worst == (solutions[scores.index(min(scores))].board, min(scores))
    assert (
        list(answer.commonest) == sorted(words.items(), key=lambda item: (-item[1], item[0]))[:20]
    )
    for least, most, count in answer.scores.bins(5):
        assert count == sum(least <= score <= most for score in scores)
    assert sum(count for _, _, count in answer.scores.bins(5)) == n


def test_a_wordless_roll_where_they_are_very_rare(native):
    board = wordless(rules="classic", size=5, seed=1, time_limit=120)
    assert solve(board, rules="classic").words == ()
    assert rollable(board, rules="classic")


def test_the_search_reaches_the_proved_best_3x3(enable, native):
    found = best(enable, rules="classic", size=3, runs=8, seed=1)
    assert (found.score, found.proved) == (545, False)


def test_every_engine_makes_the_same_runs(monkeypatch):
    answers = set()
    for name in engines.available()[:-1]:
        monkeypatch.setattr(engines, "current", lambda name=name: engines.named(name))
        answers.add(best(runs=2, steps=2000, seed=1, top=3))
    assert len(answers) <= 1


def test_annealing_without_the_core_says_so(monkeypatch):
    monkeypatch.setattr(engines, "current", lambda: engines.named("reference"))
    with pytest.raises(BoggleError, match=r"needs the C\+\+ core"):
        best(["boot"], runs=1)


def test_a_survey_counts_long_words_on_every_board(native):
    words = ["a" * 3, "a" * 4, "a" * 20]
    answer = survey(9000, words, dice=Dice([["a" * 4] * 6] * 5, size="1x5"))
    assert answer.scores.counts == {1 + 17: 9000}
    assert answer.commonest == ((words[1], 9000), (words[2], 9000))
