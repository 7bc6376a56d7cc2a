import pytest

from bogglekit import BoggleError, Lexicon, judge

BOARD = "rbo/oit/roh"
WORDS = ["boot", "riot", "root", "robot", "orbit", "booth", "toot", "trio"]


def test_a_word_that_several_have_scores_for_nobody():
    lists = {"ann": "Boot, robot\nboot toot", "bo": ["BOOT", "riot", "toot"], "cy": ""}
    judged = judge(BOARD, lists, WORDS)
    assert [player[:2] for player in judged.players] == [("ann", 2), ("bo", 1), ("cy", 0)]
    assert [(e.ruling.word, e.ruling.verdict, e.shared_with) for e in judged.players[0].words] == [
        ("boot", "valid", ("bo",)),
        ("robot", "valid", ()),
        ("toot", "reuses-tile", ()),
    ]
    assert judged.winners == ("ann",)
    assert judged.missed == ("booth", "orbit", "root")


def test_equal_scores_tie():
    assert judge(BOARD, {"a": "boot", "b": "riot", "c": "trio"}, WORDS).winners == ("a", "b")


def test_spellings_of_one_word_are_one_word():
    judged = judge("co/te", {"a": "côte, cote", "b": "CÔTÉ"}, Lexicon(["côte"], language="fr"))
    assert [(player.score, len(player.words)) for player in judged.players] == [(0, 1), (0, 1)]


def test_a_round_needs_a_player():
    with pytest.raises(BoggleError, match="at least one player"):
        judge(BOARD, {})
