import statistics
from collections import Counter

import pytest

from bogglekit import Dice, Lexicon, TimeLimitError, rolls, solve, survey
from bogglekit.analysis import surveys


@pytest.mark.parametrize(
    ("rules", "mean", "stdev", "one_in"),
    [("course", 100.9, 76.3, 1170), ("classic", 141.0, 91.3, 5500)],
)
def test_a_survey_gives_the_known_statistics_for_enable(enable, rules, mean, stdev, one_in):
    pytest.importorskip("bogglekit.engine._core")
    answer = survey(300_000, enable, rules=rules, seed=1)
    assert answer.arrangements == 59_025_489_844_657_012_604_928_000
    assert (answer.mean, answer.stdev) == pytest.approx((mean, stdev), abs=0.8)
    assert abs(answer.wordless - 300_000 / one_in) < 4 * (300_000 / one_in) ** 0.5


@pytest.mark.parametrize("size", [3, 9])
def test_a_survey_agrees_with_solving_each_of_its_rolls(engine, monkeypatch, size):
    monkeypatch.setattr(surveys, "MAX_SURVEYED", 7)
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


def test_a_survey_counts_long_words_on_every_board(native):
    words = ["a" * 3, "a" * 4, "a" * 20]
    answer = survey(9000, words, dice=Dice([["a" * 4] * 6] * 5, size="1x5"))
    assert answer.scores.counts == {1 + 17: 9000}
    assert answer.commonest == ((words[1], 9000), (words[2], 9000))


WORDS = ["boot", "tent", "note", "seat", "teen"]


def test_a_survey_that_runs_out_of_time_is_an_error():
    with pytest.raises(TimeLimitError):
        survey(10**12, WORDS, time_limit=0.2)
