"""What `boggle solve` draws, as seen through a real pseudo-terminal."""

import os
from contextlib import suppress

import pytest

pty = pytest.importorskip("pty")


@pytest.fixture
def screen(start, write):
    def screen(board, words, *options, columns=40, **env):
        ours, theirs = pty.openpty()
        env = {"COLUMNS": str(columns), "TERM": "xterm", "NO_COLOR": "1", "LC_ALL": "C.UTF-8"} | env
        arguments = write("b.txt", board), "-d", write("w.txt", "\n".join(words)), *options
        start("boggle", "solve", *arguments, stdout=theirs, env=env)
        os.close(theirs)
        data = b""
        with suppress(OSError):  # Linux ends a terminal's output with an error
            while chunk := os.read(ours, 4096):
                data += chunk
        os.close(ours)
        return data.decode().replace("\r\n", "\n")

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
