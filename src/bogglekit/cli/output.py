"""Output files, which are replaced whole or left as they were."""

import errno
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from bogglekit.errors import BoggleError
from bogglekit.reading.files import Source, explain


@contextmanager
def open_output(path: str | None, inputs: Iterable[Source]) -> Iterator[TextIO]:
    """Standard output if there is no path. Open it before the work, so that it fails early."""
    if path is None or path == "-":
        yield sys.stdout
        return
    name = Source.file(path).name
    try:
        old = os.stat(path) if os.path.exists(path) else None
        if old is not None and not stat.S_ISREG(old.st_mode):  # such as /dev/stdout, or a pipe
            with _open(path, "w") as file:
                yield file
            return
        if old is not None:
            _check_not_an_input(old, name, inputs)
        with _replacing(path, old) as file:
            yield file
    except (BoggleError, BrokenPipeError):
        raise
    except OSError as error:
        raise BoggleError(f"{name} {explain(error, path, 'written')}") from None


def _open(path: str, mode: str) -> TextIO:
    file: TextIO = open(path, mode, encoding="utf-8", errors="backslashreplace", newline="\n")  # type: ignore[assignment]  # noqa: SIM115
    return file


def _check_not_an_input(output: os.stat_result, name: str, inputs: Iterable[Source]) -> None:
    for source in inputs:
        with suppress(OSError):
            if os.path.samestat(output, os.stat(0 if source.path is None else source.path)):
                raise BoggleError(f"the output {name} is also an input, and would be overwritten")


@contextmanager
def _replacing(path: str, old: os.stat_result | None) -> Iterator[TextIO]:
    """Writes a draft beside the file, and gives it the file's name once all of it is on disk."""
    if old is not None and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    if not os.path.basename(path):
        raise FileNotFoundError
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".boggle-{os.urandom(6).hex()}.tmp")
    try:
        with _open(draft, "x") as file:
            if old is not None:
                os.chmod(draft, stat.S_IMODE(old.st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            os.remove(draft)
