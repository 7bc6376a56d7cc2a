import json

import pytest

BOARD = "eeca/alep/hnbo/qtty"


def test_check_gives_each_verdict_and_draws_the_path(boggle):
    status, out, _ = boggle("check", BOARD, "peace", "place,pope")
    assert status == 1
    assert [line for line in out.splitlines() if line[:1].isalpha()] == [
        "peace: valid, 2 points",
        "place: not-adjacent",
        "pope: reuses-tile",
    ]
    assert "E ← C ← A" in out
    assert "E ▸ P" in out


def test_check_exits_0_when_every_word_is_valid(boggle):
    status, out, _ = boggle("check", BOARD, "Peace", "--json")
    (word,) = json.loads(out)["words"]
    assert (status, word["word"], word["verdict"], word["points"]) == (0, "peace", "valid", 2)


def test_judge_names_players_after_their_files(boggle, write):
    files = write("a/ann.txt", "peace, LEAN\r\n"), write("bo.txt", "lean\nleap\ncape", "utf-16")
    status, out, _ = boggle("judge", BOARD, *files)
    assert (status, out.splitlines()[-1]) == (0, "ann and bo tie with 2 points.")
    assert "struck out: bo has it too" in out
    players = json.loads(boggle("judge", BOARD, *files, write("ann.txt", ""), "--json").out)
    assert [(p["name"], p["score"]) for p in players["players"]] == [
        ("a/ann.txt", 2),
        ("bo", 2),
        ("ann.txt", 0),
    ]


@pytest.mark.parametrize("grid", ["-T/--", "-T--", "- TL - -", "grid.txt"])
def test_bonuses_come_from_a_flag_even_if_they_start_with_a_dash(boggle, write, grid):
    write("grid.txt", "- T\n- -\n")
    words = write("w.txt", "ok")
    out = boggle("solve", "-k/o-", "-d", words, "-r", "ruzzle", "--bonuses", grid, "--json").out
    assert (json.loads(out)["score"], json.loads(out)["bonuses"]) == (16, "-T/--")


def test_results_show_which_letter_a_wildcard_is(boggle, write):
    arguments = "solve", "b?/to", "-d", write("w.txt", "boot"), "--wildcard"
    (word,) = json.loads(boggle(*arguments, "--json").out)["words"]
    assert word["wildcards"] == [{"cell": [0, 1], "letter": "o"}]
    assert "?o" in boggle(*arguments, "--show", "boot").out
    assert "?o" in boggle("check", "b?/to", "boot", "--wildcard").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("judge", BOARD, "ann.txt", "./ann.txt"), "given twice"),
        (("judge", BOARD, "ann.txt", "-o", "ann.txt"), "also an input"),
        (("judge", BOARD, "absent.txt"), "absent.txt does not exist"),
        (("judge", "ann.txt", "ann.txt"), "it looks like a word list"),
        (("judge", "peace leapt\nlean toecap", "ann.txt"), "the board comes first"),
        (("solve", BOARD, "-o", "b.svg", "--json"), "--json cannot go"),
        (("solve", BOARD, "--bonuses", "2---"), "such as -r ruzzle"),
    ],
)
def test_bad_usage_exits_2_and_names_the_cause(boggle, write, arguments, message):
    write("ann.txt", "peace, leapt, lean, toecap, hat, ace, pace, bet, net")
    status, _, err = boggle(*arguments)
    assert (status, message in err) == (2, True), err


def test_swapped_arguments_get_a_hint(boggle, write):
    board, answer = write("square.txt", "B O\nT O\n"), write("out.txt", "b o\nt o\n\nboot\n")
    assert "the board comes first" in boggle("check", "boot", board).err
    assert "goes after -d" in boggle("solve", answer, board).refusal
