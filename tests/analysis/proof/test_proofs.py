"""A wrong bound loses boards in silence, so proofs are checked against brute force."""

import random
import shutil
import time
from itertools import product

import numpy as np
import pytest

from bogglekit import (
    Board,
    BoggleError,
    Dice,
    Lexicon,
    Rules,
    estimate_proof,
    prove,
    rollable,
    score_board,
    score_boards,
)
from bogglekit.analysis.proof import classes, prover
from bogglekit.analysis.proof.class_search import ClassSearch
from bogglekit.search_settings import SearchSettings

pytest.importorskip("bogglekit.engine._core")

WORDS = ["east", "eats", "seat", "sets", "tease", "state", "asset", "taste", "estate"]


def random_rules(rng):
    lengths = sorted(rng.sample(range(1, 7), rng.randint(1, 4)))
    scale = rng.choice([3, 20, 10**5, 10**9])  # the last two are far past the core's 16 bits
    return Rules(
        min_length=rng.randint(1, 4),
        points={length: rng.randint(0, scale) for length in lengths},
        per_extra_letter=rng.choice([0, 1, scale // 3]),
        q=rng.choice(["q", "qu"]),
        diagonals=rng.random() < 0.8,
    )


def random_words(rng, letters, longest):
    count = rng.choice([5, 60, 400])
    parts = [*letters, "qu"] if "q" in letters else list(letters)
    return ["".join(rng.choices(parts, k=rng.randint(1, longest))) for _ in range(count)]


def least_orientation(rows):
    orientations = [rows]
    if len(rows) == len(rows[0]):
        orientations.append(list(map("".join, zip(*rows, strict=True))))
    flips = product(orientations, (1, -1), (1, -1))
    return Board(
        min([row[::across] for row in orientation[::down]] for orientation, down, across in flips)
    ).line()


def by_brute_force(shape, letters, words, rules, rng):
    """Return a threshold, and every board that reaches it."""
    cells = (
        np.indices([len(letters)] * (shape[0] * shape[1]), np.uint8)
        .reshape(-1, len(letters) ** (shape[0] * shape[1]))
        .T
    )
    boards = np.frombuffer(letters.encode(), np.uint8)[cells].reshape(-1, *shape)
    scores = score_boards(boards, words, rules=rules)
    threshold = int(np.sort(scores)[-min(len(scores), rng.choice([1, 30, 600]))]) + rng.choice(
        [0, 0, 1]
    )
    if (scores >= threshold).sum() > 20_000:
        threshold += 1
    reaching = np.flatnonzero(scores >= threshold)
    rows = ([row.tobytes().decode() for row in boards[at]] for at in reaching)
    return int(threshold), dict(
        zip(map(least_orientation, rows), scores[reaching].tolist(), strict=True)
    )


def agrees_with_brute_force(shape, letters, seed):
    rng = random.Random(seed)
    words, rules = (
        Lexicon(random_words(rng, letters, min(9, shape[0] * shape[1] + 1))),
        random_rules(rng),
    )
    threshold, expected = by_brute_force(shape, letters, words, rules, rng)
    proof = prove(threshold, words, rules=rules, size=shape, tiles=letters, threads=1)
    ranked = sorted(expected.items(), key=lambda each: (-each[1], each[0]))
    return proof.complete and [(board.line(), score) for board, score, _ in proof.boards] == ranked


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    ("shape", "letters"),
    [
        ((1, 1), "abc"),
        ((4, 1), "aequst"),
        ((2, 2), "abcdefghijklmnopqu"),
        ((2, 3), "aequst"),
        ((3, 2), "aert"),
        ((3, 3), "aes"),
    ],
)
def test_a_proof_finds_the_same_boards_as_brute_force(monkeypatch, shape, letters, seed):
    ratio = [0, 1.5, 1000][seed % 3]  # it always merges, does at first, or only walks
    monkeypatch.setattr(prover, "_merge_from", lambda threshold, _: int(ratio * threshold))
    assert agrees_with_brute_force(shape, letters, seed)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("shape", "letters"), [((3, 4), "as"), ((4, 3), "es"), ((2, 4), "aest")])
def test_a_proof_agrees_with_brute_force_on_more_cells_and_finer_classes(
    monkeypatch, shape, letters, seed
):
    monkeypatch.setattr(classes, "_LARGE_LIST_WORDS", 0)
    monkeypatch.setattr(classes, "_COMMON_CONSONANTS", 1)
    assert agrees_with_brute_force(shape, letters, seed)


