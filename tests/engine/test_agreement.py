"""Every native engine gives the reference engine's answers, on seeded random cases."""

import random

import numpy as np
import pytest
from path_checks import assert_paths_spell_their_words

from bogglekit import Board, Lexicon, Rules, engine, score_boards, solve

pytest.importorskip("bogglekit.engine._core")
from bogglekit.engine.native import NativeEngine

# On both sides of 16, 32 and 64 cells, and of the 1,024 cells of a strip.
SHAPES = [
    (1, 1),
    (2, 3),
    (4, 4),
    (1, 17),
    (5, 5),
    (4, 8),
    (32, 1),
    (3, 11),
    (8, 8),
    (5, 13),
    (34, 33),
]
# On both sides of 27, 32 and 63 letters, and of the 124 that one digit after an escape reaches.
ALPHABETS = [5, 26, 27, 28, 32, 33, 63, 64, 124, 125, 400]
LETTERS = "abcdefghijklmnopqrstuvwxyz" + "".join(map(chr, range(0x4E00, 0x5000)))


def engines():
    names = engine.available()[:-1]
    return [*map(NativeEngine, names), *(NativeEngine(name, queue_size=24) for name in names)]


def with_engine(monkeypatch, chosen, function, *arguments, **options):
    monkeypatch.setattr(engine, "current", lambda: chosen)
    return function(*arguments, **options)


def random_board(rng, shape, letters, long_share):
    def tile():
        if rng.random() < 0.05:
            return "*"
        return "".join(
            rng.choices(letters, k=rng.randint(2, 3) if rng.random() < long_share else 1)
        )

    return Board([[tile() for _ in range(shape[1])] for _ in range(shape[0])])


def walk(rng, board, letters, most):
    """A word along a walk, which may cross itself or slip, and so may not be on the board."""
    cell = rng.randrange(board.shape[0]), rng.randrange(board.shape[1])
    tiles = []
    for _ in range(rng.randint(1, most)):
        tiles.append(board[cell] if rng.random() < 0.97 else rng.choice(letters))
        cell = rng.choice(board.neighbours(cell) or [cell])
    return "".join(tiles)


def random_rules(rng):
    points = {length: rng.randrange(100) for length in range(1, 12)}
    return Rules(
        min_length=rng.randint(1, 4),
        points=points,
        q=rng.choice(["q", "qu"]),
        diagonals=rng.random() < 0.8,
    )


@pytest.mark.parametrize("alphabet", ALPHABETS)
@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_words_scores_and_paths_agree(monkeypatch, shape, alphabet):
    rng = random.Random(f"{shape} {alphabet}")
    letters = LETTERS[:alphabet]
    large = shape[0] * shape[1] > 100
    boards = [random_board(rng, shape, letters, share) for share in (0.2, 0, 0.05)[: 3 - large]]
    most = 5 if large and alphabet < 20 else 13
    lexicon = Lexicon(
        [letters, *(walk(rng, rng.choice(boards), letters, most) for _ in range(200))]
    )
    rules = random_rules(rng)
    reference = engine.named("reference")
    expected = [with_engine(monkeypatch, reference, solve, b, lexicon, rules=rules) for b in boards]
    for native in engines():
        for board, right in zip(boards, expected, strict=True):
            solution = with_engine(
                monkeypatch, native, solve, board, lexicon, rules=rules, threads=2
            )
            assert solution.words == right.words
            assert_paths_spell_their_words(solution, board.rows)
            assert list(map(solution.path, right.words)) == list(map(right.path, right.words))
        scores = with_engine(monkeypatch, native, score_boards, boards * 7, lexicon, rules=rules)
        assert scores.tolist() == [right.score for right in expected] * 7


@pytest.mark.slow
@pytest.mark.parametrize("shape", [(12, 12), (2, 60), (60, 2), (130, 130)], ids=str)
def test_long_walks_count_only_if_they_never_cross_themselves(native, shape):
    """Every tile is different, so a word is on the board just if no letter of it repeats."""
    rng, (rows, columns) = random.Random(str(shape)), shape
    board = Board([[chr(0x4E00 + r * columns + c) for c in range(columns)] for r in range(rows)])
    words = set()
    for _ in range(1500):
        path = [(rng.randrange(rows), rng.randrange(columns))]
        crossing = rng.randrange(60)  # the one step that may go back to a cell
        for step in range(rng.randint(3, 45)):
            near = board.neighbours(path[-1])
            path.append(rng.choice([c for c in near if c not in path or step == crossing] or near))
        words.add("".join(board[cell] for cell in path))
    expected = tuple(sorted(word for word in words if len(set(word)) == len(word)))
    assert 100 < len(expected) < len(words) - 100
    assert solve(board, words).words == expected
    assert score_boards([board], words)[0] == sum(len(word) - 3 for word in expected)


def few_letters_case(seed):
    rng = random.Random(seed)
    tiles = rng.choice(
        [["a", "b"], ["a"] * 5 + ["b", "*"], ["a", "a", "b", "ab"], ["a", "aa", "*"]]
    )
    board = Board([rng.choices(tiles, k=4) for _ in range(3)])
    cells = [tile for row in board.rows for tile in row if tile != "*"]
    words = ["".join(rng.sample(cells, len(cells) - rng.randint(0, 2))) for _ in range(12)]
    return board, words, Rules(diagonals=seed % 5 != 0)


def test_the_engines_agree_on_long_words_of_few_letters(monkeypatch):
    for board, words, rules in map(few_letters_case, range(40)):
        right = with_engine(
            monkeypatch, engine.named("reference"), solve, board, words, rules=rules
        )
        for native in engines():
            solution = with_engine(monkeypatch, native, solve, board, words, rules=rules)
            assert solution.words == right.words
            assert_paths_spell_their_words(solution, board.rows)


@pytest.mark.parametrize(
    "shape", [(3000, 4, 4), (300, 6, 6), (100, 10, 10), (2, 150, 150)], ids=str
)
def test_engines_and_threads_agree_on_a_real_list(monkeypatch, shape):
    lexicon = Lexicon.load("common")
    text = np.frombuffer(lexicon.lines.replace("\n", "").encode(), np.uint8)
    boards = np.random.default_rng(1).choice(text, shape)
    results = {
        tuple(with_engine(monkeypatch, native, score_boards, boards, lexicon, threads=threads))
        for native in engines()[: len(engines()) // 2]
        for threads in (1, 3)
    }
    assert len(results) == 1
    assert max(results.pop()) > 0


def test_a_word_counts_on_every_board_after_the_stamps_wrap_round(native):
    boards = np.full((65_537, 2, 2), ord("x"), np.uint8)
    boards[[0, 65_535, 65_536]] = np.frombuffer(b"boot", np.uint8).reshape(2, 2)
    assert score_boards(boards, ["boot"]).sum() == 3
