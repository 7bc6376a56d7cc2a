"""Fuzzes the readers of rules, dice, assignments and checkpoints. Each is given every input."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from bogglekit import Assignment, Dice, Rules
from bogglekit.analysis.jobs.checkpoint import Checkpoint
from bogglekit.dice import die_text
from bogglekit.grading import assignments
from bogglekit.grading.cases import Case
from fuzz.contract import may_refuse
from fuzz.inputs import TESTS, written

SAMPLES = TESTS / "samples"


def seeds() -> Iterator[bytes]:
    for name in "rules-1.toml", "dice-1.toml", "assignment-1/assignment.toml", "prove-1.json":
        yield (SAMPLES / name).read_bytes()
    yield b'kind = "score-board"\n[[cases]]\ndictionary = "dictionary.txt"\nboard = "board.txt"'
    yield b"Pocket dice\n1. AAEEGN\n2. himnquu # the Q\nDie 3: a b c d e #\nAnErHeInQuTh\n"
    yield b'["aaeegn", "himn[qu]u",\n"abcdef"]'


def check(data: bytes, folder: Path) -> None:
    path = written(folder / "input", data)
    with may_refuse():
        rules = Rules.load(path)
        assert Rules(**rules.settings()) == rules  # type: ignore[arg-type]
    with may_refuse():
        dice = Dice.load(path)
        assert Dice(map(die_text, dice.dice), size=dice.size).dice == dice.dice
    with may_refuse():
        Checkpoint(path, {"command": "prove", "size": "2x3"}, None)
    # With a slash, or an escape for one, an assignment could name a file outside the folder.
    if b"kind" in data and b"/" not in data and b"\\" not in data:
        _load_assignment(path)


def _load_assignment(path: Path) -> None:
    """Load an assignment beside the sample's files. One case stands for the slow generated ones."""

    def one_case(seed: int) -> list[Case]:
        return [Case("1x1", "tile\n", "tile\n")]

    shutil.copytree(SAMPLES / "assignment-1", path.parent, dirs_exist_ok=True)
    with patch.multiple(assignments, lab3_cases=one_case, score_cases=one_case):
        Assignment.load(path)
