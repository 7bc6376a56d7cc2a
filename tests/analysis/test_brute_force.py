"""Checks each question about the dice against brute force, on sets of four dice."""

import random
from collections import Counter
from itertools import permutations, product

import pytest

from bogglekit import (
    Board,
    Dice,
    Lexicon,
    Rules,
    TimeLimitError,
    best,
    longest,
    rollable,
    score_boards,
    solve,
    wordless,
)

FACES = [*"aabcde*", "ab", "cd"]
RULES = Rules(min_length=2, points={2: 1}, per_extra_letter=2)


@pytest.fixture(params=range(6))
def small_set(request):
    rng = random.Random(request.param)
    dice = Dice([rng.choices(FACES, k=6) for _ in range(4)])
    words = Lexicon("".join(rng.choices("abcde", k=rng.randint(2, 6))) for _ in range(300))
    roll_counts = Counter(faces for order in permutations(dice.dice) for faces in product(*order))
    return dice, words, roll_counts


def square(faces):
    return Board([faces[:2], faces[2:]])


def test_rollable_counts_the_arrangements_that_show_the_board(small_set):
    dice, _, roll_counts = small_set
    for faces in random.Random(1).sample(sorted(product(set(FACES), repeat=4)), 150):
        answer = rollable(square(faces), dice=dice)
        assert answer.ways == roll_counts[faces]
        if answer:
            placed = [die for row in answer.placement for die in row]
            assert sorted(placed) == sorted(dice.dice)
            assert all(face in die for face, die in zip(faces, placed, strict=True))
        else:
            tiles = set(answer.obstacle.tiles)
            having = sum(not tiles.isdisjoint(die) for die in dice.dice)
            assert (
                answer.obstacle.die_count
                == having
                < answer.obstacle.cell_count
                == sum(f in tiles for f in faces)
            )


def test_longest_agrees_with_solving_every_roll(small_set):
    dice, words, roll_counts = small_set
    shown = {
        word for faces in roll_counts for word in solve(square(faces), words, rules=RULES).words
    }
    answer = longest(words, rules=RULES, dice=dice)
    assert answer.letters == max(map(len, shown))
    assert [word for word, _, _ in answer.words] == sorted(
        w for w in shown if len(w) == answer.letters
    )
    assert answer.using_every_die == len({"".join(faces) for faces in roll_counts} & set(words))
    for word, _, board in answer.words:
        assert word in solve(board, words, rules=RULES)
        assert rollable(board, dice=dice)


@pytest.mark.parametrize("objective", ["score", "words"])
def test_the_top_boards_are_the_best_up_to_symmetry(small_set, native, objective):
    dice, words, roll_counts = small_set
    # A 2x2 board is its two diagonals.
    classes = {
        tuple(sorted([tuple(sorted(f[::3])), tuple(sorted(f[1:3]))])): f for f in roll_counts
    }
    rules = RULES if objective == "score" else Rules(min_length=2, points={2: 1})
    values = sorted(score_boards(map(square, classes.values()), words, rules=rules), reverse=True)
    found = best(
        words, rules=RULES, dice=dice, objective=objective, top=7, runs=30, steps=2000, seed=1
    )
    measure = "score" if objective == "score" else "word_count"
    assert [getattr(board, measure) for board in found.boards] == values[:7]
    assert all(rollable(board, dice=dice) for board, _, _ in found.boards)


def test_a_wordless_roll_is_found_if_there_is_one(small_set, native):
    dice, words, roll_counts = small_set
    words = Lexicon(word for word in words if len(word) > 2)
    assert min(score_boards(map(square, roll_counts), words, rules=RULES)) == 0
    board = wordless(words, rules=RULES, dice=dice, seed=1)
    assert solve(board, words, rules=RULES).words == ()
    assert rollable(board, dice=dice)


def test_wordless_names_the_nearest_board_if_no_roll_is_wordless(native):
    with pytest.raises(TimeLimitError, match="the nearest, aa/aa, has 1 word"):
        wordless(["aaaa"], dice=Dice(["aaaaaa"] * 4), time_limit=0.3)
