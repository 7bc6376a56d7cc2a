"""Boards whose answers come from other solvers."""

import csv
from functools import cache

import pytest
from path_checks import assert_paths_spell_their_words

from bogglekit import Board, Lexicon, score_board, score_boards, solve

load = cache(Lexicon.load)


def table(path):
    with path.open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert rows
    return rows


def test_every_known_score(shared, engine):
    for row in table(shared / "scores.tsv"):
        if engine.name == "reference" and "16q" in row["board"]:
            continue  # twelve million paths, which prefixes alone cannot prune
        is_file = row["board"].endswith(".txt")
        board = Board.load(shared / row["board"]) if is_file else Board.parse(row["board"])
        lexicon = load(shared / row["word_list"])
        solution = solve(board, lexicon, rules=row["rules"])
        assert (len(solution.words), solution.score) == (int(row["words"]), int(row["score"])), row
        assert score_board(board, lexicon, rules=row["rules"]) == int(row["score"]), row
        assert_paths_spell_their_words(solution, board.rows)


@pytest.mark.parametrize("name", ["best-3x3.tsv", "best-3x4.tsv"])
def test_the_proved_best_boards(shared, native, name):
    rows = table(shared / name)
    lexicon = load(shared / "words/enable2k.txt")
    scores = score_boards([row["board"] for row in rows], lexicon, rules="classic")
    assert scores.tolist() == [int(row["score"]) for row in rows]


@pytest.mark.parametrize("case", [30, 31, 32, 33, 34, 35, 37])
def test_the_byu_cases_to_the_byte(shared, engine, lab3, tmp_path, case):
    byu, output = shared / "byu", tmp_path / "out.txt"
    assert lab3(byu / f"in{case}a.txt", byu / f"in{case}b.txt", output) == (0, "", "")
    assert output.read_bytes() == (byu / f"out{case}.txt").read_bytes()
