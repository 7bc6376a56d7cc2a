"""Works out how to build and run a student's source files, in C++, Java or Python."""

import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bogglekit import data
from bogglekit.errors import BoggleError
from bogglekit.formats.text import TextReader
from bogglekit.grading.sandbox import PYTHON
from bogglekit.grading.submissions import SubmissionError
from bogglekit.grading.usage import Limits
from bogglekit.lexicon import DEFAULT
from bogglekit.support.notes import note, without_notes

STANFORD = Path(data.folder("stanford"))
PYTHON_DRIVER = Path(__file__).with_name("python_driver.py")

_CPP, _HEADERS = (".cpp", ".cc", ".cxx", ".c++", ".cp"), (".h", ".hpp", ".hh")
_STARTER_HEADERS = "backtracking.h", "recursion.h", "boggle.h"  # which a student may have added to
_CPP_MAIN, _JAVA_MAIN = r"\b(?:int|void|auto)\s+main\s*\(", r"\bvoid\s+main\s*\("
_READS_ARGUMENTS = r"argv|argparse|optparse|fileinput|click|typer|\bmain\s*\(\s*(?!void\b)[^)\s]"
_COMPILE = "-std=gnu++17", "-O1", "-w", "-pthread", "-fmax-errors=5"
_PYTHON = PYTHON, "-B", "-s"

_Sources = dict[str, str]  # each file's text, by its path in the student's folder


class Recipe(NamedTuple):
    build: list[str]
    run: list[str]  # which takes the three files after it


_RecipeMaker = Callable[[str, Path, _Sources, Limits], Recipe]


def recipe_for(folder: Path, student: str, is_function: bool, limits: Limits) -> Recipe:
    """Return the commands for the language that has a program, or else `scoreBoard`, in the folder.

    It also mends what would stop only our build: an encoding, or the name of a Java file.
    """
    sources = _read_sources(folder)
    if not is_function and _has_only_the_function(sources):
        raise SubmissionError(
            "it has the function scoreBoard, and no program that reads its arguments: "
            "is it for --assignment score-board?"
        )
    if not (starts := _starts(sources, is_function)):
        wanted = (
            "a function scoreBoard in C++ or Python"
            if is_function
            else "a C++, Java or Python program"
        )
        raise SubmissionError(f"none of its files has {wanted}")
    # A module that another imports is not the program, though it may hold the function.
    python = "\n".join(sources[name] for name in _having(sources, (".py",)))
    imported = (
        set() if is_function else set(re.findall(r"(?m)^[ \t]*(?:from|import) +(\w+)", python))
    )

    def objections(name: str) -> tuple[bool, bool, bool]:
        is_python = name.lower().endswith(".py")
        reads_no_arguments = is_python and not re.search(r"\b(argv|argparse)\b", sources[name])
        return _unlikeliness(name)[0], is_python and Path(name).stem in imported, reads_no_arguments

    start, *others = sorted(starts, key=lambda name: (objections(name), _unlikeliness(name)))
    if others and objections(others[0]) == objections(start):
        note(f"{student} has several programs, and {start} is the one that is marked")
    return starts[start](start, folder, sources, limits)


def _starts(sources: _Sources, is_function: bool) -> dict[str, _RecipeMaker]:
    """Return each file that has a program, or else `scoreBoard`, with the maker of its recipe."""
    return {
        name: make
        for suffixes, pattern, make in (_FUNCTIONS if is_function else _PROGRAMS)
        for name in _having(sources, suffixes, pattern)
    }


def _has_only_the_function(sources: _Sources) -> bool:
    reads_arguments = any(re.search(_READS_ARGUMENTS, text) for text in sources.values())
    return not reads_arguments and bool(_starts(sources, is_function=True))


def _read_sources(folder: Path) -> _Sources:
    sources = {}
    for path in sorted(folder.rglob("*")):
        if path.suffix.lower() in (*_CPP, *_HEADERS, ".java", ".py") and path.is_file():
            with suppress(BoggleError), without_notes():
                text = TextReader().decode(path.read_bytes(), path.name).removeprefix("\ufeff")
                path.write_bytes(text.encode())
                sources[path.relative_to(folder).as_posix()] = text
    return sources


def _code(text: str) -> str:
    """Return C++ or Java without its comments."""
    return re.sub(r"//.*|/\*(?s:.*?)(?:\*/|\Z)", " ", text)


def _unlikeliness(name: str) -> tuple[bool, int, int, str]:
    """Return a key that sorts the likeliest file to be the assignment's first."""
    is_spare = re.search(r"(?<![a-z])(test(s|er)?|old|copy|backup|starter)(?![a-z])", name.lower())
    stem, patterns = Path(name).stem.lower(), (r"lab\W?_?0?3|^main$", "boggle", "lab", "")
    rank = next(at for at, pattern in enumerate(patterns) if re.search(pattern, stem))
    return is_spare is not None, rank, name.count("/"), name


