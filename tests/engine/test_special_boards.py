"""Wildcards, bonuses and letters that have points."""

import random
from string import ascii_lowercase

import pytest

from bogglekit import (
    Board,
    BoggleError,
    Lexicon,
    Rules,
    engine as engines,
    score_board,
    score_boards,
    solve,
    survey,
)
from bogglekit.analysis.rolling import rolls

WILD = Rules(wildcards=True)


def test_the_published_ruzzle_scores_hold(engine, shared):
    lines = (shared / "ruzzle/scored-words.txt").read_text("utf-8").lower().splitlines()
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


def assert_the_core_agrees_with_python(monkeypatch, boards, lexicon, rules):
    """A small queue sends a board on to the searches that prune."""
    pytest.importorskip("bogglekit.engine._core")
    from bogglekit.engine.native import NativeEngine

    def answers(chosen):
        monkeypatch.setattr(engines, "current", lambda: chosen)
        solutions = [solve(board, lexicon, rules=rules) for board in boards]
        scores = score_boards(boards * 3, lexicon, rules=rules).tolist()
        assert scores == [solution.score for solution in solutions] * 3
        return [list(solution.finds()) for solution in solutions]

    expected = answers(engines.named("reference"))
    for name in engines.available()[:-1]:
        assert answers(NativeEngine(name)) == expected
    assert answers(NativeEngine("portable", queue_size=1)) == expected


def random_special_board(rng, shape, tiles, marks):
    rows, columns = shape
    board = Board([rng.choices(tiles, k=columns) for _ in range(rows)], wildcards=True)
    return board.with_bonuses(rng.choices(marks, k=columns) for _ in range(rows))


@pytest.mark.slow
@pytest.mark.parametrize("letters", [4, 40, 70, 300])
@pytest.mark.parametrize("seed", range(6))
def test_the_core_agrees_with_python(monkeypatch, letters, seed):
    rng = random.Random(f"{letters} {seed}")
    alphabet = [chr(0x4E00 + n) for n in range(letters)]
    few = rng.sample(alphabet, 4)
    words = [
        "".join(rng.choices([*few, rng.choice(alphabet)], k=rng.randint(1, 7))) for _ in range(200)
    ]
    lexicon = Lexicon([*words, "".join(alphabet), few[0] + "'" + few[1], few[0] + "?"])
    rules = Rules(
        min_length=rng.randint(1, 3),
        wildcards=True,
        diagonals=seed % 4 > 0,
        letter_points={letter: rng.randint(0, 9) for letter in alphabet[1:]},
    )
    shape = [(3, 3), (1, 17), (4, 4), (5, 7), (9, 8), (4, 5)][(seed + letters) % 6]
    tiles = [*few * 4, "*", few[0] + few[1], *("??" if seed % 3 else "")]
    marks = ["-", "----DT23", "--23"]
    boards = [random_special_board(rng, shape, tiles, each) for each in marks]
    assert_the_core_agrees_with_python(monkeypatch, boards, lexicon, rules)


@pytest.mark.slow
@pytest.mark.parametrize("most_points", [3, 10**6])
@pytest.mark.parametrize("seed", range(6))
def test_best_paths_agree_where_most_cells_are_wildcards(monkeypatch, seed, most_points):
    rng = random.Random(seed)
    words = ["".join(rng.choices("abc", k=rng.randint(1, 9))) for _ in range(60)]
    points = {letter: rng.randint(0, most_points) for letter in "abc"}
    rules = Rules(min_length=2, wildcards=True, diagonals=seed > 0, letter_points=points)
    shape, tiles = rng.choice([(2, 4), (4, 2), (2, 3)]), [*"????????abc*", "ab"]
    marks = ["-", "-----2", "-DT23"]
    boards = [random_special_board(rng, shape, tiles, each) for each in marks]
    assert_the_core_agrees_with_python(monkeypatch, boards, Lexicon(words), rules)


def test_a_board_of_wildcards_with_bonuses_gives_each_word_its_best_path():
    pytest.importorskip("bogglekit.engine._core")
    board = Board.parse("????/????/????/????", wildcards=True).with_bonuses("3---/----/----/---T")
    rules = Rules.load("ruzzle").replace(wildcards=True)
    solution = solve(board, Lexicon.load("common"), rules=rules)
    assert solution.points("the") == (1 + 4 + 1) * 3  # too short to reach both corners
    assert solution.points("back") == (4 + 1 + 4 + 5 * 3) * 3
    assert solution.path("back") == ((0, 0), (1, 1), (2, 2), (3, 3))
    assert solution.points("question") == (10 * 3 + 2 + 6) * 3 + 20
