"""Builds a student's work in its sandbox, and gives the program that results."""

import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bogglekit.grading.assignments import Assignment
from bogglekit.grading.processes import RunResult
from bogglekit.grading.recipes import PYTHON_DRIVER, STANFORD, Recipe, recipe_for
from bogglekit.grading.running import Program, parse_command, with_files
from bogglekit.grading.sandbox import Sandbox
from bogglekit.grading.submissions import SubmissionError
from bogglekit.grading.trials import SCORE
from bogglekit.grading.usage import Limits
from bogglekit.support.messages import quoted

_BUILD_LIMITS = Limits(cpu_seconds=120, memory_mb=2048, processes=64)
_SHELL = ("/bin/sh", "-c") if os.name == "posix" else ("cmd", "/c")


class Commands(NamedTuple):
    """A teacher's own commands, in place of the usual ones."""

    build: str | None  # for a shell
    program: Sequence[str] | None


def build(student: str, sandbox: Sandbox, assignment: Assignment, commands: Commands) -> Program:
    """Return the program, or raise `SubmissionError`."""
    if commands.build is None:
        is_function = assignment.task.output == SCORE
        recipe = recipe_for(sandbox.folder, student, is_function, assignment.limits)
    else:
        ours = {"driver": STANFORD / "driver.cpp", "headers": STANFORD}
        quoted_paths = {name: Path(shlex.quote(str(path))) for name, path in ours.items()}
        recipe = Recipe([*_SHELL, *with_files([commands.build], quoted_paths)], [])
    scripts = _programs_in(sandbox.folder)
    readable = [STANFORD, *_named_paths(commands.build or "")]
    result = sandbox.run(recipe.build, _BUILD_LIMITS, readable=readable)
    if result.kind != "finished":
        raise _build_error(result, sandbox.folder)
    run = commands.program or recipe.run or _only_program(_programs_in(sandbox.folder) - scripts)
    readable = [PYTHON_DRIVER, *_named_paths(shlex.join(commands.program or ()))]

    def run_within(arguments: Sequence[str], output: Path, seconds: float) -> RunResult:
        limits = assignment.limits._replace(cpu_seconds=seconds)
        return sandbox.run(arguments, limits, output, readable)

    return Program(parse_command(run), assignment.task, assignment.limits.cpu_seconds, run_within)


def _named_paths(command: str) -> list[Path]:
    """Return the absolute paths in a teacher's command, which it must be able to read."""
    pattern = r"""(?:^|[\s=:]|-[IL])(?:(["'])(/.*?)\1|(/[^\s"':;&|<>]+))"""
    named = (match[2] or match[3] for match in re.finditer(pattern, command))
    paths = (Path(re.sub(r"/[^/]*[*?].*", "", each)) for each in named)  # a pattern's folder
    return [
        p for p in paths if p.is_absolute() and p.parts[1:2] not in ((), ("dev",)) and p.exists()
    ]


def _programs_in(folder: Path) -> set[str]:
    files = (path for path in folder.iterdir() if path.is_file() and not path.is_symlink())
    return {path.name for path in files if os.access(path, os.X_OK)}


def _only_program(names: set[str]) -> list[str]:
    if len(names) != 1:
        made = "several programs" if names else "no program at the top of its folder"
        raise SubmissionError(f"the build made {made}, so --program must say what to run")
    return [f"./{names.pop()}"]


def _build_error(result: RunResult, folder: Path) -> SubmissionError:
    printed = result.printed.replace(f"{folder}{os.sep}", "").replace(f"{STANFORD}{os.sep}", "")
    first = re.search(r"(?im)^.*(?:error\b|undefined reference).*", printed)
    cause = result.message
    if result.kind == "crashed" and first:
        cause = quoted(first[0].strip().removeprefix("./"), 200)
    error = SubmissionError(f"it does not build: {cause}")
    error.printed = printed
    return error
