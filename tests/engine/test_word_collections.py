import weakref

import pytest

from bogglekit import scoreBoard
from bogglekit.search_settings import lexicon_for

BOARD = ["RBO", "OIT", "ROH"]


@pytest.mark.parametrize("kind", [set, frozenset, list, tuple, dict.fromkeys])
def test_the_same_words_are_indexed_once(kind):
    words = kind(["boot", *map(str, range(100))])
    first = lexicon_for(words)
    assert first == set(words)
    assert lexicon_for(words) is first


def test_a_set_or_a_list_may_change_between_calls():
    as_set, as_list = {"boot", "cat"}, ["boot", "cat"]
    assert [scoreBoard(BOARD, words) for words in [as_set, as_list] * 3] == [1] * 6
    as_set.symmetric_difference_update({"cat", "booth"})  # the size stays the same
    as_list[1] = "orbit"
    assert [scoreBoard(BOARD, words) for words in [as_set, as_list] * 3] == [3] * 6
    for words in as_set, as_list:
        words.remove("boot")
        assert scoreBoard(BOARD, words) == 2
        words.clear()
        assert scoreBoard(BOARD, words) == 0


def test_a_new_frozenset_at_an_old_address_is_not_taken_for_the_old_one():
    scores = [scoreBoard(BOARD, frozenset([word])) for word in ["boot", "booth", "cat"] * 20]
    assert scores == [1, 2, 0] * 20


@pytest.mark.parametrize("kind", [set, frozenset])
def test_lexicons_are_bounded_and_die_with_their_sets(kind):
    sets = [kind([str(n)]) for n in range(20)]
    results = weakref.WeakSet(map(lexicon_for, sets))
    assert 0 < len(results) <= 4
    sets.clear()
    assert len(results) == 0


@pytest.mark.parametrize(("kind", "notes"), [("set", 1), ("list", 1), ("frozenset", 0)])
def test_one_note_says_that_a_lexicon_is_faster(run, kind, notes):
    script = f"""
from bogglekit import Lexicon, scoreBoard
words = {kind}(Lexicon.load("common"))
print(len({{scoreBoard({BOARD}, words) for _ in range(5)}}))
"""
    result = run("python", "-c", script)
    assert (result.out, result.err.count("a Lexicon"), result.err.count("\n")) == (
        "1\n",
        notes,
        notes,
    )
