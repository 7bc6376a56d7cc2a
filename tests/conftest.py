import ctypes
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from bogglekit import Lexicon, engine as engines
from bogglekit.cli import boggle as boggle_command, lab3 as lab3_command
from bogglekit.support.notes import notes_to

collect_ignore = ["grading/student_lab3.py"]

SHARED = Path(__file__).parents[2] / "shared" / "data"
NATIVE = [name for name in engines.available() if name != "reference"]

# A run in the background ignores Ctrl-C, and so would the commands that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP"):  # and likewise under nohup
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
if os.name == "nt":
    ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)

for name in ("DICTIONARY", "RULES", "LANGUAGE"):  # the defaults of whoever runs the tests
    os.environ.pop(f"BOGGLEKIT_{name}", None)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(params=engines.available())
def engine(request, monkeypatch):
    """Runs the test on each engine in turn."""
    chosen = engines.named(request.param)
    monkeypatch.setattr(engines, "current", lambda: chosen)
    return chosen


@pytest.fixture(params=NATIVE)
def native(request, monkeypatch):
    chosen = engines.named(request.param)
    monkeypatch.setattr(engines, "current", lambda: chosen)
    return chosen


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        stop = pytest.fail if os.environ.get("BOGGLEKIT_REQUIRE_SHARED") else pytest.skip
        stop("needs other people's boards and lists in ../shared/data")
    return SHARED


@pytest.fixture(scope="session")
def enable(shared):
    return Lexicon.load(shared / "words/enable2k.txt")


@pytest.fixture(scope="session")
def samples():
    """A file of each version of each stored format, as a release wrote it. None may change."""
    return Path(__file__).with_name("samples")


@pytest.fixture
def notes():
    messages = []
    with notes_to(messages.append):
        yield messages


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file, byte for byte, in a fresh working folder, and gives its name."""
    monkeypatch.chdir(tmp_path)

    def write(name, content, encoding="utf-8"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return name

    return write


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def refusal(self):
        """The one sentence that bad input gets, with status 2 and no results."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self
        return self.err


def _command(main, capsys):
    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def boggle(capsys):
    return _command(boggle_command.main, capsys)


@pytest.fixture
def lab3(capsys):
    return _command(lab3_command.main, capsys)


@pytest.fixture
def start():
    """Starts an installed command as a process of its own, with pipes unless told otherwise."""
    started = []

    def start(program, *arguments, env=None, **options):
        command = [Path(sys.executable).with_name(program), *map(str, arguments)]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        environment = {k: v for k, v in os.environ.items() if k != "PYTHONUNBUFFERED"} | (env or {})
        started.append(subprocess.Popen(command, env=environment, **pipes | options))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def run(start):
    def run(program, *arguments, given=None, **options):
        process = start(program, *arguments, **options)
        out, err = process.communicate(given, timeout=120)
        if program.startswith("python"):  # whose own line ends are the system's, unlike ours
            out = out.replace(b"\r\n", b"\n")
        return Result(process.returncode, (out or b"").decode(), err.decode(errors="replace"))

    return run


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Every test in a browser is slow."""
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.slow)
