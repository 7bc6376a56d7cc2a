from bogglekit import (
    Lexicon,
    best,
    longest,
    rollable,
    solve,
    wordless,
)


def test_the_known_longest_words(enable):
    answer = longest(enable)
    assert (answer.letters, len(answer.words), answer.using_every_die) == (17, 12, 1383)


def test_a_wordless_roll_where_they_are_very_rare(native):
    board = wordless(rules="classic", size=5, seed=1, time_limit=120)
    assert solve(board, rules="classic").words == ()
    assert rollable(board, rules="classic")


def test_the_search_reaches_the_proved_best_3x3(enable, native):
    found = best(enable, rules="classic", size=3, runs=8, seed=1)
    assert (found.score, found.proved) == (545, False)


def test_every_engine_on_every_platform_makes_the_runs_that_checkpoints_have_counted(native):
    found = best(Lexicon.load("common"), runs=2, steps=2000, seed=1)
    assert (found.board.line(), found.score) == ("dart/teis/snal/grep", 942)
