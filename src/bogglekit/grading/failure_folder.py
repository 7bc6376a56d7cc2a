"""Checks and creates the folder in which a failing case is kept."""

import os
from pathlib import Path

from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath
from bogglekit.support.messages import describe_os_error

DEFAULT_FOLDER = "failing-case"


def check_folder(folder: FilePath) -> None:
    """Raise `BoggleError` if a failing case could not be kept there. Call it before the runs."""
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
