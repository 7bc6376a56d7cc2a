"""Builds a student's work in its sandbox, and gives the program that results."""

import re
import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from bogglekit.grading import sanitizers
from bogglekit.grading.assignments import Assignment
from bogglekit.grading.processes import MachineError, RunResult, scratch_folder, system
from bogglekit.grading.recipes import Recipe, Tools
from bogglekit.grading.running import Program, parse_command
from bogglekit.grading.sandbox import Sandbox
from bogglekit.grading.submissions import SubmissionError
from bogglekit.grading.trials import Trial
from bogglekit.grading.usage import Limits
from bogglekit.support.messages import printable, quoted

_BUILD_LIMITS = Limits(cpu_seconds=120, memory_mb=2048, processes=64)
_NO_SUCH_TOOL = (
    r"exit status (12[67]|9009)\b|: Error 127\b|CreateProcess\(NULL"
    r"|internal compiler error|Killed signal"
)

_CPP_FLAGS = "-pthread", "-fmax-errors=5", "-Wall", "-Wno-sign-compare", "-Wno-unused"
# Other compilers' standard headers bring these with them, so students leave them out.
_FORGOTTEN = "algorithm array cctype climits cmath cstdint cstring functional limits sstream string"
_LENIENT = "-fpermissive", *(f"-include{name}" for name in _FORGOTTEN.split())
# The first that compiles is used. Students' own compilers have each of these as their default.
_DIALECTS = ("-std=gnu++17",), ("-std=gnu++20", *_LENIENT), ("-std=gnu++14", *_LENIENT)
_WARNING = re.compile(r"(?m)^(?:\./)*+([^/:\n][^:\n]*+):(\d++):\d++: warning: (.*)")
_DEPENDS_ON_OPTIMISER = r"\[-W(return-type|(maybe-)?uninitialized|aggressive-loop|return-local)"
_MAX_WARNINGS = 5


class Commands(NamedTuple):
    """A teacher's own commands, in place of the usual ones."""

    build: str | None  # for a shell
    program: Sequence[str] | None


class Built(NamedTuple):
    """A student's program. C++ can be built again in two other ways, once either is wanted."""

    program: Program
    warnings: tuple[str, ...] = ()  # about the student's own lines
    # Returns the program from another build, if the trials show that that might do better.
    second_try: Callable[[Sequence[Trial]], Program | None] = lambda _: None
    # Returns where and why the program crashed in a trial, if that can be found.
    explain_crash: Callable[[Trial], str | None] = lambda _: None


