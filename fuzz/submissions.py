"""Fuzzes the finding and unpacking of students' work, and the choice of commands, which never run.

An input is a class's zip. Since few mutations survive a zip's checksums, it may also be the files
to put in one, between nulls: each is a line with its path, and then its content.
"""

import warnings
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from bogglekit.grading.recipes import recipe_for
from bogglekit.grading.submissions import class_submissions, unpack
from bogglekit.grading.usage import Limits
from fuzz.contract import may_refuse
from fuzz.inputs import written


def seeds() -> Iterator[bytes]:
    for files in (
        b'ada/lab3.cpp\n#include "a.h"\nint main() {} /* end */\0ada/a.h\n\0bo/old/b.cc\n// b',
        b"ada_late_123_456_Lab3-1.java\npackage a.b;\npublic class Main { void main() {} }",
        b"Ada L_12_assignsubmission_file_/main.py\nimport b\0__MACOSX/._a\n\0bo.py\nsys.argv",
        b"class/ada/b.py\ndef score_board(b):\0class/bo/grid.h\n\0class/bo/b.cpp\nscoreBoard() {",
    ):
        yield files
        yield _zipped([file.partition(b"\n")[::2] for file in files.split(b"\0")])
    yield _zipped([(b"ada.zip", _zipped([(b"lab3.py", b"#!python")])), (b"bo/a.o", b"")])


def check(data: bytes, folder: Path) -> None:
    if not data.startswith(b"PK"):
        data = _zipped([file.partition(b"\n")[::2] for file in data.split(b"\0")])
    for number, submission in enumerate(class_submissions(written(folder / "class.zip", data))):
        work = folder / str(number)
        work.mkdir()
        with may_refuse():
            unpack(submission, work)
            for is_function in False, True:
                with may_refuse():
                    recipe_for(work, submission.name, is_function, Limits())


def _zipped(files: list[tuple[bytes, bytes]]) -> bytes:
    packed = BytesIO()
    with warnings.catch_warnings(action="ignore"), ZipFile(packed, "w") as archive:  # of repeats
        for path, content in files:
            archive.writestr(ZipInfo(path.decode(errors="replace")), content, ZIP_DEFLATED)
    return packed.getvalue()
