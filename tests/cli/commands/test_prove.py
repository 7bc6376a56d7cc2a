import hashlib
import json
import time
from pathlib import Path

import pytest

pytest.importorskip("bogglekit.engine._core")

WORDS = ["east", "eats", "seat", "sets", "tease", "state", "asset", "taste", "estate"]


def test_a_complete_run_says_what_it_has_proved(boggle, write):
    status, out, _ = boggle(
        "prove", "--size", 2, "--at-least", 3, "-d", write("w.txt", "\n".join(WORDS)), "-r", "big"
    )
    digest = hashlib.sha256("".join(word + "\n" for word in sorted(WORDS)).encode()).hexdigest()
    assert status == 0
    for part in (
        "Proved: exactly 3 boards have 3 points or more",
        "2x2",
        "big",
        "w.txt",
        digest,
        " qu r ",
    ):
        assert part in out


def test_a_run_that_is_stopped_does_not_say_proved(boggle):
    arguments = "prove", "--size", 4, "--at-least", 1900, "--time-limit", 1
    status, out, _ = boggle(*arguments)
    assert (status, "Incomplete" in out, "proved" in out.lower()) == (1, True, False)
    status, out, _ = boggle(*arguments, "--json")
    assert (status, json.loads(out)["complete"]) == (1, False)


@pytest.mark.slow
def test_a_proof_that_is_killed_and_resumed_gives_the_same_boards(boggle, start, write):
    arguments = "prove", "--size", 3, "--at-least", 180, "-d", "common", "--json"
    process, saved = (
        start("boggle", *arguments, "--checkpoint", "saved.json", "--threads", 1),
        Path("saved.json"),
    )
    while not (saved.exists() and json.loads(saved.read_text("utf-8"))["done"]["below"]):
        time.sleep(0.01)
    process.kill()
    process.wait()
    assert json.loads(saved.read_text("utf-8"))["done"]["below"] < 64
    resumed = boggle(*arguments, "--checkpoint", "saved.json")
    assert resumed == boggle(*arguments)
    assert json.loads(resumed.out)["boards"]


def test_the_command_gives_an_estimate_with_its_error(boggle):
    status, out, _ = boggle("prove", "--size", 2, "--at-least", 7, "--estimate", "--json")
    estimate = json.loads(out)
    assert (status, estimate["complete"], estimate["samples"]) == (0, False, 40)
    assert min(estimate["core_hours"], estimate["error_hours"]) > 0


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--size 5", "limit of 4x4"),
        ("--size 2x8", "limit of 4x4"),
        ("--dice big", "limit of 4x4"),
        ("--size 3 -r ruzzle", "rules that score by length"),
        ("--size 3 --at-least 1", "limit of 250,000 boards"),
        ("--size 4 --at-least 400 --time-limit 30", "limit of 250,000 boards"),
        ("--size 2x3 --at-least 2", "limit of 250,000 boards"),
        ("--tiles a1", 'the digit "1"'),
        ("--tiles abc --dice standard", "not both"),
    ],
)
def test_a_proof_beyond_the_limits_is_refused(boggle, flags, message):
    status, out, err = boggle("prove", "--at-least", 100, "-d", "common", *flags.split())
    assert (status, out, message in err) == (2, "", True), err
