"""`boggle play`, through a real pseudo-terminal and through pipes."""

import json
import os
import select
import signal
import time

import pyte
import pytest

ROUND = "play", "rbo/oit/roh", "-d", "w.txt", "--level", "perfect"


@pytest.fixture(autouse=True)
def words(write):
    write("w.txt", "boot\nriot\nrobot\ntoot\n")


class Terminal:
    def __init__(self, start, *arguments):
        self.controller, device = pytest.importorskip("pty").openpty()
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.screen)
        env = {"TERM": "xterm", "COLUMNS": "80", "LINES": "24"}
        self.process = start(
            "boggle", *arguments, stdin=device, stdout=device, stderr=device, env=env
        )
        self._device = device

    def type(self, text):
        os.write(self.controller, text.encode())

    def wait_for(self, text):
        end = time.monotonic() + 60
        while text not in (shown := "\n".join(self.screen.display)):
            assert time.monotonic() < end, shown
            if select.select([self.controller], [], [], 0.1)[0]:
                self._stream.feed(os.read(self.controller, 4096))
        return shown


def test_a_round_can_be_played_on_a_terminal(start):
    terminal = Terminal(start, *ROUND, "--no-timer")
    assert "R   B   O" in terminal.wait_for("> ")
    terminal.type("Boot\n")
    assert "You 1   Computer (perfect) 4" in terminal.wait_for("boot +1")
    terminal.type("toot\n")
    terminal.wait_for('it needs "t" 2 times')
    terminal.type("?\n")
    terminal.wait_for("Words left: 1 with 4 letters and 1 with 5 letters.")
    terminal.type("/rotate\n")
    terminal.wait_for("R   O   R")
    terminal.type("\x04")
    shown = terminal.wait_for("The computer wins. You got 25% of the possible 4 points")
    assert "robot    2  (0,0) (1,0) (0,1) (0,2) (1,2)" in shown
    assert terminal.process.wait(30) == 0


def test_the_timer_ticks_while_a_word_is_half_typed_and_ends_the_round(start):
    terminal = Terminal(start, *ROUND, "--time-limit", 4)
    terminal.wait_for("> ")
    terminal.type("rob")
    assert "> rob" in terminal.wait_for("0:01")
    assert "0 words, 0 points" in terminal.wait_for("The computer wins.")
    assert terminal.process.wait(30) == 0


def test_ctrl_c_still_gives_the_summary(start):
    terminal = Terminal(start, *ROUND)
    terminal.wait_for("> ")
    terminal.process.send_signal(signal.SIGINT)
    terminal.wait_for("The computer wins.")
    assert terminal.process.wait(30) == 130


def test_piped_words_get_a_line_each_and_no_control_codes(run):
    status, out, err = run("boggle", *ROUND, given=b"boot, RIOT\r\n\n\xff\x1b[2J\nboot\nrobot")
    assert (status, err, "\x1b" in out) == (0, "", False)
    assert {"boot +1", "riot +1", "boot: you have it already (already-found)"} <= set(
        out.splitlines()
    )
    assert out.splitlines()[-1].startswith("It is a tie. You got 100%")


def test_with_json_stdout_has_only_the_summary(run):
    summary = json.loads(run("boggle", *ROUND, "--json", given=b"boot\n/done\nriot\n").out)
    assert (summary["score"], [word["word"] for word in summary["missed"]]) == (
        1,
        ["robot", "riot"],
    )


def test_a_seed_gives_the_same_board_as_roll(run, boggle):
    played = json.loads(run("boggle", "play", "--seed", 7, "--json", given=b"").out)
    assert played["board"] == boggle("roll", "--seed", 7).out.strip()


def test_the_summary_of_a_round_with_bonuses_names_them(run):
    result = run("boggle", "play", "bo/to", "-r", "ruzzle", "--bonuses", "2-/-T", given=b"boot")
    assert result.out.endswith("on bo/to with --bonuses 2-/-T.\n")


@pytest.mark.parametrize(
    ("turns", "cells"),
    [(0, "(0,0) (1,0)"), (1, "(0,1) (0,0)"), (2, "(1,2) (0,2)"), (3, "(2,0) (2,1)")],
)
def test_hints_give_the_cells_of_the_board_as_it_is_turned(run, write, turns, cells):
    arguments = "play", "rxx/oxx", "-d", write("w.txt", "ro"), "--min-length", 2
    shown = run("boggle", *arguments, given=b"/rotate\n" * turns + b"? ? ?\n").out
    assert f'starts at the "r". {cells.split()[0]}\nTry "ro". {cells}\n' in shown


def test_a_person_and_a_script_play_with_the_same_list(start, run):
    terminal = Terminal(start, "play", "gr/ye", "--no-timer")
    terminal.wait_for("course rules, family list")
    terminal.type("grey\n/done\n")
    assert "noun: " in terminal.wait_for("You got")  # the meaning of a missed word
    assert json.loads(run("boggle", "play", "gr/ye", "--json", given=b"grey").out)["score"] == 1
    terminal = Terminal(start, "play", "gr/ye", "-d", "english")
    terminal.wait_for("course rules, english list")


@pytest.mark.parametrize(
    ("flags", "side", "clock"),
    [
        (["-r", "word-hunt"], 4, "1:20"),
        (["-r", "ruzzle"], 4, "2:00"),
        (["-r", "super-big"], 6, "4:00"),
        (["-r", "super-big", "--min-length", 5], 6, "4:00"),
        (["-r", "super-big", "--size", 3, "--time-limit", 60], 3, "1:00"),
    ],
)
def test_a_game_brings_its_own_size_and_timer(run, flags, side, clock):
    shown = run("boggle", "play", *flags, "--json", given=b"")
    assert json.loads(shown.out)["board"].count("/") + 1 == side
    assert clock in shown.err


@pytest.mark.parametrize(
    ("flags", "game"), [([], "classic rules, family"), (["--language", "es"], "big rules, spanish")]
)
def test_the_game_of_the_day_has_its_own_rules(run, flags, game):
    assert game in run("boggle", "play", "--daily", *flags, given=b"").out


def test_a_pause_hides_the_board_until_enter(start):
    terminal = Terminal(start, *ROUND)
    terminal.wait_for("> ")
    terminal.type("/pause\n")
    assert "R   B   O" not in terminal.wait_for("Paused. Press Enter to go on.")
    terminal.type("\n")
    terminal.wait_for("R   B   O")
