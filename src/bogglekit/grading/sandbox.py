"""Runs commands in a student's own folder, within limits and apart from everything else."""

import os
import selectors
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from bogglekit.errors import BoggleError
from bogglekit.grading import bubblewrap
from bogglekit.grading.processes import MachineError, RunResult, scratch_folder, system
from bogglekit.grading.usage import MAX_FOLDER_BYTES, Limits, run_within
from bogglekit.support.deadline import Deadline
from bogglekit.support.messages import quoted

_PACKAGE = Path(__file__).resolve().parents[1]
# What Windows needs, and what a prompt for Visual Studio's compiler sets.
_WINDOWS_VARIABLES = "COMSPEC", "PATHEXT", "SYSTEMDRIVE", "SYSTEMROOT", "WINDIR", "INCLUDE", "LIB"
_KEPT_VARIABLES = "PATH", *(_WINDOWS_VARIABLES if os.name == "nt" else ())


class Isolation(NamedTuple):
    """What keeps students' code apart on this machine."""

    locks: Sequence[str] | None  # bubblewrap's extra arguments, or None if it does not work
    user: tuple[int, int] | None = None  # the ids of the user and the group to run as


def isolation_here(*, no_sandbox: bool, run_as: str | None, is_one_student: bool) -> Isolation:
    """Return the best isolation that works, by trying it just as students' code will be run.

    Raise `BoggleError` with the remedy if there is no sandbox, unless `no_sandbox` allows that.
    """
    user, failure = None if run_as is None else _ids_of(run_as), ""
    for locks in bubblewrap.LOCKS if shutil.which("bwrap") else ():
        with scratch_folder() as folder:
            sandbox = Sandbox(folder, Isolation(locks, user), (), Deadline(None))
            try:
                result = sandbox.run(["true"], Limits())
            except MachineError as error:
                if error.printed is None:
                    raise
                result = RunResult("crashed", "", 0, error.printed)
        if result.kind == "finished":
            return Isolation(locks, user)
        failure = f" ({quoted(result.printed.strip() or result.message, 100)})"
    if no_sandbox:
        return Isolation(None, user)
    other_way = "If this work is your own, add --no-sandbox"
    if not is_one_student:
        other_way = "--no-sandbox runs it anyway, and lets it read and change your files"
    raise BoggleError(
        f"there is no sandbox for students' code{failure}: {bubblewrap.remedy()}. {other_way}"
    )


def _ids_of(user: str) -> tuple[int, int]:
    if sys.platform == "win32" or os.geteuid() != 0:
        raise BoggleError("--run-as needs root, on Linux or macOS")
    else:  # noqa: RET506
        import pwd

        try:
            entry = pwd.getpwnam(user)
        except KeyError:
            raise BoggleError(f"there is no user {quoted(user)} for --run-as") from None
        return entry.pw_uid, entry.pw_gid


class Sandbox:
    """One student's folder. `secrets` stay out of sight even among the system's files."""

    def __init__(
        self, folder: Path, isolation: Isolation, secrets: Iterable[Path], deadline: Deadline
    ) -> None:
        self.folder = folder
        self._isolation = isolation
        self._secrets = [_PACKAGE, *(path.resolve() for path in secrets)]
        self._deadline = deadline

    def in_folder(self, folder: Path) -> "Sandbox":
        return Sandbox(folder, self._isolation, self._secrets, self._deadline)

    def run(
        self,
        arguments: Sequence[str],
        limits: Limits,
        output: Path | None = None,
        readable: Sequence[Path] = (),
        variables: Mapping[str, str] | None = None,
    ) -> RunResult:
        """Run a command, which may also write beside `output`.

        Raise `MachineError` if this machine fails to run it.
        """
        writable = [self.folder] if output is None else [self.folder, output.parent]
        options: dict[str, Any] = {"cwd": self.folder, "env": self._environment(variables or {})}
        locks, user = self._isolation
        with ExitStack() as stack:
            if os.name == "posix":
                arguments = _under_system_limits(arguments, limits)
                started, options["stdin"] = stack.enter_context(_pipe())
            if locks is None:
                stack.callback(system.kill_strays, self.folder)
            else:
                temporary = stack.enter_context(scratch_folder())
                around = [*bubblewrap.arguments(writable, temporary, readable, self._secrets)]
                if rules := bubblewrap.seccomp_filter():
                    source, _ = stack.enter_context(_pipe(rules))
                    around, options["pass_fds"] = [*around, "--seccomp", str(source)], [source]
                arguments, writable = [*around, *locks, "--", *arguments], [*writable, temporary]
            if user is not None:
                _give_to(user, writable)
                options |= {"user": user[0], "group": user[1], "extra_groups": []}
            helpers = 0 if locks is None else bubblewrap.OWN_PROCESSES
            result = run_within(
                limits, arguments, output, writable, self._deadline, helpers, **options
            )
            if os.name == "posix" and not _has_data(started):
                said = result.printed.strip() or result.message
                raise MachineError(f"the sandbox did not start: {quoted(said, 100)}", said)
        return result

    def _environment(self, variables: Mapping[str, str]) -> dict[str, str]:
        kept = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
        homes = dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), str(self.folder))
        return {**kept, **homes, "LANG": "C.UTF-8", "PYTHONUTF8": "1", **variables}


def _under_system_limits(arguments: Sequence[str], limits: Limits) -> list[str]:
    """Return a command that says on its standard input that it has started, and then runs this.

    Its limits hold even if this process is killed, and between two looks at the usage.
    """
    seconds, blocks = limits.ceilings[0], 2 * MAX_FOLDER_BYTES // 512
    script = f'ulimit -c 0; ulimit -t {seconds}; ulimit -f {blocks}; echo >&0; exec "$@" </dev/null'
    return ["/bin/sh", "-c", script, "sh", *arguments]


@contextmanager
def _pipe(content: bytes | None = None) -> Iterator[tuple[int, int]]:
    """Yield the two ends of a pipe. With content, it holds that and its second end is closed."""
    source, sink = os.pipe()
    with open(source, "rb"), open(sink, "wb") as writer:
        if content is not None:
            writer.write(content)
            writer.close()
        yield source, sink


def _has_data(pipe: int) -> bool:
    with selectors.DefaultSelector() as selector:
        selector.register(pipe, selectors.EVENT_READ)
        return bool(selector.select(0))


def _give_to(user: tuple[int, int], folders: Sequence[Path]) -> None:
    """Make a user the owner of each folder and its files, unless they have had it already."""
    if sys.platform != "win32":
        for folder in (each for each in folders if each.lstat().st_uid != user[0]):
            for path in (*folder.rglob("*"), folder):
                os.lchown(path, *user)