def _having(sources: _Sources, suffixes: tuple[str, ...], pattern: str = "") -> list[str]:
    """Return the files with a match, the likeliest to be the assignment's first."""
    names = (name for name in sources if name.lower().endswith(suffixes))
    texts = ((n, sources[n] if n.lower().endswith(".py") else _code(sources[n])) for n in names)
    return sorted((name for name, text in texts if re.search(pattern, text)), key=_unlikeliness)


def _tool(*names: str) -> str:
    if found := next(filter(shutil.which, names), None):
        return found
    note(f"{names[0]} is not installed, so work that needs it gets no marks")
    raise SubmissionError(f"{names[0]} is not installed on the machine that marked it")


def _cpp(start: str, folder: Path, sources: _Sources, _: Limits) -> Recipe:
    mains = _having(sources, _CPP, _CPP_MAIN)
    included = {
        Path(n).name
        for t in sources.values()
        for n in re.findall(r'#\s*include\s*"(.*?)"', _code(t))
    }
    others = [n for n in _having(sources, _CPP) if n not in mains and Path(n).name not in included]
    # A second file of one name is an old copy, as is one in a folder beside another program.
    rivals = {Path(name).parent for name in mains}.difference(Path(start).parents)
    unique = {Path(n).name: n for n in reversed(others) if rivals.isdisjoint(Path(n).parents)}
    folders = sorted({f"-I./{Path(name).parent}" for name in _having(sources, _HEADERS)})
    files = [f"./{name}" for name in (start, *sorted(unique.values()))]
    compiler = _tool("g++", "c++")
    return Recipe(
        [compiler, *_COMPILE, *folders, "-x", "c++", *files, "-o", "program"], ["./program"]
    )


def _java(start: str, folder: Path, sources: _Sources, limits: Limits) -> Recipe:
    files = {}
    for name in _having(sources, (".java",)):
        code = _code(sources[name])
        if name == start or "org.junit" not in code:
            public = re.search(
                r"(?m)^public\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+)", code
            )
            path = Path(name).with_name(f"{public[1] if public else Path(name).stem}.java")
            if path.name not in files:
                files[path.name] = f"./{path.as_posix()}"
                (folder / path).write_bytes(sources[name].encode())
    code = _code(sources[start])
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    above_main = re.split(_JAVA_MAIN, code)[0]
    classes = (
        re.findall(r"(?m)^(?:\w+ +)*class\s+(\w+)", above_main)
        or re.findall(r"\bclass\s+(\w+)", code)[:1]
    )
    main = ".".join([*([package[1]] if package else []), *classes[-1:]])
    options = "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"
    build = [_tool("javac"), *(f"-J{each}" for each in options), "-encoding", "UTF-8", "-nowarn"]
    run = [_tool("java"), *options, "-Xss64m", f"-Xmx{int(limits.memory_mb * 0.7)}m"]
    return Recipe([*build, "-d", "classes", *files.values()], [*run, "-cp", "classes", main])


def _python(start: str, folder: Path, sources: _Sources, _: Limits) -> Recipe:
    return Recipe(_syntax_check(start), [*_PYTHON, f"./{start}"])


def _syntax_check(script: str) -> list[str]:
    return [*_PYTHON, "-I", "-m", "py_compile", f"./{script}"]


def _cpp_function(start: str, folder: Path, sources: _Sources, _: Limits) -> Recipe:
    ours = {path.name for path in STANFORD.rglob("*.h")}.difference(_STARTER_HEADERS)
    for name in sources:  # the real library's headers would need the rest of it
        if Path(name).name in ours:
            (folder / name).unlink()
    if not (folder / "res").exists():  # the starter's tests have a list here, which some load early
        (folder / "res").mkdir()
        shutil.copy(data.path("words", DEFAULT), folder / "res" / "EnglishWords.txt")
    student = f'-DSTUDENT_FILE="{start}"'
    build = [_tool("g++", "c++"), *_COMPILE, "-iquote.", f"-I{STANFORD}", student]
    return Recipe([*build, str(STANFORD / "driver.cpp"), "-o", "program"], ["./program"])


def _python_function(start: str, folder: Path, sources: _Sources, _: Limits) -> Recipe:
    return Recipe(_syntax_check(start), [*_PYTHON, "-P", str(PYTHON_DRIVER), f"./{start}"])


# For each language: its suffixes, a pattern for a file to start from, and the maker of its recipe.
_PROGRAMS = (_CPP, _CPP_MAIN, _cpp), ((".java",), _JAVA_MAIN, _java), ((".py",), "", _python)
_FUNCTIONS = (
    (_CPP, r"\bscoreBoard\s*\([^(){};]*\)\s*\{", _cpp_function),
    ((".py",), r"(?m)^def +score(?:Board|_board)\b", _python_function),
)
