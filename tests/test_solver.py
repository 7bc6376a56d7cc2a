import pickle
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from path_checks import assert_paths_spell_their_words

from bogglekit import (
    Board,
    BoggleError,
    Lexicon,
    Rules,
    TimeLimitError,
    score_board,
    score_boards,
    scoreBoard,
    solve,
)

WORDS = ["blue", "boot", "booth", "cat", "dog", "orbit", "riot", "robot", "root", "run"]
BOARD = "rbo/oit/roh"
on_each_engine = pytest.mark.usefixtures("engine")


@on_each_engine
@pytest.mark.parametrize(
    ("board", "words", "found"),
    [
        pytest.param(BOARD, WORDS, "boot booth orbit riot robot root", id="the course's example"),
        pytest.param(BOARD, [], "", id="an empty dictionary"),
        pytest.param("a", ["a", "aaaa"], "", id="1x1"),
        pytest.param("[boot]", ["boot", "boo", "boots"], "boot", id="1x1 with a long tile"),
        pytest.param("ab/cd", ["abcd", "dcab", "abca"], "abcd dcab", id="2x2"),
        pytest.param("abcd/efgh/ijkl/mnop", ["afkp", "dgjm", "adeh"], "afkp dgjm", id="4x4"),
        pytest.param("abcde/fghij/klmno/pqrst/uvwxy", ["agmsy", "deft"], "agmsy", id="5x5"),
        pytest.param("word/", ["word", "drow", "rdwo"], "drow word", id="one row"),
        pytest.param("w/o/r/d", ["word", "wodr"], "word", id="one column"),
        pytest.param(BOARD, ["bit", "boo"], "", id="too short"),
        pytest.param(BOARD, ["toot", "root"], "root", id="reuses a tile"),
        pytest.param(BOARD, ["both", "broth", "rbth", "rhot"], "both rbth", id="skips a tile"),
        pytest.param("ab/cd/ef", ["bcde", "abce", "bcfa"], "abce bcde", id="no wrapping round"),
        pytest.param("ca/tt", ["catt"], "catt", id="two paths"),
        pytest.param("[th]e/nt", ["tenth", "then", "tent", "hent"], "tenth then", id="long tiles"),
        pytest.param("[ab]a/b[cd]", ["abcd", "abab", "abc"], "abab abcd", id="two ways to split"),
        pytest.param("[qu][ee]/nx", ["quee", "queen", "quen"], "quee queen", id="letters count"),
        pytest.param("c***/z***/*a**/**r*", ["czar", "c*ar", "****"], "czar", id="mostly holes"),
        pytest.param("ri-/*ot", ["riot", "ri-t"], "riot", id="a hole is no hyphen"),
        pytest.param("RbO/oIt/ROH", ["BOOT", "Riot"], "boot riot", id="any case"),
    ],
)
def test_finds_exactly_the_words_on_the_board(board, words, found):
    solution = solve(board, words)
    assert solution.words == tuple(found.split())
    assert solution.score == score_board(board, words) == sum(len(w) - 3 for w in found.split())
    assert_paths_spell_their_words(solution, Board.parse(board).rows)


@on_each_engine
def test_the_path_is_the_first_in_reading_order():
    assert solve("ca/tt", ["catt"]).path("CATT") == ((0, 0), (0, 1), (1, 0), (1, 1))


@on_each_engine
def test_q_reads_as_the_rules_say():
    words = ["quit", "qit", "qits"]
    assert solve("qi/ts", words, rules="classic").words == ("quit",)
    assert solve("[qu]i/ts", words, rules="classic").words == ("quit",)
    assert solve("qi/ts", words, rules="course").words == ("qits",)


@on_each_engine
def test_rules_can_forbid_diagonals():
    assert solve("ab/cd", ["abdc", "abcd"], rules=Rules(diagonals=False)).words == ("abdc",)


@on_each_engine
def test_a_wildcard_is_any_one_letter():
    rules = Rules(wildcards=True)
    words = ["boot", "boat", "boast", "bo't"]
    assert solve("bo/t?", words, rules=rules).words == ("boat", "boot")
    assert score_boards(["bo/t?", "bo/to"], words, rules=rules).tolist() == [2, 1]
    with pytest.raises(BoggleError, match="do not allow wildcards"):
        solve(Board.parse("bo/t?", wildcards=True), words)


@on_each_engine
def test_a_word_of_the_greatest_length_overflows_no_stack():
    row = "b" + "a" * 9_999
    assert score_board(row + "/", [row]) == 9_997


@on_each_engine
def test_running_out_of_time_is_an_error():
    board = np.random.default_rng(1).integers(97, 123, (1, 2500, 2500), np.uint8)
    lexicon = Lexicon.load("common")
    with pytest.raises(TimeLimitError, match=r"0\.05 seconds"):
        score_boards(board, lexicon, time_limit=0.05)
    assert score_board(BOARD, lexicon) == solve(BOARD, list(lexicon)).score


def test_a_board_is_text_a_board_or_rows():
    rows = [list("rbo"), list("oit"), list("roh")]
    boards = [BOARD, Board.parse(BOARD), rows, BOARD.split("/"), np.array(rows)]
    assert [scoreBoard(board, set(WORDS)) for board in boards] == [9] * 5
    assert scoreBoard(board=BOARD, lex=WORDS) == 9


def test_the_lexicon_defaults_to_the_bundled_one():
    assert {"booth", "obit"} < set(solve(BOARD).words)


@pytest.mark.parametrize("lexicon", ["words.txt", Path("words.txt")])
def test_a_name_is_not_a_lexicon(lexicon):
    with pytest.raises(TypeError, match=r"Lexicon\.load"):
        solve(BOARD, lexicon)


def test_a_path_is_not_a_board():
    with pytest.raises(TypeError, match=r"Board\.load"):
        solve(Path("board.txt"), WORDS)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"threads": 0}, "threads"), ({"time_limit": 0}, "time limit"), ({"rules": "x"}, "classic")],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(BoggleError, match=cause):
        solve(BOARD, WORDS, **options)


def test_a_solution_answers_for_its_words_only():
    solution = pickle.loads(pickle.dumps(solve(BOARD, WORDS)))
    assert solution.points("Booth") == 2
    assert "cat" not in solution
    with pytest.raises(BoggleError, match='"cat" is not one of'):
        solution.path("cat")


def test_threads_can_share_a_lexicon():
    lexicon = Lexicon(WORDS)
    scores = []
    threads = [
        threading.Thread(target=lambda: scores.extend(score_boards([BOARD] * 300, lexicon)))
        for _ in range(6)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert scores == [9] * 1800


def test_a_search_leaves_the_recursion_limit_as_it_was(engine):
    before = sys.getrecursionlimit()
    solve(BOARD, WORDS)
    assert sys.getrecursionlimit() == before


def test_q_stays_q_in_a_language_whose_dice_have_it_plain(engine):
    assert solve("co/qs", Lexicon(["coqs"], "fr"), rules="classic").words == ("coqs",)


def test_threads_may_be_left_to_the_machine():
    assert score_board(BOARD, WORDS, threads=None) == 9
