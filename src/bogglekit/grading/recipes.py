"""Works out how to build and run a student's source files, in C++, Java or Python.

Every pattern here takes linear time, whatever the files hold.
"""

import os
import re
import shutil
from collections.abc import Callable, Iterable
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from bogglekit import data
from bogglekit.grading.bubblewrap import PYTHON
from bogglekit.grading.processes import MachineError
from bogglekit.grading.sources import (
    CPP,
    CPP_MAIN,
    HEADERS,
    JAVA,
    JAVA_MAIN,
    PYTHON_FILES,
    STRING,
    Sources,
    unlikeliness,
)
from bogglekit.grading.usage import Limits
from bogglekit.lexicon import DEFAULT

STANFORD = Path(data.folder("stanford"))

CPP_FUNCTION = r"\bscoreBoard\s*+\([^(){};]*+\)\s*+\{"
PYTHON_FUNCTION = r"(?m)^def ++score(?:Board|_board)\b"

_STARTER_HEADERS = "backtracking.h", "recursion.h", "boggle.h"  # which a student may have added to
_EVERYDAY_HEADERS = "direction.h", "linkedlist.h", "optional.h", "timer.h"
_MAX_INCLUDE_STEPS = 5
_JAVA_TOKEN = (
    rf"{STRING}|[{{}}]|\bpublic\b|(?P<main>{JAVA_MAIN})"
    r"|\b(?:class|interface|enum|record)\s++(?P<name>\w{1,200})"
)
_PYTHON = PYTHON, "-B", "-s"


class Tools(NamedTuple):
    """Our own files that a build or a run reads."""

    headers: Path = STANFORD
    cpp_driver: Path = Path(data.folder("drivers"), "driver.cpp")
    python_driver: Path = Path(__file__).with_name("python_driver.py")

    def copied_to(self, folder: Path) -> "Tools":
        """Return copies that any user can read, as they might not the installed ones."""
        copies = Tools(*(folder / each.name for each in self))
        for original, copy in zip(self, copies, strict=True):
            (shutil.copytree if original.is_dir() else shutil.copyfile)(original, copy)
        for path in (folder, *folder.rglob("*")):
            path.chmod(0o755)
        return copies

    def header_names(self) -> list[str]:
        return [path.relative_to(self.headers).as_posix() for path in self.headers.rglob("*.h")]


class Work(NamedTuple):
    """A student's files, with all else that a recipe depends on."""

    folder: Path
    sources: Sources
    limits: Limits
    tools: Tools


class Recipe(NamedTuple):
    builds: list[list[str]]  # the first that works is used; later ones leave stray files out
    run: list[str] | None  # which takes the three files after it; None for C++, whose flags vary


_RecipeMaker = Callable[[str, Work], Recipe]


def ranked_starts(sources: Sources, *, is_function: bool) -> list[list[str]]:
    """Return the files that have a program, or else `scoreBoard`, the likeliest first.

    Files that are equally likely are in one list.
    """
    python = "\n".join(sources[name].code for name in sources.having(PYTHON_FILES))
    imported = set(re.findall(r"(?m)^[ \t]*+(?:from|import) ++(\w+)", python))

    def objections(name: str) -> tuple[bool, bool, bool]:
        if is_function:
            return unlikeliness(name)[0], False, False
        # A module that another imports is not the program, unless it is made to be run too.
        is_module = (
            name.lower().endswith(PYTHON_FILES)
            and Path(name).stem in imported
            and not ("__main__" in sources[name].code and sources.reads_arguments(name))
        )
        return unlikeliness(name)[0], is_module, not sources.reads_arguments(name)

    starts = {
        name: objections(name)
        for suffixes, pattern, _ in (_FUNCTIONS if is_function else _PROGRAMS)
        for name in sources.having(suffixes, pattern)
    }
    ranked = sorted(starts, key=lambda name: (starts[name], unlikeliness(name)))
    return [list(names) for _, names in groupby(ranked, starts.get)]


def recipe_for(start: str, work: Work, *, is_function: bool) -> Recipe:
    """Return the commands for one of `ranked_starts`. A missing tool is a `MachineError`."""
    makers = _FUNCTIONS if is_function else _PROGRAMS
    make = next(make for suffixes, _, make in makers if start.lower().endswith(suffixes))
    return make(start, work)


def _tool(*names: str) -> str:
    if found := next(filter(shutil.which, names), None):
        return found
    raise MachineError(f"{names[0]} is not installed on this machine")


def _nearest_first(names: Iterable[str], start: str) -> list[str]:
    """Return the start, then the files beside it, and then the others as they were ordered."""
    return sorted(names, key=lambda name: (name != start, Path(name).parent != Path(start).parent))


def _companions(start: str, sources: Sources) -> list[list[str]]:
    """Return the C++ files to build beside the start: all that may belong, and then ever fewer."""
    mains, included = set(sources.having(CPP, CPP_MAIN)), sources.included(sources)
    others = (n for n in sources.having(CPP) if n not in mains and Path(n).name not in included)
    # A second file of one name is an old copy, as is one in a folder beside another program.
    rivals = {Path(name).parent for name in mains}.difference(Path(start).parents)
    unique: dict[str, str] = {}
    for name in _nearest_first(others, start):
        if name != start and rivals.isdisjoint(Path(name).parents):
            unique.setdefault(Path(name).name, name)
    everything = sorted(unique.values())
    # The headers that the start reaches, in a few steps, each name their source file.
    reached = [start]
    for _ in range(_MAX_INCLUDE_STEPS):
        stems = {Path(name).stem.lower() for name in sources.included(reached)}
        reached = [start, *(name for name in sources if Path(name).stem.lower() in stems)]
    return [
        everything,
        [name for name in everything if not unlikeliness(name)[0]],
        [name for name in everything if Path(name).stem.lower() in stems],
    ]


