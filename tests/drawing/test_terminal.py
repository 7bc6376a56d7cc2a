"""What the commands draw, as seen through a real pseudo-terminal."""

import os
from contextlib import suppress

import pytest

from bogglekit import Board


@pytest.fixture
def terminal(start):
    def terminal(*arguments, columns=40, **env):
        ours, theirs = pytest.importorskip("pty").openpty()
        env = {"COLUMNS": str(columns), "TERM": "xterm", "NO_COLOR": "1", "LC_ALL": "C.UTF-8"} | env
        start("boggle", *arguments, stdout=theirs, env=env)
        os.close(theirs)
        data = b""
        with suppress(OSError):  # Linux ends a terminal's output with an error
            while chunk := os.read(ours, 4096):
                data += chunk
        os.close(ours)
        return data.decode().replace("\r\n", "\n")

    return terminal


@pytest.fixture
def screen(terminal, write):
    def screen(board, words, *options, **settings):
        files = write("b.txt", board), "-d", write("w.txt", "\n".join(words))
        return terminal("solve", *files, *options, **settings)

    return screen


def test_solve_shows_the_board_the_words_by_length_and_the_total(screen):
    words = ["boot", "riot", "root", "obit", "booth"]
    assert screen("rbo/oit/ro*", words, columns=20) == (
        "╭───────────╮\n"
        "│  R  B  O  │\n"
        "│  O  I  T  │\n"
        "│  R  O  ·  │\n"
        "╰───────────╯\n"
        "\n"
        "4 letters  4 words, \n1 point each\n"
        "  boot  riot\n"
        "  obit  root\n"
        "\n"
        "4 words, 4 points \n(course rules)\n"
    )


def test_show_draws_the_path(screen):
    assert screen("[qu]i/te", ["quite"], "--show", "QUITE").startswith(
        "╭───────────╮\n"
        "│  Qu → I   │\n"
        "│     ↙     │\n"
        "│  T  → E   │\n"
        "╰───────────╯\n"
        "quite, 2 points: (0,0) (0,1) (1,0) (1,1)\n"
    )


def test_a_large_board_is_cropped_to_the_path(screen):
    rows = ["x" * 100] * 99 + ["x" * 96 + "boot"]
    shown = screen("\n".join(rows), ["boot"], "--show", "boot", columns=60)
    assert "B → O → O → T" in shown
    assert "of 100x100" in shown


def test_a_terminal_gets_colour_when_no_color_is_empty(screen):
    assert "\x1b[" in screen("boot", ["boot"], NO_COLOR="")


def test_text_from_a_file_is_not_markup(screen, write):
    rules = write("rules.toml", 'name = "[red]:smile:\\u001b"')
    assert "([red]:smile:\\x1b rules)" in screen("boot", ["boot"], "-r", rules, columns=80)


@pytest.mark.parametrize(
    ("board", "options"),
    [
        ("rbo/oit/[qu]o*", ()),
        ("rbo/oit/[qu]o*", ("--show", "robot")),
        ("rbo/oit\n\n2--/-T-", ("-r", "ruzzle")),
        ("rbo/oit\n\n2--/-T-", ("-r", "ruzzle", "--show", "riot")),
    ],
)
def test_a_drawing_can_be_pasted_back_as_the_board(screen, board, options):
    assert Board.parse(screen(board, ["robot", "riot"], *options)) == Board.parse(board)


@pytest.mark.parametrize("command", ["solve", "check kişı", "rollable --dice dice.txt"])
def test_turkish_tiles_are_drawn_with_their_own_capitals(terminal, write, command):
    write("dice.txt", "KİŞIAE\n" * 4)
    name, *more = command.split()
    words = () if name == "rollable" else ("-d", write("w.txt", "kişı"))
    shown = terminal(name, "Kİ/IŞ", *more, *words, "--language", "tr").split()
    assert [tile for tile in shown if tile in ("İ", "I", "ı", "i")] == ["İ", "I"]


def test_longest_shows_a_terminal_a_few_ties_and_a_pipe_all(terminal, boggle):
    arguments = "longest", "--dice", "any", "--size", "2", "-d", "common"
    shown, piped = terminal(*arguments, columns=80), boggle(*arguments).out
    ties = piped.count("/")
    assert (shown.count("/"), "╭" in shown, "╭" in piped) == (10, True, False)
    assert f"and {ties - 10:,} more" in shown


def test_wordless_draws_its_board_on_a_terminal(terminal, boggle):
    pytest.importorskip("bogglekit.engine._core")
    line = boggle("wordless", "--seed", 1).out.strip()
    shown = terminal("wordless", "--seed", 1, columns=80)
    assert (Board.parse(shown), f"{line}  no words" in shown) == (Board.parse(line), True)
