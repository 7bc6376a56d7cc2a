import json
import re
from pathlib import Path

import pytest
from platforms import not_on_windows, windows_only

from bogglekit.cli.boggle import COMMANDS

BOARD = "rbo/oit/roh"


@pytest.fixture(autouse=True)
def words(write):
    write("w.txt", "boot\nbooth\nbit\ncat\n")


def test_piped_solve_prints_one_word_on_each_line(boggle):
    assert boggle("solve", BOARD, "-d", "w.txt") == (0, "boot\nbooth\n", "")


def test_solve_json_has_the_board_score_rules_and_words(boggle, write):
    result = boggle(
        "solve", "CO/TÊ", "-d", write("fr.txt", "Côte\ncote"), "--language=fr", "--json"
    )
    word = {"word": "cote", "points": 1, "path": [[0, 0], [0, 1], [1, 0], [1, 1]]}
    assert json.loads(result.out) == {
        "board": "co/tê",
        "score": 1,
        "rules": "course",
        "words": [word | {"spellings": ["cote", "côte"]}],
    }


def test_words_are_printed_as_the_list_spells_them(boggle, write):
    assert boggle("solve", "ma/ss", "-d", write("de.txt", "Maß"), "--language", "de").out == "maß\n"


@pytest.mark.parametrize(
    ("options", "out"),
    [
        ("", "3\n"),
        ("-r classic", "4\n"),
        ("-r classic --min-length 5", "2\n"),
        ("--threads 2 --time-limit 60", "3\n"),
        ("--json", '{"board": "rbo/oit/roh", "score": 3}\n'),
    ],
)
def test_score_prints_the_number_alone(boggle, options, out):
    assert boggle("score", BOARD, "-d", "w.txt", *options.split()) == (0, out, "")


def test_a_wildcard_needs_its_flag(boggle):
    assert boggle("solve", "b?/to", "-d", "w.txt", "--wildcard").out == "boot\n"


def test_showing_a_word_that_is_not_on_the_board_exits_1(boggle):
    result = boggle("solve", BOARD, "-d", "w.txt", "--show", "cat")
    assert result.status == 1
    assert result.err.startswith('boggle: "cat" is not one of this board\'s words')


def test_a_board_comes_from_a_file_from_stdin_or_from_the_argument(boggle, run, write):
    assert boggle("score", write("boot", "x x\nx x"), "-d", "w.txt").out == "0\n"
    assert boggle("score", "boto", "-d", "w.txt").out == "1\n"
    assert boggle("score", "bo.x/toxx/xxxx/x.xx", "-d", "w.txt").out == "1\n"
    assert (
        run("python", "-m", "bogglekit", "score", "-", "-d", "w.txt", given=b"bo\nto").out == "1\n"
    )


@pytest.mark.parametrize(
    "name", ["board.txt", "./abd", "/ab/cde", "~/ab", "abc/def", "xyzzy/b.csv"]
)
def test_what_looks_like_a_file_is_never_read_as_letters(boggle, name):
    Path("abc").mkdir()
    result = boggle("solve", name)
    assert (result.status, result.err.endswith(" does not exist\n")) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve", "missing BOARD"),
        ("score", "either a BOARD or --batch"),
        ("solve rbo oit roh", "join a board's rows with /"),
        ("rbo/oit/roh", "put solve before it"),
        ("--json solve abcd", "flags go after one"),
        ("xyzzy", "`boggle` alone lists them"),
        ("solve abcd -d englsh", "neither a file nor one of common, english, family"),
        ("solve abcd -r clasic", "neither a file nor one of big, classic"),
        ("roll --threads 2", "see `boggle roll --help`"),
        ("solve abcd --threads 0", "not a whole number above 0"),
        ("solve abcd --time-limit nan", "not a number of seconds"),
        ("solve abcd --language xx", "not a language"),
        ("solve abcd -d w.txt -o w.txt", "also an input"),
    ],
)
def test_bad_usage_gets_one_sentence(boggle, arguments, cause):
    result = boggle(*arguments.split())
    assert cause in result.refusal


