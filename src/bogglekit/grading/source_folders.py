"""Writes a folder of source files for each student, as similarity checkers take."""

from pathlib import Path

from bogglekit.formats.files import FilePath
from bogglekit.grading.submissions import read_class, unpack
from bogglekit.support.file_names import folder_names


def unpack_class(path: FilePath, folder: FilePath) -> int:
    """Write each student's source files to a folder of their own, and return how many have one."""
    submissions = read_class(path).submissions
    for each, name in zip(submissions, folder_names(s.name for s in submissions), strict=True):
        unpack(each, Path(folder, name))
    return len(submissions)