def test_brute_force_notices_a_bound_that_is_too_low(monkeypatch):
    exact = prover.Units.of

    def too_low(rules, threshold, longest):
        units = exact(rules, threshold, longest)
        return units._replace(by_length=[value * 9 // 10 for value in units.by_length])

    monkeypatch.setattr(prover.Units, "of", too_low)
    assert not all(agrees_with_brute_force((2, 3), "aequst", seed) for seed in range(6))


def bounds_of(class_search, cells, merge_from, search):
    buckets = class_search.classes.by_cell(class_search.classes.class_of(cells))
    return class_search.prover(search.deadline).bounds(buckets, cells, merge_from, search)


@pytest.mark.slow
@pytest.mark.parametrize("size", ["2x2", "3x3", "3x4", "4x3", "4x4"])
@pytest.mark.parametrize("rules", ["classic", "course"])
def test_after_every_branch_the_bound_is_at_least_the_score(size, rules):
    rng, lexicon = random.Random(size), Lexicon.load("common")
    class_search = ClassSearch(5000, lexicon, rules, "any", size, None, "score")
    search = SearchSettings.of(lexicon, rules, 1, None)
    for _ in range(4):
        letters = rng.choices("eeeaaiossstttrrnnlldpqucgmh", k=class_search.tray.cells)
        cells = bytes(map(class_search.tray.tiles.index, letters))
        score = score_board(class_search.tray.board(cells), lexicon, rules=rules)
        for merge_from in (0, 3 * score, 2**15):  # always, at first, and as seldom as can be
            bounds = bounds_of(class_search, cells, merge_from, search)
            assert len(bounds) > len(cells)
            assert bounds == sorted(bounds, reverse=True)
            assert bounds[-1] >= score


def test_the_last_bound_is_the_score_where_no_letter_repeats():
    class_search = ClassSearch(
        5000, lexicon := Lexicon.load("common"), "classic", "any", 4, None, "score"
    )
    cells = bytes(map(class_search.tray.tiles.index, "cpmhlateisrngdou"))
    search = SearchSettings.of(lexicon, "classic", 1, None)
    for merge_from in (0, 2**15):
        bounds = bounds_of(class_search, cells, merge_from, search)
        assert bounds[-1] == score_board("cpmh/late/isrn/gdou", lexicon, rules="classic")


@pytest.mark.parametrize("size", ["1x3", "2x2", "3x3", "3x4"])
def test_the_jobs_hold_each_class_once_up_to_symmetry(size):
    board_classes = ClassSearch(1, None, "course", "any", size, None, "score").classes
    orientations = [
        orientation
        for job in range(board_classes.jobs)
        for each in board_classes.of_job(job)
        for orientation in board_classes.orientations(each)
    ]
    assert sorted(orientations) == sorted(map(board_classes.class_at, range(board_classes.total)))


@pytest.mark.slow
def test_the_published_3x3_boards_are_reproduced(shared):
    proof = prove(500, Lexicon.load(shared / "words/enable2k.txt"), rules="classic", size=3)
    published = (shared / "best-3x3.tsv").read_text("utf-8").splitlines()[1:]
    assert sorted(f"{board.line()}\t{score}" for board, score, _ in proof.boards) == sorted(
        published
    )


def test_the_objective_may_be_words():
    found = prove(4, WORDS, rules="ruzzle", size="2x3", objective="words").boards
    counted = prove(4, WORDS, rules=Rules(points={1: 1}), size="2x3").boards
    assert [(each.board, each.word_count) for each in found] == [each[:2] for each in counted] != []


def test_dice_keep_the_boards_that_they_can_roll_with_their_own_faces():
    dice = Dice(["[qu]aeeee", "iaeee*", "tsehhh", "tsaaaa"])
    words = ["quit", "quits", "east", "seat", "tea", "sits"]
    boards = (
        Board([faces[:2], faces[2:]])
        for faces in product({f for die in dice.dice for f in die}, repeat=4)
    )
    right = [b for b in boards if score_board(b, words) >= 2 and rollable(b, dice=dice)]
    proof = prove(2, words, dice=dice)
    assert all(each.board in right for each in proof.boards)
    assert len(proof.boards) == len(right) / 8 == 6  # no tile repeats, so each has 8 orientations
    assert "qu" in proof.claim.tiles
    assert "q" not in proof.claim.tiles


def test_an_alphabet_of_many_letters_gets_more_buckets():
    letters = [chr(0x430 + n) for n in range(32)] + ["ё", "і"]
    words = [letters[0] * 2 + letter * 2 for letter in letters]
    assert len(prove(1, words, size=2).boards) == 2 * 33 + 1


def test_a_list_with_no_word_that_fits_proves_that_no_board_scores():
    proof = prove(1, ["toolongforthis"], size=3)
    assert (proof.complete, proof.boards) == (True, ())


def test_a_checkpoint_of_version_1_resumes(write, samples):
    shutil.copy(samples / "prove-1.json", "saved.json")
    seen = []
    resumed = prove(
        9, WORDS, size="2x3", checkpoint="saved.json", progress=lambda *now: seen.append(now)
    )
    assert 0 < seen[0][0] < resumed.jobs
    assert resumed.boards == prove(9, WORDS, size="2x3").boards != ()
    with pytest.raises(BoggleError, match="differs in its threshold"):
        prove(8, WORDS, size="2x3", checkpoint="saved.json")


def test_an_estimate_weighs_each_sample_by_the_classes_that_it_stands_for(monkeypatch):
    ticks = iter(range(10**6))
    monkeypatch.setattr(time, "thread_time", lambda: 3600 * next(ticks))  # each class takes an hour
    estimate = estimate_proof(999, WORDS, size=3, samples=400, seed=1, threads=1)
    assert abs(estimate.core_hours - 102) < estimate.error_hours < 10  # 102 by Burnside's lemma


def test_tiles_that_are_not_text_are_a_type_error():
    with pytest.raises(TypeError, match="tiles must be a str"):
        prove(1, WORDS, size=2, tiles=["e", "a", "s", "t"])


def test_only_a_complete_proof_is_true():
    assert prove(999, WORDS, size=2)
    assert not prove(999, WORDS, size=3, time_limit=1e-9)


@pytest.mark.parametrize(
    ("tiles", "same", "language"), [("q[qu]aet", "qaet", None), ("eéast", "east", "fr")]
)
def test_tiles_that_read_alike_give_each_board_once(tiles, same, language):
    lexicon = Lexicon(["quate", "eat", "tea", "equate", "east", "état"], language)
    first, second = (prove(2, lexicon, rules="classic", size=2, tiles=t) for t in (tiles, same))
    assert first.boards
    assert (first.boards, first.claim) == (second.boards, second.claim)
