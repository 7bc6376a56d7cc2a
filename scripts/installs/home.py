"""An empty folder in which to install bogglekit and run it."""

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"

FILES = {
    "words.txt": "boot\ncat\nRobot\n",
    "board.txt": "R B O\nO I T\nR O H\n",
    "list.dic": "1\nboot\n",
    "list.aff": "",
    "photo.jpg": "GIF89a",
}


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
            encoding="utf-8",
            errors="replace",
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


@contextmanager
def new_home(commands: Path | None = None) -> Iterator[Home]:
    with TemporaryDirectory(prefix="boggle-", ignore_cleanup_errors=True) as folder:
        yield Home(Path(folder), commands)
