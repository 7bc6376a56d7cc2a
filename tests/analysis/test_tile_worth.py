from itertools import pairwise, permutations
from math import prod
from random import Random

import pytest

from bogglekit import Board, Rules, solve
from bogglekit.analysis.board_study import paths_through
from bogglekit.search_settings import SearchSettings

VALUES = {"a": 1, "b": 4, "c": 7}


def best_of_all_paths(board, word, cells, diagonals):
    """Return the most that the word's letters score through the cells, by trying every order."""
    scores = []
    for length in range(1, len(word) + 1):
        for path in permutations(board.cells(), length):
            steps = [(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in pairwise(path)]
            if not cells <= set(path) or any((max if diagonals else sum)(s) > 1 for s in steps):
                continue
            letters = [(letter, cell) for cell in path for letter in board[cell]]
            if len(letters) == len(word) and all(
                a in (b, "?") for (a, _), b in zip(letters, word, strict=True)
            ):
                bonus = {cell: board.bonuses[cell[0]][cell[1]] for cell in path}
                total = sum(
                    VALUES[letter] * {"DL": 2, "TL": 3}.get(bonus[cell], 1)
                    for letter, (_, cell) in zip(word, letters, strict=True)
                )
                scores.append(total * prod({"DW": 2, "TW": 3}.get(b, 1) for b in bonus.values()))
    return max(scores, default=None)


@pytest.mark.parametrize("seed", range(30))
def test_each_word_through_some_tiles_has_its_best_such_path(seed):
    rng, diagonals = Random(seed), seed % 3 > 0
    rows = [rng.choices([*"aaabbbc?*", "ab"], k=3) for _ in range(2)]
    bonuses = [["TW", *rng.choices(["-", "DL", "TL", "DW"], k=2)], rng.choices("--DT2", k=3)]
    board = Board(rows, wildcards=True).with_bonuses(bonuses)
    words = {"".join(rng.choices("aabbc", k=rng.randint(2, 4))) for _ in range(60)}
    cells = set(rng.sample(list(board.cells()), rng.randint(1, 2)))
    rules = Rules(
        min_length=2, points={2: 0}, letter_points=VALUES, wildcards=True, diagonals=diagonals
    )
    search = SearchSettings.of(words, rules, 1, None)
    through = paths_through(solve(board, words, rules=rules), cells, search)
    expected = {word: best_of_all_paths(board, word, cells, diagonals) for word in sorted(words)}
    assert [(word, through.points(word)) for word in through.words] == [
        (word, points) for word, points in expected.items() if points
    ]
    assert all(cells <= set(through.path(word)) for word in through.words)


def test_a_word_through_a_tile_uses_no_wildcard_that_it_does_not_need():
    rules = Rules(min_length=3, wildcards=True)
    solution = solve("t?t/cat", ["cat"], rules=rules)
    through = paths_through(solution, {(1, 2)}, SearchSettings.of(["cat"], rules, 1, None))
    assert through.path("cat") == ((1, 0), (1, 1), (1, 2))
