"""The cases of inputs.toml, whose opening comment says how they are run."""

import json
import tomllib
from pathlib import Path

import pytest

GROUPS = tomllib.loads(Path(__file__).with_name("inputs.toml").read_text("utf-8"))
DEFAULT = GROUPS.pop("default")
CASES = {f"{kind}.{name}": DEFAULT | case for kind in GROUPS for name, case in GROUPS[kind].items()}


@pytest.mark.parametrize("name", CASES)
def test_each_sample_file_gives_its_expected_words_or_error(boggle, lab3, write, name):
    case = CASES[name]
    board = write("board.txt", case["board"], case.get("board_encoding", "utf-8"))
    words = write("words.txt", case["words"], case.get("words_encoding", "utf-8"))
    if case.get("lab3"):
        result = lab3(words, board, "out.txt")
    else:
        result = boggle("solve", board, "-d", words, "--json", *case.get("options", []))

    if "error" in case:
        assert (result.status, result.out, Path("out.txt").exists()) == (2, "", False)
        assert [part for part in case["error"] if part not in result.err] == []
        return
    assert result.status == 0
    assert bool(result.err) == case.get("note", False), result.err
    if case.get("lab3"):
        assert Path("out.txt").read_text("utf-8").partition("\n\n")[2].split() == case["found"]
    else:
        document = json.loads(result.out)
        assert [entry["word"] for entry in document["words"]] == case["found"]
        assert document["board"] == case["tiles"]
