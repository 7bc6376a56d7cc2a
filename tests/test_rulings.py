import random
from itertools import pairwise, permutations, product

import pytest

from bogglekit import Board, Lexicon, Rules, check, check_words

BOARD = "eeca/alep/hnbo/qtty"


@pytest.mark.parametrize(
    ("word", "verdict", "points", "traced", "reason_part"),
    [
        ("PEACE", "valid", 2, "peace", "touching tiles"),
        ("place", "not-adjacent", 0, "p", 'no free "l"'),
        ("pope", "reuses-tile", 0, "po", '"p" 2 times, and the board has it once'),
        ("zzz", "too-short", 0, "", "3 letters, and a word needs 4"),
        ("zzzz", "not-in-dictionary", 0, "", "not in the word list"),
        ("eeca", "not-in-dictionary", 0, "eeca", "though the tiles spell it"),
        ("peace talk", "not-in-dictionary", 0, "peace", "not in the word list"),
        ("popular", "missing-letter", 0, "po", 'no "u" or "r"'),
        ("", "too-short", 0, "", "0 letters"),
    ],
)
def test_the_first_verdict_that_applies_is_given(
    engine, word, verdict, points, traced, reason_part
):
    ruling = check(BOARD, word, ["peace", "place", "pope", "popular"])
    assert (ruling.verdict, ruling.points, ruling.traced) == (verdict, points, traced)
    assert "".join(Board.parse(BOARD)[cell] for cell in ruling.path) == traced
    assert reason_part in ruling.reason
    assert bool(ruling) == (verdict == "valid")


@pytest.mark.parametrize(
    ("board", "word", "rules", "verdict"),
    [
        ("qi/te", "quite", "classic", "valid"),
        ("qi/te", "quite", "course", "missing-letter"),
        ("qa/tx", "qat", "classic", "missing-letter"),
        ("[th]e/in", "thine", "course", "valid"),
        ("[th]e/in", "tine", "course", "missing-letter"),
        ("[th]eth/*is*", "thesis", "course", "reuses-tile"),
        ("to*t/*o**", "toot", "course", "reuses-tile"),
        ("bo/ot", "boot", Rules(diagonals=False), "not-adjacent"),
        ("b?/xt", "bobt", Rules(wildcards=True), "reuses-tile"),
        ("b?/xt", "bent", Rules(wildcards=True), "missing-letter"),
        ("b?*?t/", "bent", Rules(wildcards=True), "not-adjacent"),
        ("do?/*nt", "don't", Rules(wildcards=True), "missing-letter"),
    ],
)
def test_tiles_are_read_as_the_rules_say(board, word, rules, verdict):
    assert check(board, word, [word], rules=rules).verdict == verdict


def test_a_word_is_folded_by_the_language():
    ruling = check("co/te", "CÔTÉ", Lexicon(["côte"], language="fr"))
    assert (ruling.word, ruling.verdict, ruling.points) == ("côté", "valid", 1)


def touching(cells):
    return all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(cells))


def test_verdicts_agree_with_trying_every_sequence_of_cells():
    rng = random.Random(1)
    words = list(map("".join, product("abc", repeat=4)))
    seen = set()
    for _ in range(12):
        board = Board([rng.choices("aabbc*", k=4) for _ in range(2)])
        cells = list(board.cells())

        def spelled(sequences, board=board):
            return {"".join(map(board.__getitem__, sequence)) for sequence in sequences}

        paths = spelled(filter(touching, permutations(cells, 4)))
        walks = spelled(filter(touching, product(cells, repeat=4)))
        enough, possible = spelled(permutations(cells, 4)), spelled(product(cells, repeat=4))
        for word, ruling in zip(words, check_words(board, words, words), strict=True):
            applies = {
                "valid": word in paths,
                "missing-letter": word not in possible,
                "reuses-tile": word in walks or word not in enough,
                "not-adjacent": True,
            }
            assert ruling.verdict == next(verdict for verdict in applies if applies[verdict])
            seen.add(ruling.verdict)
    assert len(seen) == 4
