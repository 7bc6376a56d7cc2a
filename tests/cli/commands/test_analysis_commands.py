import json
import sys
import time
from pathlib import Path

import pytest
from platforms import OWN_CONSOLE, press_ctrl_c

from bogglekit import roll, rollable, score_board

RECORD = "pers/latg/sine/ters"


def test_roll_prints_one_board_on_each_line(boggle):
    assert boggle("roll", "-n", 2, "--seed", 1).out == "acdi/iedp/avnn/izcy\ncgte/oudh/ofor/teen\n"
    assert json.loads(boggle("roll", "--seed", 0, "--size", 5, "--json").out) == {
        "seed": 0,
        "boards": [{"board": roll(seed=0, dice="big").line()}],
    }


def test_rollable_counts_the_ways_or_says_why_there_are_none(boggle):
    assert "in 1,054,080 ways" in boggle("rollable", RECORD).out
    assert json.loads(boggle("rollable", RECORD, "--json").out)["ways"] == "1054080"
    no = "Not rollable with the standard dice: 2 cells show z, and only 1 die has it.\n"
    assert boggle("rollable", "zzrs/latg/sine/ters") == (1, no, "")
    answer = json.loads(boggle("rollable", "zzrs/latg/sine/ters", "--json").out)
    assert (answer["rollable"], answer["ways"]) == (False, "0")


def test_a_survey_gives_its_statistics_as_json_and_as_text(boggle, write):
    options = "survey", "-n", 50, "--seed", 1, "-d", write("empty.txt", "")
    answer = json.loads(boggle(*options, "--json").out)
    assert [answer[key] for key in ("rolls", "mean", "stdev", "wordless")] == [50, 0, 0, 50]
    assert answer["arrangements"] == "59025489844657012604928000"
    assert "█ 100.0%\n\nWordless      50 rolls (1 in 1)\n" in boggle(*options).out


@pytest.mark.parametrize(
    ("name", "start"), [("a.png", b"\x89PNG"), ("a.SVG", b"<?xml"), ("a.pdf", b"%PDF")]
)
def test_a_survey_can_be_plotted(boggle, write, name, start):
    pytest.importorskip("matplotlib")
    rules = write("rules.toml", r"name = '$\frac$'")
    assert boggle("survey", "-n", 30, "-d", "common", "-r", rules, "--plot", name).status == 0
    assert Path(name).read_bytes().startswith(start)


def test_longest_gives_each_word_a_board(boggle, write):
    words = write("w.txt", "cat\nquite\nzzzzz\n")
    answer = json.loads(boggle("longest", "-d", words, "--json").out)
    assert (answer["letters"], [entry["word"] for entry in answer["words"]]) == (5, ["quite"])
    assert score_board(answer["words"][0]["board"], ["quite"]) == 2
    assert boggle("longest", "-d", words, "--min-length", 6).status == 1


def test_wordless_prints_the_board(boggle, native):
    board = boggle("wordless", "--seed", 1).out
    assert (score_board(board), rollable(board).rollable) == (0, True)


def test_best_says_that_its_result_is_not_proved(boggle, native):
    options = "best", "--runs", 2, "--steps", 500, "--seed", 1, "--top", 2
    answer = json.loads(boggle(*options, "--json").out)
    assert (answer["proved"], answer["score"], len(answer["boards"])) == (
        False,
        score_board(answer["board"]),
        2,
    )
    text = boggle(*options).out
    assert text.startswith(
        "Best found with the standard dice in 2 runs, seed 1 (not proved)\n" + answer["board"]
    )


def test_ctrl_c_prints_the_best_so_far(start, write):
    pytest.importorskip("bogglekit.engine._core")
    process = start(
        "boggle",
        "best",
        "--runs",
        9,
        "--steps",
        10**10,
        "--checkpoint",
        "c",
        "--json",
        **OWN_CONSOLE,
    )
    while not Path("c").exists():
        time.sleep(0.05)
    time.sleep(2)
    press_ctrl_c(process)
    answer = json.loads(process.communicate()[0])
    assert (process.returncode, answer["score"]) == (130, score_board(answer["board"]))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("roll --dice big --size 4", "25 dice, and a 4x4 board needs 16"),
        ("roll --dice tiny", "neither a file nor one of 1976, big"),
        ("rollable abc/def/ghi --dice standard", "3x3 board needs 9"),
        ("survey --size 33", "limit of 32 x 32"),
        ("survey --plot a.bmp", "must end in .png"),
        ("survey --plot a.png -o a.png", "would hold text"),
        ("survey --checkpoint c -o c", "also an input"),
        ("survey --checkpoint nowhere/c", "folder does not exist"),
        ("best --top 99999", "top must be"),
    ],
)
def test_bad_input_gets_one_sentence(boggle, write, arguments, cause):
    result = boggle(*arguments.split())
    assert cause in result.refusal
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("module", "arguments", "extra"),
    [("matplotlib", "--plot a.png", "plot"), ("distributed", "--scheduler 127.0.0.1:1", "cluster")],
)
def test_a_missing_extra_gives_the_command_that_installs_it(
    boggle, monkeypatch, module, arguments, extra
):
    monkeypatch.setitem(sys.modules, module, None)
    assert f'pip install "bogglekit[{extra}]"' in boggle("survey", *arguments.split()).err


def test_best_gives_a_board_even_if_no_run_finishes(boggle, native):
    answer = json.loads(boggle("best", "--time-limit", 1e-6, "--json").out)
    assert (answer["runs"], answer["score"]) == (0, score_board(answer["board"]))


def test_dice_in_another_script_get_a_note(boggle, write):
    assert "share no letters" in boggle("survey", "-n", 1, "-d", write("el.txt", "νερο")).err


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("survey -n 1 -r big", "--dice big"),
        ("survey -n 1 -r big --size 5", ""),
        ("roll -o rolls.json", "there is no --json"),
        ("survey -n 999999999 --time-limit 0.2 --checkpoint c.json", "saved in c.json"),
    ],
)
def test_a_flag_that_does_less_than_it_seems_gets_a_note(boggle, write, arguments, said):
    notes = boggle(*arguments.split()).err
    assert said in notes if said else notes == ""


def test_a_plain_q_that_no_die_has_gets_a_hint(boggle):
    assert "write [qu]" in boggle("rollable", "snrt/oiel/eqtt/rsat").out


@pytest.mark.parametrize("search", ["best --runs 999999", "prove --size 4 --at-least 2500"])
def test_a_search_that_stops_early_says_how_to_go_on(boggle, tmp_path, search):
    pytest.importorskip("bogglekit.engine._core")
    result = boggle(*search.split(), "--time-limit", 2, "--checkpoint", tmp_path / "c.json")
    assert "the same command will go on from what is saved in" in result.err
