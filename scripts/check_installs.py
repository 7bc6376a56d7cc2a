"""Installs bogglekit outside the checkout, in each way that a user might, and tries it there.

It needs uv and pipx on the PATH. The git source is the last commit. `no-compiler` installs the
sdist with the compiler hidden, and then runs the suggested command to get the core.
"""

import argparse
import glob
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parents[1]
SOURCES = "wheel", "sdist", "git", "no-compiler"
INSTALLERS = "pip", "pipx", "uv"
PYTHONS = "python3.11", "python3.12", "python3.13"

FILES = {
    "words.txt": "boot\ncat\nRobot\n",
    "board.txt": "R B O\nO I T\nR O H\n",
    "list.dic": "1\nboot\n",
    "list.aff": "",
    "photo.jpg": "GIF89a",
}
NEEDS_AN_EXTRA = {
    "cluster": "survey --scheduler 127.0.0.1:1",
    "hunspell": "solve board.txt -d list.dic",
    "plot": "survey --plot scores.png",
    "print": "make -o sheet.pdf",
    "vision": "solve photo.jpg",
    "web": "serve",
}
NEEDS_THE_CORE = "best --runs 1 --steps 100", "wordless", "prove --size 2 --at-least 5"
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


class CheckError(Exception):
    pass


def expect(found: object, wanted: object, what: str) -> None:
    if found != wanted:
        raise CheckError(f"{what}: wanted {wanted!r}, and found {found!r}")


class Home:
    """An empty folder to work in, where pipx and uv keep their tools too."""

    def __init__(self, folder: Path, commands: Path | None = None) -> None:
        self.folder = folder
        self.commands = commands or folder / "venv" / SCRIPTS
        kept = (name for name in os.environ if not re.match("BOGGLEKIT_|PYTHON|VIRTUAL_ENV", name))
        self.env = {name: os.environ[name] for name in kept} | {
            "PIPX_HOME": str(folder / "pipx"),
            "PIPX_BIN_DIR": str(self.commands),
            "PIPX_MAN_DIR": str(folder / "man"),
            "UV_TOOL_DIR": str(folder / "uv"),
            "UV_TOOL_BIN_DIR": str(self.commands),
        }
        for name, text in FILES.items():
            (folder / name).write_text(text)

    def run(self, *command: object, status: int = 0) -> tuple[str, str]:
        """Run a command, check its status, and return its stdout and stderr.

        A command given as a single string is run by the shell.
        """
        done = subprocess.run(
            str(command[0]) if len(command) == 1 else list(map(str, command)),
            shell=len(command) == 1,
            cwd=self.folder,
            env=self.env,
            capture_output=True,
            text=True,
        )
        if done.returncode != status:
            message = (done.stdout + done.stderr)[-3000:]
            raise CheckError(f"{command} exited {done.returncode}, not {status}:\n{message}")
        return done.stdout, done.stderr

    def boggle(self, arguments: str, status: int = 0) -> tuple[str, str]:
        return self.run(self.commands / "boggle", *arguments.split(), status=status)

    def install(self, installer: str, python: str, source: str) -> None:
        if installer == "pip":
            self.run(python, "-m", "venv", "venv")
            self.run(self.commands / "python", "-m", "pip", "install", source)
        elif installer == "pipx":
            self.run("pipx", "install", "--python", python, source)
        else:
            self.run("uv", "tool", "install", "--python", python, source)

    def run_suggested_command(self, message: str) -> None:
        """Run the command that an error message tells the user to run."""
        if not (command := message.strip().partition("run: ")[2]):
            raise CheckError(f"no command is named in {message!r}")
        self.run(command)


def check_solving(home: Home, *, has_core: bool) -> None:
    _, lab3_stderr = home.run(home.commands / "lab3", "words.txt", "board.txt", "out.txt")
    written = (home.folder / "out.txt").read_bytes()
    expect(written, b"r b o\no i t\nr o h\n\nboot\nrobot\n", "the output of lab3")
    words, solve_stderr = home.boggle("solve board.txt")
    expect("orbit" in words.split(), True, "a word of the bundled list")
    defined = home.boggle("solve board.txt -d family --define --family-safe")[0]
    expect("robot\tnoun: " in defined, True, "a meaning")
    expect("côté" in home.boggle("solve co/te -d french")[0], True, "a French word")
    for message in (lab3_stderr, solve_stderr):
        notes = ["reference engine" in line for line in message.splitlines()]
        expect(notes, [] if has_core else [True], f"the notes in {message!r}")
    for command in NEEDS_THE_CORE:
        _, message = home.boggle(command, 0 if has_core else 2)
        expect(message.count("needs the C++ core"), 0 if has_core else 1, f"what {command} says")


