"""Reads a student's source files, and mends what would stop a build only on this machine.

Every pattern here takes linear time, whatever the files hold.
"""

import posixpath
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bogglekit.errors import BoggleError
from bogglekit.formats.text import TextReader
from bogglekit.grading.output_files import name_on_disk
from bogglekit.support.notes import without_notes

CPP, HEADERS = (".cpp", ".cc", ".cxx", ".c++", ".cp"), (".h", ".hpp", ".hh")
JAVA, PYTHON_FILES = (".java",), (".py",)
SUFFIXES = *CPP, *HEADERS, *JAVA, *PYTHON_FILES

CPP_MAIN, JAVA_MAIN = r"\b(?:int|void|auto)\s++main\s*+\(", r"\bvoid\s++main\s*+\("

_PYTHON_ARGUMENTS = r"argv|argparse|optparse|fileinput|\bclick\b|\btyper\b"
# A parameter of main, as in `char** argv)`, `char* argv[])` or `String[] args)`.
_PARAMETER = r"\bmain\s*+\([^()]{0,100}?[\s*\].](?!void\b)(\w{1,50}+)[\s\[\]]{0,20}+\)"
_DECLARES_ITS_ENCODING = rb"(?:.{0,200}\n)?[ \t]{0,9}#.{0,200}coding[:=]"
_SPARE = r"(?<![a-z])(test(s|er)?|old|copy|backup|starter)(?![a-z])|tempcoderunner|\(\d\)"
_INCLUDE = re.compile(r'(#[ \t]*+include[ \t]*+["<])([^"<>\n]{1,200})([">])')
STRING = r'"(?:\\.|[^"\\\n])*"?' + r"|'(?:\\.|[^'\\\n]){0,10}'"
_COMMENT = re.compile(rf"({STRING})|//.*|/\*(?s:.*?)(?:\*/|\Z)")


class Source(NamedTuple):
    text: str
    code: str  # without the comments of C++ or Java


class Sources(dict[str, Source]):
    """Each file, by its path in the student's folder."""

    def having(self, suffixes: tuple[str, ...], pattern: str = "") -> list[str]:
        """Return the files with a match in their code, the likeliest to be the work first."""
        names = (name for name in self if name.lower().endswith(suffixes))
        return sorted((n for n in names if re.search(pattern, self[n].code)), key=unlikeliness)

    def included(self, names: Iterable[str]) -> set[str]:
        """Return the name, with no folder, of each file that one of these includes."""
        paths = (match[2] for name in names for match in _INCLUDE.finditer(self[name].code))
        return set(map(posixpath.basename, paths))

    def reads_arguments(self, name: str) -> bool:
        """Return whether a file is a program that looks at its arguments."""
        code = self[name].code
        if name.lower().endswith(PYTHON_FILES):
            return re.search(_PYTHON_ARGUMENTS, code) is not None
        mains = islice(re.finditer(_PARAMETER, code), 3)
        return any(re.search(rf"\b{main[1]}\b", code[main.end() :]) for main in mains)


def read_sources(folder: Path, library: Collection[str] = ()) -> Sources:
    """Return the folder's source files, which are written again in UTF-8.

    Windows and macOS find an included file whatever its case, so each `#include` is spelled as the
    student's file is, or else as the header of the `library`.
    Visual Studio's `void main` becomes `int main`.
    """
    paths = [p for p in sorted(folder.rglob("*")) if p.suffix.lower() in SUFFIXES and p.is_file()]
    names = [*library, *(path.relative_to(folder).as_posix() for path in paths)]
    parts = [part for name in names for part in name.split("/")]
    exact, by_lower_case = set(parts), {part.lower(): part for part in parts}

    def respelled(match: re.Match[str]) -> str:
        wanted = map(name_on_disk, re.split(r"[/\\]+", match[2]))
        if match[3] == ">" and match[2].lower() not in library:  # a standard one, or Qt's
            return match[0].lower() if re.fullmatch("[A-PR-Za-z_]+", match[2]) else match[0]
        found = (p if p in exact else by_lower_case.get(p.lower(), p) for p in wanted)
        return f"{match[1]}{'/'.join(found)}{match[3]}"

    sources = Sources()
    for path in paths:
        with suppress(BoggleError), without_notes():
            content, is_python = path.read_bytes(), path.suffix.lower() in PYTHON_FILES
            text = TextReader().decode(content, path.name).removeprefix("\ufeff")
            if path.suffix.lower() in (*CPP, *HEADERS):
                text = re.sub(r"\bvoid(?=\s++main\s*+\()", "int ", _INCLUDE.sub(respelled, text))
            if not (is_python and re.match(_DECLARES_ITS_ENCODING, content)):
                path.write_bytes(text.encode())
            code = text if is_python else _COMMENT.sub(lambda match: match[1] or " ", text)
            sources[path.relative_to(folder).as_posix()] = Source(text, code)
    return sources


def unlikeliness(name: str) -> tuple[bool, int, int, str]:
    """Return a key that sorts the likeliest file to be the assignment's first."""
    is_spare = re.search(_SPARE, re.sub("(?<=[a-z0-9])(?=[A-Z])", " ", name).lower())
    stem, patterns = Path(name).stem.lower(), (r"lab\W?_?0?3|^main$", "boggle", "lab", "")
    rank = next(at for at, pattern in enumerate(patterns) if re.search(pattern, stem))
    return is_spare is not None, rank, name.count("/"), name
