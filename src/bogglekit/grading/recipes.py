"""Works out how to build and run a student's source files, in C++, Java or Python.

Every pattern here takes linear time, whatever the files hold.
"""

import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from bogglekit import data
from bogglekit.grading.bubblewrap import PYTHON
from bogglekit.grading.processes import MarkingError
from bogglekit.grading.sources import CPP, HEADERS, JAVA, PYTHON_FILES, Sources, unlikeliness
from bogglekit.grading.usage import Limits
from bogglekit.lexicon import DEFAULT

STANFORD = Path(data.folder("stanford"))

CPP_MAIN, JAVA_MAIN = r"\b(?:int|void|auto)\s++main\s*+\(", r"\bvoid\s++main\s*+\("
CPP_FUNCTION = r"\bscoreBoard\s*+\([^(){};]*+\)\s*+\{"
PYTHON_FUNCTION = r"(?m)^def ++score(?:Board|_board)\b"

_STARTER_HEADERS = "backtracking.h", "recursion.h", "boggle.h"  # which a student may have added to
_EVERYDAY_HEADERS = "direction.h", "linkedlist.h", "optional.h", "timer.h"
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
    build: list[str]
    run: list[str] | None  # which takes the three files after it; None for C++, whose flags vary


_RecipeMaker = Callable[[str, Work], Recipe]


def likeliest_starts(sources: Sources, *, is_function: bool) -> list[str]:
    """Return the files that have the program, or else `scoreBoard`. The first is the one to mark.

    There are several only if they are equally likely.
    """
    # A module that another imports is not the program, though it may hold the function.
    python = "\n".join(sources[name].code for name in sources.having(PYTHON_FILES))
    imported = (
        set() if is_function else set(re.findall(r"(?m)^[ \t]*+(?:from|import) ++(\w+)", python))
    )

    def objections(name: str) -> tuple[bool, bool, bool]:
        is_python = name.lower().endswith(PYTHON_FILES)
        is_module = is_python and Path(name).stem in imported
        has_arguments = not is_python or re.search(r"\b(argv|argparse)\b", sources[name].code)
        return unlikeliness(name)[0], is_module, not (is_function or has_arguments)

    starts = {
        name: objections(name)
        for suffixes, pattern, _ in (_FUNCTIONS if is_function else _PROGRAMS)
        for name in sources.having(suffixes, pattern)
    }
    fewest = min(starts.values(), default=None)
    return sorted((name for name in starts if starts[name] == fewest), key=unlikeliness)


def recipe_for(start: str, work: Work, *, is_function: bool) -> Recipe:
    """Return the commands for one of `likeliest_starts`. A missing tool is a `MarkingError`."""
    makers = _FUNCTIONS if is_function else _PROGRAMS
    make = next(make for suffixes, _, make in makers if start.lower().endswith(suffixes))
    return make(start, work)


def _tool(*names: str) -> str:
    if found := next(filter(shutil.which, names), None):
        return found
    raise MarkingError(f"{names[0]} is not installed on this machine")


def _cpp(start: str, work: Work) -> Recipe:
    sources = work.sources
    mains, included = set(sources.having(CPP, CPP_MAIN)), sources.included()
    others = [n for n in sources.having(CPP) if n not in mains and Path(n).name not in included]
    # A second file of one name is an old copy, as is one in a folder beside another program.
    rivals = {Path(name).parent for name in mains}.difference(Path(start).parents)
    unique = {Path(n).name: n for n in reversed(others) if rivals.isdisjoint(Path(n).parents)}
    folders = sorted({f"-I./{Path(name).parent}" for name in sources.having(HEADERS)})
    files = [f"./{name}" for name in (start, *sorted(unique.values()))]
    return Recipe([_tool("g++", "c++"), *folders, "-x", "c++", *files], None)


def _java(start: str, work: Work) -> Recipe:
    """It also gives each file the name of its public class, which a course system may change."""
    files = {}
    for name in work.sources.having(JAVA):
        text, code = work.sources[name]
        if name == start or "org.junit" not in code:
            public = re.search(
                r"(?m)^public\s++(?:\w++\s++){0,4}?(?:class|interface|enum|record)\s++(\w{1,200})",
                code,
            )
            path = Path(name).with_name(f"{public[1] if public else Path(name).stem}.java")
            if path.name not in files:
                files[path.name] = f"./{path.as_posix()}"
                (work.folder / path).write_bytes(text.encode())
    code = work.sources[start].code
    package = re.search(r"\bpackage\s++([\w.]{1,500}+)\s*+;", code)
    above_main = re.split(JAVA_MAIN, code, maxsplit=1)[0]
    classes = (
        re.findall(r"(?m)^(?:\w++ ++){0,4}class\s++(\w{1,200})", above_main)
        or re.findall(r"\bclass\s++(\w{1,200})", code)[:1]
    )
    main = ".".join([*([package[1]] if package else []), *classes[-1:]])
    options = "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"
    build = [_tool("javac"), *(f"-J{each}" for each in options), "-encoding", "UTF-8", "-nowarn"]
    run = [_tool("java"), *options, "-Xss64m", f"-Xmx{int(work.limits.memory_mb * 0.7)}m"]
    return Recipe([*build, "-d", "classes", *files.values()], [*run, "-cp", "classes", main])


def _python(start: str, _: Work) -> Recipe:
    return Recipe(_syntax_check(start), [*_PYTHON, f"./{start}"])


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
    return Recipe([_tool("g++", "c++"), *flags, str(tools.cpp_driver)], None)


def _is_students_own_header(path: Path, text: str) -> bool:
    """Return whether a header only shares its name with one of Stanford's, as direction.h may."""
    stanfords_signs = rf"\b_{path.stem}_h\b|Stanford|@version|OptionalInternals"
    return path.name in _EVERYDAY_HEADERS and not re.search(stanfords_signs, text)


def _python_function(start: str, work: Work) -> Recipe:
    driver = str(work.tools.python_driver)
    return Recipe(_syntax_check(start), [*_PYTHON, "-P", driver, f"./{start}"])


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
