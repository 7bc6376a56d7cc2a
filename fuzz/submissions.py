"""Fuzzes the finding and unpacking of students' work, and the choice of commands, which never run.

An input is a class's zip or tar. Since few mutations survive their checksums, it may also be the
files to put in a zip, between nulls: each is a line with its path, and then its content.
"""

import gzip
import tarfile
import warnings
from collections.abc import Iterator
from io import BytesIO
from itertools import chain
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from bogglekit.grading.recipes import Tools, Work, ranked_starts, recipe_for
from bogglekit.grading.sources import read_sources
from bogglekit.grading.submissions import read_class, unpack
from bogglekit.grading.usage import Limits
from fuzz.contract import check_message, may_refuse
from fuzz.inputs import written


def seeds() -> Iterator[bytes]:
    for files in (
        b'ada/lab3.cpp\n#include "a.h"\nint main() {} /* end */\0ada/a.h\n\0bo/old/b.cc\n// b',
        b"ada_late_123_456_Lab3-1.java\npackage a.b;\npublic class Main { void main() {} }",
        b"Ada L_12_assignsubmission_file_/main.py\nimport b\0__MACOSX/._a\n\0bo.py\nsys.argv",
        b"class/ada/b.py\ndef score_board(b):\0class/bo/grid.h\n\0class/bo/b.cpp\nscoreBoard() {",
        b"anon_aB3xZ_9_a-1.py\n\0anon_aB3xZ_10_a.py\n\0bo_7_text.html\n<p>import a<br>&lt;</p>",
        b"L_ada_attempt_2026-02-03-14-05-09.txt\nName: A (ada)\nSubmission Field:\nimport a\n"
        b"Comments:\n\nFiles:\n\tOriginal filename: a.py\n\tFilename: 1f.py\0"
        b"1f.py\n",
        b"1-5 - A - Feb 3, 2026 205 PM/a.py\n\01-5 - A - 4 May 2026 0905 - a.rar\n\0index.html\n",
    ):
        yield files
        yield _zipped([file.partition(b"\n")[::2] for file in files.split(b"\0")])
    yield _zipped([(b"ada.zip", _zipped([(b"lab3.py", b"#!python")])), (b"bo/a.o", b"")])
    for form in tarfile.GNU_FORMAT, tarfile.PAX_FORMAT:
        yield _tarred(form)
        yield gzip.compress(_tarred(form), mtime=0)
        yield _zipped([(b"ada.tar", _tarred(form))])


def check(data: bytes, folder: Path) -> None:
    if not data.startswith((b"PK", b"\x1f\x8b")) and data[257:262] != b"ustar":
        data = _zipped([file.partition(b"\n")[::2] for file in data.split(b"\0")])
    for number, submission in enumerate(read_class(written(folder / "class", data)).submissions):
        check_message(submission.review or "")
        work = folder / str(number)
        work.mkdir()
        with may_refuse():
            try:
                unpack(submission, work)
            except OSError as error:
                if "the class's archive is damaged" not in str(error):
                    raise
            for is_function in False, True:
                sources = read_sources(work)
                for start in chain(*ranked_starts(sources, is_function=is_function)):
                    with may_refuse():
                        whole = Work(work, sources, Limits(), Tools())
                        recipe_for(start, whole, is_function=is_function)


def _zipped(files: list[tuple[bytes, bytes]]) -> bytes:
    packed = BytesIO()
    with warnings.catch_warnings(action="ignore"), ZipFile(packed, "w") as archive:  # of repeats
        for path, content in files:
            archive.writestr(ZipInfo(path.decode(errors="replace")), content, ZIP_DEFLATED)
    return packed.getvalue()


def _tarred(form: int) -> bytes:
    packed = BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=form) as archive:
        file, link = tarfile.TarInfo("ada/" + "long" * 30 + ".py"), tarfile.TarInfo("bo.py")
        file.size, link.type, link.linkname = 4, tarfile.SYMTYPE, file.name
        archive.addfile(file, BytesIO(b"pass"))
        archive.addfile(link)
    return packed.getvalue()