def _cpp_recipe(command: list[str], choices: list[list[str]]) -> Recipe:
    """Return a recipe that tries the command with each different choice of further files."""
    distinct = dict.fromkeys(map(tuple, choices))
    return Recipe([[*command, *(f"./{name}" for name in names)] for names in distinct], None)


def _cpp(start: str, work: Work) -> Recipe:
    headers = _nearest_first(work.sources.having(HEADERS), start)
    folders = dict.fromkeys(f"-I./{Path(name).parent.as_posix()}" for name in headers)
    command = [_tool("g++", "c++"), *folders, "-x", "c++", f"./{start}"]
    return _cpp_recipe(command, _companions(start, work.sources))


def _java(start: str, work: Work) -> Recipe:
    """It also gives each file the name of its public class, which a course system may change."""
    files: dict[str, Path] = {}
    for name in _nearest_first(work.sources.having(JAVA), start):
        text, code = work.sources[name]
        if name == start or "org.junit" not in code:
            public = next((each.name for each in _java_classes(code) if each.is_public), None)
            path = Path(name).with_name(f"{public or Path(name).stem}.java")
            if files.setdefault(path.name, path) is path:
                (work.folder / path).write_bytes(text.encode())
    code, first = work.sources[start].code, next(iter(files.values()))
    package = re.search(r"\bpackage\s++([\w.]{1,500}+)\s*+;", code)
    classes = _java_classes(code)
    likeliest = max(classes, key=lambda each: (each.has_main, each.is_public), default=None)
    main = ".".join(
        [*([package[1]] if package else []), likeliest.name if likeliest else first.stem]
    )
    options = "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"
    javac = [_tool("javac"), *(f"-J{each}" for each in options), "-encoding", "UTF-8", "-nowarn"]
    javac += "-d", "classes"
    # Given where to look, javac takes only the files that the start needs.
    roots = os.pathsep.join(f"./{folder.as_posix()}" for folder in first.parents)
    builds = [
        [*javac, *(f"./{path.as_posix()}" for path in files.values())],
        [*javac, "-sourcepath", roots, f"./{first.as_posix()}"],
    ]
    run = [_tool("java"), *options, "-Xss64m", f"-Xmx{int(work.limits.memory_mb * 0.7)}m"]
    return Recipe(builds[: len(files)], [*run, "-cp", "classes", main])


class _JavaClass(NamedTuple):
    name: str
    is_public: bool
    has_main: bool = False


def _java_classes(code: str) -> list[_JavaClass]:
    """Return the classes that are inside no other."""
    classes: list[_JavaClass] = []
    depth, is_public = 0, False
    for token in re.finditer(_JAVA_TOKEN, code):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if depth == 0 and token["name"]:
            classes.append(_JavaClass(token["name"], is_public))
        elif depth == 1 and token["main"] and classes:
            classes[-1] = classes[-1]._replace(has_main=True)
        is_public = token[0] == "public" or (is_public and token[0] not in "{}")
    return classes


def _python(start: str, _: Work) -> Recipe:
    return Recipe([_syntax_check(start)], [*_PYTHON, f"./{start}"])


def _syntax_check(script: str) -> list[str]:
    return [*_PYTHON, "-I", "-m", "py_compile", f"./{script}"]


def _cpp_function(start: str, work: Work) -> Recipe:
    folder, tools = work.folder, work.tools
    ours = {Path(name).name for name in tools.header_names()}.difference(_STARTER_HEADERS)
    for name, (text, _) in work.sources.items():  # the real library's would need the rest of it
        if Path(name).name in ours and not _is_students_own_header(Path(name), text):
            (folder / name).unlink()
    if not (folder / "res").exists():  # the starter's tests have a list here, which some load early
        (folder / "res").mkdir()
        shutil.copyfile(data.path("words", DEFAULT), folder / "res" / "EnglishWords.txt")
    flags = "-iquote.", f"-I{tools.headers}", f'-DSTUDENT_FILE="{start}"'
    command = [_tool("g++", "c++"), *flags, str(tools.cpp_driver)]
    # The other files of a project are mostly other exercises, so they come only if they are needed.
    choices = [[], *reversed(_companions(start, work.sources)[1:])]
    return _cpp_recipe(command, choices)


def _is_students_own_header(path: Path, text: str) -> bool:
    """Return whether a header only shares its name with one of Stanford's, as direction.h may."""
    stanfords_signs = rf"\b_{path.stem}_h\b|Stanford|@version|OptionalInternals"
    return path.name in _EVERYDAY_HEADERS and not re.search(stanfords_signs, text)


def _python_function(start: str, work: Work) -> Recipe:
    driver = str(work.tools.python_driver)
    return Recipe([_syntax_check(start)], [*_PYTHON, "-P", driver, f"./{start}"])


# For each language: its suffixes, a pattern for a file to start from, and the maker of its recipe.
_PROGRAMS: tuple[tuple[tuple[str, ...], str, _RecipeMaker], ...] = (
    (CPP, CPP_MAIN, _cpp),
    (JAVA, JAVA_MAIN, _java),
    (PYTHON_FILES, "", _python),
)
_FUNCTIONS: tuple[tuple[tuple[str, ...], str, _RecipeMaker], ...] = (
    (CPP, CPP_FUNCTION, _cpp_function),
    (PYTHON_FILES, PYTHON_FUNCTION, _python_function),
)