def check_serving(home: Home) -> None:
    command = [str(home.commands / "boggle"), "serve", "--port", "0", "--no-browser"]
    open_url = build_opener(ProxyHandler({})).open
    with subprocess.Popen(
        command, cwd=home.folder, env=home.env, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as server:
        try:
            first = server.stdout.readline().decode() if server.stdout else ""
            if not (address := re.search(r"http://\S+", first)):
                raise CheckError(f"the server did not start: {server.communicate()}")
            for path, part in (("", b"<title>"), ("page/main.js", b"import ")):
                expect(part in open_url(address[0] + path).read(), True, f"the page's /{path}")
            body, headers = b'{"board": "bo/to"}', {"Content-Type": "application/json"}
            answer = json.load(open_url(Request(address[0] + "api/solve", body, headers)))
            expect([each["word"] for each in answer["words"]], ["boot"], "the server's words")
        finally:
            server.kill()


def check_extras(home: Home) -> None:
    """Check that each missing extra is named, and install two as the messages say.

    It takes two to show that installing one does not remove another.
    """
    for extra, command in NEEDS_AN_EXTRA.items():
        message = home.boggle(command, status=2)[1].splitlines()[-1]
        expect(f"needs the {extra} extra" in message, True, f"what {command} says ({message})")
        if extra in ("hunspell", "web"):
            home.run_suggested_command(message)
    expect(home.boggle(NEEDS_AN_EXTRA["hunspell"])[0], "boot\n", "the words of a Hunspell list")


def check(source: str, installer: str, python: str, built: Path) -> None:
    with new_home() as home:
        package = build_package(source, python, built)
        if source == "no-compiler":
            package = shutil.copy(package, str(home.folder))  # so that no cache has a build of it
            home.env["CXX"] = "no-such-compiler"
        home.install(installer, python, package)
        check_solving(home, has_core=source != "no-compiler")
        check_extras(home)
        check_serving(home)
        if source == "no-compiler":
            del home.env["CXX"]
            home.run_suggested_command(home.boggle("--version")[1])
            check_solving(home, has_core=True)
            check_serving(home)


@contextmanager
def new_home(commands: Path | None = None) -> Iterator[Home]:
    with TemporaryDirectory(prefix="boggle-", ignore_cleanup_errors=True) as folder:
        yield Home(Path(folder), commands)


@cache
def build_package(source: str, python: str, built: Path) -> str:
    """Build the package if need be, and return what to give the installer.

    A wheel is built from the sdist, which shows that the sdist is complete.
    """
    if source == "git":
        return f"git+{ROOT.as_uri()}"
    folder = built / str(len(list(built.iterdir())))
    arguments = (
        ["--wheel", build_package("sdist", python, built)]
        if source == "wheel"
        else ["--sdist", ROOT]
    )
    with new_home() as home:
        home.run("uv", "build", "--python", python, "--out-dir", folder, *arguments)
    return str(next(folder.glob("bogglekit-*")))


def find_python(name: str) -> str:
    """Return the path of this Python, from the PATH or from pyenv's versions."""
    version = name.removeprefix("python")
    pyenv = glob.glob(os.path.expanduser(f"~/.pyenv/versions/{version}.*/bin/python"))
    for path in filter(None, (shutil.which(name), *pyenv)):
        script = "import sys; print(getattr(sys, '_base_executable', sys.executable))"
        if (done := subprocess.run([path, "-c", script], capture_output=True)).returncode == 0:
            return done.stdout.decode().strip()
    raise SystemExit(f"{name} is not installed: choose those that are with --python")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", nargs="+", choices=SOURCES, default=SOURCES)
    parser.add_argument("--installer", nargs="+", choices=INSTALLERS, default=INSTALLERS)
    parser.add_argument(
        "--python", nargs="+", default=PYTHONS, help="Pythons to try, as commands or paths"
    )
    parser.add_argument(
        "--installed", action="store_true", help="check only the copy installed in this Python"
    )
    args = parser.parse_args()
    if args.installed:
        with new_home(Path(sys.executable).parent) as home:
            check_solving(home, has_core=True)
            check_serving(home)
        return 0
    pythons, failures = {name: find_python(name) for name in args.python}, 0
    with TemporaryDirectory() as built:
        for source, installer, name in product(args.source, args.installer, pythons):
            print(f"{source:12}{installer:6}{name:12}", end="", flush=True)
            try:
                check(source, installer, pythons[name], Path(built))
                print("passed")
            except CheckError as error:
                failures += 1
                print(f"FAILED\n{error}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
