"""Behaviour that only a real process shows: signals, pipes, resource limits and locales."""

import gzip
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from platforms import IS_WINDOWS, OWN_CONSOLE, not_on_windows, press_ctrl_c

has_no_such_file = not_on_windows("has no such file")


def limit_setter(kind, amount):
    resource = pytest.importorskip("resource")
    return lambda: resource.setrlimit(getattr(resource, kind), (amount, amount))


@pytest.fixture
def endless_search(write):
    """Return the arguments of a search that no engine can finish: a longest path among holes."""
    rng = random.Random(1)
    rows = ("".join(rng.choices("a*", k=40)) for _ in range(40))
    words = "\n".join("a" * length for length in range(4, 800))
    return write("board.txt", "\n".join(rows)), "-d", write("words.txt", words)


def wait_for_temporary_output():
    while not list(Path().glob(".boggle-*")):
        time.sleep(0.01)
    time.sleep(0.3)


@pytest.mark.parametrize(
    ("name", "threads"), [("SIGINT", 1), ("SIGINT", 2), ("SIGTERM", 2), ("SIGHUP", 1)]
)
def test_ctrl_c_ends_a_search_and_leaves_the_old_output(
    start, write, endless_search, name, threads
):
    if IS_WINDOWS and name != "SIGINT":
        pytest.skip("Windows sends no such signal")
    flags = "--threads", threads, "-o", write("out", "old")
    process = start("boggle", "solve", *endless_search, *flags, **OWN_CONSOLE)
    wait_for_temporary_output()
    press_ctrl_c(process) if name == "SIGINT" else process.send_signal(getattr(signal, name))
    assert (process.communicate(), process.returncode) == ((b"", b""), 130)
    assert (Path("out").read_text("utf-8"), list(Path().glob(".boggle-*"))) == ("old", [])


def test_a_kill_leaves_the_old_output(start, write):
    process = start("boggle", "score", "--batch", "-", "-o", write("out", "old"))
    process.stdin.write(b"boot\n" * 50_000)
    process.stdin.flush()
    wait_for_temporary_output()
    process.kill()
    process.wait()
    assert Path("out").read_text("utf-8") == "old"


@pytest.mark.parametrize("command", ["solve", "score"])
def test_the_time_limit_gives_no_partial_answer(run, endless_search, command):
    result = run("boggle", command, *endless_search, "--time-limit", "0.3")
    assert result == (1, "", "boggle: the time limit of 0.3 seconds ran out before the end\n")


def test_a_write_that_fails_leaves_the_old_output(run, write):
    arguments = "solve", "pers/latg/sine/ters", "-o", write("out", "old")
    result = run("boggle", *arguments, preexec_fn=limit_setter("RLIMIT_FSIZE", 1000))
    assert (result.status, result.err) == (2, "boggle: out cannot be written: file too large\n")
    assert {path.name: path.read_text("utf-8") for path in Path().iterdir()} == {"out": "old"}


@not_on_windows("has no such permissions")
def test_an_output_file_keeps_its_symlink_and_its_permissions(boggle, write):
    os.chmod(write("real", "old"), 0o640)
    os.symlink("real", "link")
    boggle("score", "a", "-o", "link")
    assert (Path("real").read_text("utf-8"), Path("real").stat().st_mode & 0o777) == ("0\n", 0o640)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_behind_stdout_is_reported_in_one_sentence(run):
    with open("/dev/full", "wb") as full:
        result = run("boggle", "score", "boot", stdout=full)
    assert result == (2, "", "boggle: the results cannot be written: no space left on device\n")


