"""Temporary folders for students' code, which may leave anything in them."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Yield a new folder, and then remove it without following any link in it.

    Before Python 3.11.8, `TemporaryDirectory` changes the permissions of what a link leads to.
    """
    folder = Path(tempfile.mkdtemp(prefix="boggle-")).resolve()
    try:
        yield folder
    finally:
        with suppress(RecursionError):
            shutil.rmtree(folder, ignore_errors=True)
        if os.name == "posix" and folder.is_dir() and not folder.is_symlink():
            # These two take any depth of folders, and ones that may not be written.
            for command in ("chmod", "-R", "u+rwx"), ("rm", "-rf"):
                with suppress(OSError):
                    subprocess.run([*command, folder], capture_output=True, check=False)


def free_bytes() -> int:
    """Return the room that is left for such folders."""
    return shutil.disk_usage(tempfile.gettempdir()).free
