from bogglekit import Lexicon, best, longest, rollable, solve, wordless


def test_longest_gives_the_known_counts_for_enable(enable):
    answer = longest(enable)
    assert (answer.letters, len(answer.words), answer.using_every_die) == (17, 12, 1383)


def test_wordless_finds_a_roll_even_where_they_are_very_rare(native):
    board = wordless(rules="classic", size=5, seed=1, time_limit=120)
    assert solve(board, rules="classic").words == ()
    assert rollable(board, rules="classic")


def test_the_search_reaches_the_proved_best_3x3(enable, native):
    found = best(enable, rules="classic", size=3, runs=8, seed=1)
    assert (found.score, found.proved) == (545, False)


def test_a_seed_gives_the_same_runs_on_every_engine_so_that_checkpoints_resume(native):
    found = best(Lexicon.load("common"), runs=2, steps=2000, seed=1)
    assert (found.board.line(), found.score) == ("dart/teis/snal/grep", 942)
