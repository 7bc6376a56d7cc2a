"""The files and folders that grading writes: a case's files, and a folder for each student."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath
from bogglekit.grading.cases import Case
from bogglekit.grading.trials import Task
from bogglekit.support.messages import describe_os_error, printable
from bogglekit.support.writing import atomic_write

DEFAULT_FOLDER = "failing-case"

_MAX_LENGTH = 60
_WINDOWS_DEVICES = r"(?is)(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?"


def check_folder(folder: FilePath) -> None:
    """Raise `BoggleError` if the folder could not be made. Call it before the runs."""
    if os.path.isfile(folder):
        raise BoggleError(f"{folder} is a file, not a folder")
    parent = next(path for path in Path(folder).absolute().parents if path.exists())
    if not (parent.is_dir() and os.access(parent, os.W_OK)):
        raise BoggleError(f"{folder} cannot be made: {parent} is not a folder that can be written")


def new_folder(wanted: Path) -> Path:
    """Create and return an empty folder, with a number after its name if that one is in use."""
    # For a folder such as ".", make one inside it: a numbered one would land outside.
    if Path.cwd().is_relative_to(wanted.resolve()):
        wanted /= DEFAULT_FOLDER
    folder, number = wanted, 1
    try:
        while folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
            number += 1
            folder = wanted.resolve().with_name(f"{wanted.resolve().name}-{number}")
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BoggleError(f"{folder} {describe_os_error(error, None, 'made')}") from None
    return folder if wanted.is_absolute() else Path(os.path.relpath(folder))


def write_case(folder: Path, case: Case, task: Task, output: bytes | None = None) -> None:
    """Write a case's two files, the right answer, and any output that a program gave."""
    texts = {"dictionary": case.dictionary, "board": case.board, "expected": task.expected(case)}
    for name, text in texts.items():
        write_file(folder / f"{name}.txt", text.encode())
    if output is not None:
        write_file(folder / "output.txt", output)


def write_file(path: Path, data: bytes) -> None:
    """Write a file, in a new folder if need be."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BoggleError(f"{path.parent} {describe_os_error(error, None, 'made')}") from None
    with atomic_write(str(path)) as file:
        file.write(data)


def windows_name(name: str) -> str:
    """Return the name of a file or a folder, changed if Windows forbids it."""
    name = re.sub(r'[\0-\x1f<>:"/\\|?*]|[. ]\Z', "_", name)
    return f"_{name}" if re.fullmatch(_WINDOWS_DEVICES, name) else name


def name_on_disk(name: str) -> str:
    """Return the name that a student's file gets on this system."""
    return windows_name(name) if os.name == "nt" and name not in (".", "..") else name


def folder_names(names: Iterable[str]) -> Iterator[str]:
    """Yield a different name for each, even where case makes no difference."""
    taken: set[str] = set()
    for wanted in names:
        name = windows_name(re.sub("^[. ]", "_", printable(wanted)[:_MAX_LENGTH])) or "_"
        while name.casefold() in taken:
            name = "_" + name
        taken.add(name.casefold())
        yield name