class Builder:
    """Its methods raise `SubmissionError` for the student's fault, and `MachineError` for ours."""

    def __init__(
        self, sandbox: Sandbox, assignment: Assignment, commands: Commands, tools: Tools
    ) -> None:
        self._sandbox = sandbox
        self._assignment = assignment
        self._commands = commands
        self._tools = tools

    def by_recipe(self, recipe: Recipe) -> Built:
        if recipe.run is None:
            return self._cpp(recipe.builds)
        self._first_that_builds(recipe.builds)
        return Built(self._program(recipe.run))

    def by_command(self, command: str) -> Built:
        """Build with the teacher's own command."""
        ours = {"{driver}": self._tools.cpp_driver, "{headers}": self._tools.headers}

        def path_for(match: re.Match[str]) -> str:
            is_quoted = command.count('"', 0, match.start()) % 2 == 1
            return str(ours[match[0]]) if is_quoted else system.quote(str(ours[match[0]]))

        scripts = _programs_in(self._sandbox.folder)
        result = self._run_build([*system.SHELL, re.sub("{driver}|{headers}", path_for, command)])
        self._check(result)
        made = _programs_in(self._sandbox.folder) - scripts
        return Built(self._program(self._commands.program or _only(made)), _warnings(result))

    def _cpp(self, commands: list[list[str]]) -> Built:
        """Optimise, so that time limits are fair, unless the code works only without that."""
        attempts = [
            [compiler, *dialect, *_CPP_FLAGS, *system.LINK_FLAGS, *others]
            for dialect in _DIALECTS
            for compiler, *others in commands
        ]
        try:
            number, result = self._first_that_builds(
                [*each, "-O1", "-o", "program"] for each in attempts
            )
        except SubmissionError:
            self._check_compiler(commands[0][0])
            raise
        flags = attempts[number]
        optimised = self._program(["./program"])

        def built_with(name: str, *more: str) -> Program | None:
            is_built = self._run_build([*flags, "-w", *more, "-o", name]).kind == "finished"
            return self._program([f"./{name}"]) if is_built else None

        def explain(trial: Trial) -> str | None:
            if built_with("checked-program", *sanitizers.FLAGS) is None:
                return None
            return self._sanitizers_report(trial)

        def optimised_if_slow(trials: Sequence[Trial]) -> Program | None:
            return optimised if any(each.outcome == "timed-out" for each in trials) else None

        def plain_if_crashed(trials: Sequence[Trial]) -> Program | None:
            has_crashed = any(each.outcome == "crashed" for each in trials)
            return built_with("plain-program", "-O0") if has_crashed else None

        warnings = _warnings(result)
        if self._commands.program is not None:
            return Built(optimised, warnings)
        is_fragile = re.search(_DEPENDS_ON_OPTIMISER, result.printed)
        if is_fragile and (plain := built_with("plain-program", "-O0")):
            return Built(plain, warnings, optimised_if_slow, explain)
        return Built(optimised, warnings, plain_if_crashed, explain)

    def _check_compiler(self, compiler: str) -> None:
        """Raise `MachineError` if it fails on right code too, as an old MinGW does."""
        with scratch_folder() as folder:
            (folder / "right.cpp").write_bytes(b"#include <optional>\nint main() {}\n")
            command = [compiler, *_DIALECTS[0], *_CPP_FLAGS, *system.LINK_FLAGS, "right.cpp"]
            if self._sandbox.in_folder(folder).run(command, _BUILD_LIMITS).kind != "finished":
                raise MachineError(
                    f"this machine's {compiler} cannot build C++17: install a newer one"
                )

    def _sanitizers_report(self, trial: Trial) -> str | None:
        results = []
        program = self._program(["./checked-program"], sanitizers.VARIABLES, cost=3)

        def run(arguments: Sequence[str], output: Path, seconds: float) -> RunResult:
            results.append(program.run(arguments, output, seconds))
            return results[-1]

        program._replace(run=run).run_case(trial.case)
        return sanitizers.explanation(results[0].last_printed, self._sandbox.folder)

    def _program(
        self, command: Sequence[str], variables: Mapping[str, str] | None = None, cost: int = 1
    ) -> Program:
        """Return the program, with limits on time and memory that are `cost` times the usual."""
        limits, own = self._assignment.limits, self._commands.program
        readable = [self._tools.python_driver, *_named_paths(shlex.join(own or ()))]

        def run(arguments: Sequence[str], output: Path, seconds: float) -> RunResult:
            allowed = limits._replace(cpu_seconds=cost * seconds, memory_mb=cost * limits.memory_mb)
            return self._sandbox.run(arguments, allowed, output, readable, variables)

        return Program(
            parse_command(own or command), self._assignment.task, limits.cpu_seconds, run
        )

    def _first_that_builds(self, commands: Iterable[list[str]]) -> tuple[int, RunResult]:
        """Return the index and the result of the first that works, or raise the first's error."""
        results = []
        for command in commands:
            results.append(self._run_build(command))
            if results[-1].kind != "crashed":
                break
        self._check(results[-1] if results[-1].kind == "finished" else results[0])
        return len(results) - 1, results[-1]

    def _run_build(self, command: Sequence[str]) -> RunResult:
        tools = self._tools
        readable = [tools.headers, tools.cpp_driver, *_named_paths(self._commands.build or "")]
        result = self._sandbox.run(command, _BUILD_LIMITS, readable=readable)
        printed = result.printed.replace("\r\n", "\n")
        return result._replace(printed=_without_folders(printed, self._sandbox.folder))

    def _check(self, result: RunResult) -> None:
        """Raise the error of a build that failed."""
        if result.kind == "finished":
            return
        is_waiting = result.kind == "timed-out" and result.seconds < _BUILD_LIMITS.cpu_seconds
        if is_waiting or re.search(_NO_SUCH_TOOL, f"{result.message}\n{result.printed}"):
            raise MachineError(f"the build could not be run here: {result.message}")
        ours = self._tools.headers, self._tools.cpp_driver.parent
        lines = _without_folders(result.printed, *ours).splitlines()
        first = next(
            (
                n
                for n, line in enumerate(lines)
                if re.search(r"(?i)error\b|undefined ref|multiple def", line)
            ),
            None,
        )
        cause, quoted_line = result.message, None
        if result.kind == "crashed" and first is not None:
            cause = quoted(lines[first].strip().removeprefix("./"), 200)
            if any(map(_WARNING.match, lines[:first])):  # they would crowd the error out
                lines, first = lines[first:], 0
            quoted_line = first
        error = SubmissionError(f"it does not build: {cause}")
        error.printed, error.quoted_line = "\n".join(lines), quoted_line
        raise error


def _without_folders(printed: str, *folders: Path) -> str:
    """Return a compiler's messages with each path in these folders made relative."""
    for folder in folders:
        printed = re.sub(rf"{re.escape(str(folder))}[/\\]", "", printed)
    return printed


def _warnings(result: RunResult) -> tuple[str, ...]:
    """Return the first few warnings about files with relative paths, which are the student's."""
    found = (
        printable(f"line {line} of {name}: {text.rpartition(' [-')[0].rstrip('.') or text}"[:200])
        for name, line, text in _WARNING.findall(result.printed)
    )
    return tuple(dict.fromkeys(found))[:_MAX_WARNINGS]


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
    return {path.name for path in files if system.is_program(path)}


def _only(programs: set[str]) -> list[str]:
    if len(programs) != 1:
        made = "several programs" if programs else "no program at the top of its folder"
        raise MachineError(f"the build made {made}, so --program must say what to run")
    return [f"./{programs.pop()}"]