@pytest.mark.parametrize(
    "arguments", ["solve boot", "solve boot --show boot", "score boot", "--help"]
)
def test_a_closed_pipe_ends_quietly(run, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    assert run("boggle", *arguments.split(), stdout=writer) == (0, "", "")
    os.close(writer)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve -", "limit of 64 MB for a board"),
        ("solve boot -d /dev/stdin", "limit of 256 MB for a word list"),
        ("solve /dev/zero", "binary data"),
        ("score --batch /dev/urandom", "binary data"),
        ("solve boot -d bomb.gz", "limit of 256 MB for a word list"),
        ("solve wide.gz", "limit of 4096 x 4096 cells"),
        ("solve tall.gz", "limit of 4096 x 4096 cells"),
        ("solve tall.gz --rules ruzzle", "limit of 4096 x 4096 cells"),
        ("solve gaps.gz", "limit of 4096 x 4096 cells"),
        ("solve slashes.gz", "limit of 4096 x 4096 cells"),
        ("solve accents.gz", "limit of 4096 x 4096 cells"),
        ("solve spaced.gz", "limit of 4096 x 4096 cells"),
        ("solve boot -d many.gz", "limit of 10 million words"),
    ],
)
@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory that holds")
def test_huge_input_is_refused_within_a_gigabyte_of_memory(run, write, arguments, cause):
    for name, unit, megabytes in (
        ("bomb", b"boot\n", 300),
        ("wide", b"a", 60),
        ("tall", b"abcd\n", 60),
        ("gaps", b"abcd\n\n", 60),
        ("slashes", b"abcd/", 60),
        ("accents", "abcé\n".encode(), 60),
        ("spaced", b"ab ", 60),
        ("many", b"boot\n", 200),
    ):
        if f"{name}.gz" in arguments:
            write(f"{name}.gz", gzip.compress(unit * (2**20 // len(unit))) * megabytes)
    with subprocess.Popen(["yes"], stdout=subprocess.PIPE) as yes:
        cap = limit_setter("RLIMIT_AS", 2**30)
        result = run("boggle", *arguments.split(), stdin=yes.stdout, preexec_fn=cap)
        yes.kill()
    assert (result.status, result.out, cause in result.err) == (2, "", True)


@pytest.mark.parametrize("locale", ["C", "tr_TR.UTF-8", "tr_TR.ISO-8859-9"])
def test_the_locale_and_non_ascii_paths_do_not_change_the_result(run, write, locale):
    set_locale = "import locale; locale.setlocale(locale.LC_ALL, '')"
    if run("python", "-c", set_locale, env={"LC_ALL": locale}).status != 0:
        pytest.skip(f"needs the locale {locale}")
    board = write("mes données/le plateau.txt", "F I\nÊ T\n")
    words = write("mes données/mots.txt", "FÊTI\n")
    env = {"LC_ALL": locale, "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert run("boggle", "solve", board, "-d", words, "--language", "en", env=env).out == "fêti\n"
    assert run("lab3", words, board, "mes données/é.txt", env=env).status == 0
    assert Path("mes données/é.txt").read_bytes() == "f i\nê t\n\nfêti\n".encode()


@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1"])
@has_no_such_file
def test_the_file_behind_stdout_is_never_replaced(run, write, name):
    with open(write("log", "earlier\n"), "a") as log:
        run("boggle", "score", "a", "-o", name, stdout=log)
    assert Path("log").read_text("utf-8") == "earlier\n0\n"


@pytest.mark.parametrize("command", ["solve -", "score --batch -"])
def test_the_time_limit_ends_a_wait_for_input(start, command):
    process = start("boggle", *command.split(), "--time-limit", 0.1)
    assert (process.wait(), b"time limit of 0.1 seconds" in process.stderr.read()) == (1, True)


def test_errors_to_a_file_are_in_utf_8_whatever_the_system_uses(run, write):
    env = {"PYTHONIOENCODING": "cp1252"}
    assert run("boggle", "solve", "доска.txt", env=env).err == "boggle: доска.txt does not exist\n"


@pytest.mark.slow
@has_no_such_file
@pytest.mark.parametrize(
    "command",
    [
        "rollable -",
        "judge ab/cd -",
        "grade ab/cd -",
        *(f"{name} -d /dev/stdin" for name in ("longest", "best", "survey", "make", "wordless")),
        "prove --at-least 9 -d /dev/stdin",
    ],
)
def test_the_time_limit_covers_the_reading_of_files(start, command):
    process = start("boggle", *command.split(), "--time-limit", 0.1)  # its input never ends
    assert process.wait() == 1
    assert (
        process.stderr.read() == b"boggle: the time limit of 0.1 seconds ran out before the end\n"
    )


@pytest.mark.slow
def test_the_time_limit_does_not_cut_off_a_slow_reader_of_the_results(start, boggle, write):
    rng = random.Random(1)
    board = write("board.txt", "\n".join("".join(rng.choices("aeinrstl", k=12)) for _ in range(12)))
    process = start("boggle", "solve", board, "--json", "--time-limit", 3)
    time.sleep(5)
    out = process.communicate()[0]
    assert len(out) > 2**16  # more than a pipe holds
    assert (process.returncode, out.decode()) == (0, boggle("solve", board, "--json").out)
