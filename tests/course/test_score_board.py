import random

import pytest

import bogglekit
from bogglekit import Lexicon
from bogglekit.course.score_board import score_board
from bogglekit.support.word_set import WordSet


@pytest.mark.parametrize(
    ("rows", "words", "points"),
    [
        ("RBO OIT ROH", "BOOT BOOTH CAT", 3),
        ("BO OT", "BOOT", 1),  # by two paths
        ("BO XT", "BOOT", 0),  # only by using a cell twice
        ("BOT", "BOT", 0),
        ("TOOB XXXX", "BOOT TOOB", 2),
        ("OTBO", "BOOT", 0),  # only by wrapping round the edge
        ("BO OT", "", 0),
    ],
)
def test_it_scores_as_the_assignment_says(rows, words, points):
    assert score_board(rows.split(), WordSet(words.split())) == points


def test_it_agrees_with_every_engine_on_rolled_boards(engine):
    lexicon = Lexicon.load("common")
    boards = [bogglekit.roll(seed=seed).lower().rows for seed in range(25)]
    expected = [score_board(board, lexicon.words) for board in boards]
    assert [bogglekit.scoreBoard(board, lexicon) for board in boards] == expected
    assert max(expected) > 50


@pytest.mark.parametrize("seed", range(20))
def test_it_agrees_with_every_engine_on_any_shape_and_long_tiles(engine, seed):
    rng = random.Random(seed)
    rows, columns = rng.randint(1, 5), rng.randint(2, 6)
    board = [rng.choices(["A", "B", "C", "AB", "QU"], k=columns) for _ in range(rows)]
    words = ["".join(rng.choices(["A", "B", "C", "QU"], k=rng.randint(2, 6))) for _ in range(400)]
    assert score_board(board, WordSet(words)) == bogglekit.scoreBoard(board, words)