@pytest.mark.parametrize(
    ("arguments", "meant"),
    [
        ("slove abcd", "solve"),
        ("SOLVE abcd", "solve"),
        ("help scroe", "score"),
        ("long", "longest"),
        ("--verison", "--version"),
        ("solve abcd --rule classic", "--rules"),
        ("solve abcd --dict=w.txt", "--dictionary"),
        ("solve abcd -r clasic", "classic"),
        ("solve abcd -d englsh", "english"),
        ("solve abcd --language French", "fr"),
        ("roll --dice standrd", "standard"),
        ("roll --dice ayn", "any"),
        ("play --level esay", "easy"),
        ("best --objective word", "words"),
        ("solve abcd -r typo.toml", "min_length"),
    ],
)
def test_a_mistyped_name_suggests_the_nearest(boggle, write, arguments, meant):
    write("typo.toml", "min_lenght = 3")
    result = boggle(*arguments.split())
    assert (result.status, f"did you mean {meant}?" in result.err) == (2, True)


@pytest.mark.parametrize("arguments", ["xyzzy", "solve abcd -r scrabble", "roll --json --threads"])
def test_a_name_with_no_close_match_gets_no_suggestion(boggle, arguments):
    assert "did you mean" not in boggle(*arguments.split()).refusal


def test_flags_may_stand_between_arguments(boggle):
    assert boggle("check", BOARD, "boot", "-d", "w.txt", "booth").status == 0
    assert boggle("score", "-d", "w.txt", "--", "-bxx/toox").out == "1\n"


@pytest.mark.parametrize("arguments", ["", "--help", "-h", "help"])
def test_the_command_list_is_complete_and_fits_a_small_terminal(boggle, arguments):
    status, out, _ = boggle(*arguments.split())
    lines = out.splitlines()
    assert [line.split()[0] for line in lines if line.startswith("  ")] == COMMANDS
    assert (status, len(lines) <= 25, max(map(len, lines)) <= 80) == (0, True, True)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_gives_an_example(boggle, command):
    result = boggle(command, "--help")
    assert (result.status, boggle("help", command)) == (0, result)
    assert f"boggle {command}" in result.out.partition("examples:")[2]


@pytest.mark.parametrize(
    ("board", "words", "warning"),
    [
        ("boot\nriot\nroot\n", "r b o\no i t\nr o h\n", "swapped"),
        ("boot\nriot\nroot\n", "rbo/oit/roh\n", "swapped"),
        ("boot", "дома\nмода\n", "share no letters"),
        ("boot", "boot\nfête\nélève\n", "--language"),
    ],
)
def test_suspicious_input_gets_a_warning(boggle, write, board, words, warning):
    result = boggle("score", write("b.txt", board), "-d", write("w.txt", words))
    assert (result.status, warning in result.err) == (0, True)


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("майя дом", None),
        ("ёлка дом", "ru (Russian)"),
        ("żółć gęś", None),  # no folding is wanted
        ("båt över här", None),
        ("čeština řeka", None),  # and here none is offered
        ("ação pão", "pt (Portuguese)"),
        ("größe bär", "de (German)"),
        ("cançó això", "ca (Catalan)"),
        ("fête", "fr (French), nl (Dutch) or pt (Portuguese)"),
    ],
)
def test_a_language_is_advised_only_if_it_would_help(boggle, write, words, advice):
    err = boggle("score", words[:2] + "/", "-d", write("w.txt", words.replace(" ", "\n"))).err
    assert err.partition("without --language ")[2].strip() == (advice or "")


def test_a_second_list_is_refused_and_the_first_is_kept(boggle, write):
    first = write("a.txt", "robot")
    assert "--add" in boggle("solve", BOARD, "-d", first, "-d", "w.txt", "-o", first).refusal
    assert "--add" in boggle("score", BOARD, "-d", "english", "--dictionary", "huge").refusal
    assert Path(first).read_text("utf-8") == "robot"


