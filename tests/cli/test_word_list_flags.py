"""Changing the list, a person's defaults, and the meanings and order of `solve`."""

import json

import pytest

from bogglekit import Lexicon, solve

BOARD = "rbo/oit/roh"
RUZZLE = "zati/oers/nlet/sdia", "-r", "ruzzle", "--bonuses", "T3--/2---/---D/----"


@pytest.fixture
def words(write):
    return "-d", write("w.txt", "boot\nriot\nRoth\nBOTH\nRobot\nrobot\n")


def test_words_are_added_and_then_excluded(boggle, words, write):
    more = write("more.csv", "\ufeffword,note\r\nOrbi,a friend\r\nhoot,an owl\r\n")
    edits = "--add", "obit, tori", "--add", more, "--exclude", "RIOT both", "--exclude", "tori"
    found = boggle("solve", BOARD, *words, *edits).out.split()
    assert found == ["boot", "obit", "orbi", "robot", "roth"]
    assert "also an input" in boggle("solve", BOARD, *edits, "-o", more).err
    assert "does not exist" in boggle("solve", BOARD, "--add", "nothing.txt").refusal
    assert '"12" is neither' in boggle("solve", BOARD, "--exclude", "12").refusal


@pytest.mark.parametrize("command", ["score", "check", "judge", "survey", "best", "prove", "serve"])
def test_every_command_that_takes_a_list_takes_the_changes(boggle, command):
    assert {"--add", "--exclude", "--no-names"} <= set(boggle(command, "--help").out.split())


def test_no_names_leaves_out_entries_that_have_only_capitals(boggle, words, write, notes):
    assert boggle("solve", BOARD, *words, "--no-names").out.split() == ["boot", "riot", "robot"]
    assert list(Lexicon.load(write("caps.txt", "BOOT\nRIOT"), no_names=True)) == ["boot", "riot"]
    assert "capitals throughout" in notes[0]


def test_minus_takes_every_spelling_and_keeps_the_others():
    lexicon = Lexicon(["côté", "cote", "été"], "fr").minus("COTE")
    assert (list(lexicon), lexicon.spellings("ete")) == (["ete"], ("été",))


def test_the_environment_sets_defaults_and_a_flag_wins(boggle, words, monkeypatch):
    monkeypatch.setenv("BOGGLEKIT_DICTIONARY", words[1])
    monkeypatch.setenv("BOGGLEKIT_RULES", "word-hunt")
    assert boggle("score", BOARD) == (0, "2400\n", "")
    assert boggle("score", BOARD, "-r", "course") == (0, "6\n", "")
    assert boggle("score", BOARD, "-d", "common", "-r", "course") == (0, "11\n", "")
    assert solve(BOARD).rules.name == "course"
    assert boggle("grade", "--export-cases", "cases").status == 0  # which takes neither flag


def test_a_list_s_own_language_wins_over_the_environment_s(boggle, monkeypatch):
    monkeypatch.setenv("BOGGLEKIT_LANGUAGE", "de")
    assert "côté" in boggle("solve", "co/te", "-d", "french").out
    monkeypatch.setenv("BOGGLEKIT_DICTIONARY", "spanish")
    assert boggle("roll", "--seed", 1).out == boggle("roll", "--seed", 1, "--language", "es").out


@pytest.mark.parametrize("name", ["DICTIONARY", "RULES", "LANGUAGE"])
def test_a_bad_default_is_named_and_lab3_ignores_it(boggle, lab3, write, monkeypatch, name):
    monkeypatch.setenv(f"BOGGLEKIT_{name}", "no/such.txt")
    assert f"BOGGLEKIT_{name}: " in boggle("score", BOARD).refusal
    assert boggle("score", BOARD, "-d", "common", "-r", "course", "--language", "en").status == 0
    assert lab3(write("w.txt", "boot"), write("b.txt", "b o o t"), "out.txt") == (0, "", "")


def test_the_default_list_is_family_and_english_is_as_it_was(boggle):
    for board, word in ("ax/ex", "axe"), ("ca/fe", "cafe"):
        assert boggle("check", board, word, "-r", "classic").status == 0
        assert boggle("check", board, word, "-r", "classic", "-d", "english").status == 1
    assert boggle("score", "pers/latg/sine/ters", "-r", "classic", "-d", "english").out == "2534\n"


@pytest.mark.parametrize(
    ("code", "board", "word"), [("fr", "ca/fe", "café"), ("es-MX", "ni/ño", "niño")]
)
def test_a_language_alone_brings_its_list(boggle, code, board, word):
    result = boggle("solve", board, "--language", code)
    assert (word in result.out.split(), result.err) == (True, "")


def test_a_language_with_no_bundled_list_needs_one(boggle):
    assert "German words" in boggle("solve", BOARD, "--language", "de").refusal
    assert "-d " in boggle("make", "--language", "de").refusal
    assert boggle("solve", BOARD, "--language", "de", "-d", "english").err == ""
    assert boggle("roll", "--language", "de").status == 0


def test_solve_sorts_its_words(boggle):
    def listed(order):
        return json.loads(boggle("solve", *RUZZLE, "--sort", order, "--json").out)["words"]

    points = [each["points"] for each in listed("points")]
    assert points == sorted(points, reverse=True)
    lengths = [len(each["word"]) for each in listed("length")]
    assert lengths == sorted(lengths, reverse=True)
    assert boggle("solve", *RUZZLE, "--sort", "word").out == boggle("solve", *RUZZLE).out
    piped = boggle("solve", *RUZZLE, "--sort", "points").out.split()
    assert piped == [each["word"] for each in listed("points")]


def test_solve_and_check_give_meanings(boggle, words):
    lines = dict(
        line.split("\t") for line in boggle("solve", BOARD, *words, "--define").out.splitlines()
    )
    assert ("shoe" in lines["boot"], lines["roth"]) == (True, "")
    defined = json.loads(boggle("solve", BOARD, *words, "--define", "--json").out)["words"]
    assert {each["word"]: each["meaning"] or "" for each in defined} == lines
    assert "meaning" not in boggle("solve", BOARD, "--json").out
    checked = json.loads(boggle("check", BOARD, "boot", "xxxx", "--json").out)["words"]
    assert [each["meaning"] for each in checked] == [lines["boot"], None]
    assert "shoe" in boggle("check", BOARD, "boot").out
    assert "English words only" in boggle("solve", BOARD, "-d", "french", "--define").err


def test_a_command_that_asks_for_no_meaning_loads_none(run):
    code = (
        "import sys; from bogglekit.cli.boggle import main; main(['solve', 'bo/ot']); "
        "print([name for name in sys.modules if 'vocabulary' in name])"
    )
    assert run("python", "-c", code).out.endswith("[]\n")
