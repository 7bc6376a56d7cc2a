"""Wildcards, bonuses and letters that have points."""

import random
from string import ascii_lowercase

import pytest

from bogglekit import Board, BoggleError, Lexicon, Rules, score_board, score_boards, solve, survey
from bogglekit import engine as engines
from bogglekit.analysis.rolling import rolls

WILD = Rules(wildcards=True)


def test_the_published_ruzzle_scores_hold(engine, shared):
    lines = (shared / "ruzzle/scored-words.txt").read_text().lower().splitlines()
    scores = {word: int(points) for word, points in map(str.split, lines)}
    board = Board.load(shared / "ruzzle/board.txt")
    solution = solve(board, scores, rules="ruzzle")
    assert {word: solution.points(word) for word in solution.words} == scores
    assert score_board(board, scores, rules="ruzzle") == sum(scores.values())
    assert len(scores) == 289


def test_a_word_takes_its_best_path(engine):
    solution = solve("ako/*ko\n\n- - D\n- T 2", ["ako", "ok", "akook"], rules="ruzzle")
    assert solution.path("ako") == ((0, 0), (1, 1), (1, 2))
    assert solution.points("ako") == (1 + 5 * 3 + 1) * 2
    assert solution.points("akook") == (1 + 5 + 2 + 1 + 15) * 2 + 5


def test_a_batch_keeps_each_board_with_its_bonuses(engine):
    boards = [
        "ok/xx",
        "ok\nxx\n\n-T\n--",
        "ok/xx\n\n3---",
        Board.parse("ok/xx").with_bonuses("D---"),
    ]
    assert score_boards(boards, ["ok", "k"], rules="ruzzle").tolist() == [6, 16, 18, 7]
    assert score_boards(boards[:2], ["ok"], rules="ruzzle").tolist() == [6, 16]


def test_a_survey_counts_the_points_of_letters(native):
    scores = [solve(board, rules="ruzzle").score for board in rolls(50, seed=1)]
    assert survey(50, rules="ruzzle", seed=1).mean == pytest.approx(sum(scores) / 50)


def test_a_score_too_large_to_be_exact_is_refused(engine):
    board = Board(["ab" * 20]).with_bonuses("3" * 40)
    with pytest.raises(BoggleError, match="past the limit"):
        score_board(board, ["ab" * 20], rules="ruzzle")


def test_a_wildcard_shows_its_letter_and_only_where_it_is_needed(engine):
    solution = solve("?oo/b[th]t", ["boot", "tooth", "foot", "o'ot"], rules=WILD)
    assert {word: solution.wildcards(word) for word in solution.words} == {
        "boot": {},
        "foot": {(0, 0): "f"},
        "tooth": {},
    }


def test_a_wildcard_finds_what_each_letter_in_its_place_would(native):
    lexicon = Lexicon.load("common")
    filled = (f"pe{a}s/latg/s{b}ne/ters" for a in ascii_lowercase for b in ascii_lowercase)
    words = {word for board in filled for word in solve(board, lexicon).words}
    assert set(solve("pe?s/latg/s?ne/ters", lexicon, rules=WILD).words) == words


def test_a_board_of_wildcards_has_every_word_that_fits(native):
    lexicon = Lexicon.load()
    found = solve("????/????/????/????", lexicon, rules=WILD).words
    assert found == tuple(word for word in lexicon if 4 <= len(word) <= 16)


@pytest.mark.parametrize("letters", [4, 40, 70, 200])
@pytest.mark.parametrize("seed", range(6))
def test_the_core_agrees_with_python(monkeypatch, letters, seed):
    pytest.importorskip("bogglekit.engine._core")
    rng = random.Random(seed)
    alphabet = [chr(0x4E00 + n) for n in range(letters)]
    few = rng.sample(alphabet, 4)
    words = [
        "".join(rng.choices([*few, rng.choice(alphabet)], k=rng.randint(1, 7))) for _ in range(300)
    ]
    lexicon = Lexicon([*words, "".join(alphabet), few[0] + "'" + few[1]])
    rules = Rules(
        min_length=rng.randint(1, 3),
        wildcards=True,
        diagonals=seed % 4 > 0,
        letter_points={letter: rng.randint(0, 9) for letter in alphabet[1:]},
    )
    rows, columns = rng.choice([(3, 3), (2, 5), (1, 9), (9, 8)])
    tiles = [*few * 3, "*", few[0] + few[1], *"??" * (seed % 3 > 0)]
    board = Board([rng.choices(tiles, k=columns) for _ in range(rows)], wildcards=True)
    board = board.with_bonuses(
        rng.choices("----DT23"[: 4 + seed % 2 * 4], k=columns) for _ in range(rows)
    )

    def answers():
        solution = solve(board, lexicon, rules=rules)
        assert solution.score == score_board(board, lexicon, rules=rules)
        return [(word, solution.points(word), solution.path(word)) for word in solution.words]

    monkeypatch.setattr(engines, "current", lambda: engines.named("portable"))
    ours = answers()
    monkeypatch.setattr(engines, "current", lambda: engines.named("reference"))
    assert ours == answers()