@pytest.mark.parametrize("flag", ["--rules", "--batch", "--bonuses"])
def test_no_flag_drops_a_file_for_a_later_value(boggle, write, flag):
    first = write("first.txt", "min_length = 3")
    assert "given twice" in boggle("score", flag, first, flag, "classic", "-o", first).refusal
    assert Path(first).read_text("utf-8") == "min_length = 3"
    assert boggle("score", "ca/tx", "-r", "big", "-r", "classic", "-d", "common").out != "0\n"


def test_a_bad_line_of_a_batch_leaves_the_old_output_and_says_so(boggle, write):
    arguments = "score", "--batch", write("boards.txt", f"{BOARD}\nab/c\n"), "-d", "w.txt"
    assert boggle(*arguments, "-o", write("out", "old")).refusal.endswith(
        "out was left as it was\n"
    )
    assert Path("out").read_text("utf-8") == "old"
    piped = boggle(*arguments)
    assert (piped.out, "was left" in piped.err) == ("3\n", False)


def test_a_batch_writes_one_line_for_each_line_of_input(boggle, write):
    boards = write("boards.txt", f"{BOARD}\r\n\r\n# some prose here\r\nb o t o\r\n#o/tb\r\n")
    assert boggle("score", "--batch", boards, "-d", "w.txt") == (0, "3\n\n\n1\n0\n", "")
    lines = boggle("score", "--batch", boards, "-d", "w.txt", "--json").out.splitlines()
    assert json.loads(lines[1]) == {"board": "bo/to", "score": 1}


def test_a_batch_stops_at_the_bad_line_and_names_it(boggle, write):
    boards = write("boards.txt", f"{BOARD}\n" * 100_000 + f"\nrbo/o1t/roh\n{BOARD}\n")
    result = boggle("score", "--batch", boards, "-d", "w.txt")
    assert (result.status, result.out) == (2, "3\n" * 100_000 + "\n")
    assert result.err.startswith('boggle: line 100002 of boards.txt: the board has the digit "1"')
    assert boggle("score", "--batch", boards, "-o", write("old.txt", "old")).status == 2
    assert Path("old.txt").read_text("utf-8") == "old"


def test_a_batch_answers_a_pipe_line_by_line(start):
    process = start("boggle", "score", "--batch", "-", "-d", "w.txt")
    for board, score in ((b"boot\n", b"1\n"), (b"xx/xx\n", b"0\n")):
        process.stdin.write(board)
        process.stdin.flush()
        assert process.stdout.readline() == score


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        pytest.param("\x1b[2J.txt", "\\x1b[2J.txt", marks=not_on_windows("forbids that name")),
        ("\x9b2J.txt", "\\x9b2J.txt"),
    ],
    ids=["ESC", "CSI"],
)
def test_control_characters_never_reach_the_terminal(boggle, write, name, shown):
    result = boggle("solve", write(name, "a \x07\nb c"), "-d", "w.txt")
    assert shown in result.err
    assert result.err.strip().isprintable()


def test_a_short_command_imports_nothing_heavy(run):
    script = (
        "import sys; from bogglekit.cli.boggle import main; main(['score', 'boot']);"
        "print({'numpy', 'rich', 'dataclasses', 'logging', 'json', 'shutil'} & set(sys.modules))"
    )
    assert run("python", "-c", script).out.endswith("set()\n")


@pytest.mark.parametrize("columns", [70, 80, 90, 100])
def test_help_never_breaks_a_name_at_its_hyphen(boggle, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    assert re.findall(r"\S*[a-z0-9]-\n", boggle("grade", "--help").out) == []


@windows_only
def test_judge_expands_a_pattern_since_the_shell_does_not(boggle, write):
    write("lists [1]/ann.txt", "boot")
    write("lists [1]/bo.txt", "root")
    assert boggle("judge", "rbo/oit/roh", "lists [1]\\*.txt") == boggle(
        "judge", "rbo/oit/roh", "lists [1]\\ann.txt", "lists [1]\\bo.txt"
    )
    assert "no name has any of" in boggle("judge", "rbo/oit/roh", "*.csv").refusal


def test_a_first_row_of_holes_is_no_folder(boggle):
    assert boggle("score", "..../boot/..../....") == (0, "1\n", "")
