"""Packs the files that the page downloads for its worker.

A download is gzipped, so that it is small from any host. In it are a line of JSON, which gives each
file's path and size, and then those files. Python comes compiled: in a browser, compiling what we
import would take longer than all the rest of the start.
"""

import gzip
import io
import json
import shutil
import subprocess
import zipfile
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from bogglekit import data
from bogglekit.lexicon import DEFAULT
from site_parts.sources import PACKAGE, PYODIDE, PYTHON, READERS

# What the worker never imports.
_OTHER_JOBS = "cli", "course", "grading", "vision", "puzzles/sheets", "web/server"
_UNUSED_LIBRARY = (
    "_pyrepl", "ctypes", "doctest", "ftplib", "http", "imaplib", "mailbox", "multiprocessing",
    "optparse", "pdb", "pickletools", "poplib", "smtplib", "unittest", "wsgiref", "xmlrpc",
)  # fmt: skip
_SMALL_DATA = "dice", "languages", "offensive", "rules"
_FIRST_LISTS = DEFAULT, "common"  # the second is what the computer knows

Files = dict[str, bytes]  # by their paths in the worker


class Download(NamedTuple):
    content: bytes
    data_files: list[str]  # the bundled files that wait for it


def pack_all(tools: Path, core: Path, scratch: Path) -> dict[str, Download]:
    """Return the downloads by their names. The page starts with `python` and `bogglekit`."""
    compiler = _Compiler(tools / "bin" / PYTHON, scratch)
    later = {"meanings": ["meanings/en.tsv"]}
    for name in data.names("words"):
        if name not in _FIRST_LISTS:
            kinds = ("folded", "words") if name in data.LIST_LANGUAGES else ("words",)
            later[name] = [f"{kind}/{name}.txt" for kind in kinds]
    contents = {
        "python": _python(compiler),
        "bogglekit": _package(compiler) | {"bogglekit/engine/_core.so": core.read_bytes()},
        "readers": compiler.compiled(_reader_sources(), optimize=0),
        **{name: _data(paths) for name, paths in later.items()},
    }
    with ThreadPoolExecutor() as pool:
        packed = zip(contents, pool.map(_packed, contents.values()), strict=True)
        return {name: Download(content, later.get(name, [])) for name, content in packed}


class _Compiler(NamedTuple):
    python: Path  # of the same minor version as Pyodide's, and so with the same bytecode
    scratch: Path

    def compiled(self, sources: Files, *, optimize: int) -> Files:
        """Return a .pyc file for each source. Level 2 leaves out the docstrings."""
        shutil.rmtree(self.scratch, ignore_errors=True)
        for path, text in sources.items():
            (self.scratch / path).parent.mkdir(parents=True, exist_ok=True)
            (self.scratch / path).write_bytes(text)
        flags = ["-q", "-b", f"-o{optimize}", "--invalidation-mode=unchecked-hash"]
        command = [str(self.python), "-Wignore", "-m", "compileall", *flags, "."]
        subprocess.run(command, cwd=self.scratch, check=True, env={"PYTHONHASHSEED": "0"})
        return {f"{path}c": (self.scratch / f"{path}c").read_bytes() for path in sorted(sources)}


def _python(compiler: _Compiler) -> Files:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as library:
        sources = {
            path: library.read(path)
            for path in library.namelist()
            if path.endswith(".py")
            and path.split("/")[0].removesuffix(".py") not in _UNUSED_LIBRARY
        }
    # Pyodide's own modules read their docstrings.
    own = {path: sources.pop(path) for path in list(sources) if "pyodide/" in path}
    modules = compiler.compiled(sources, optimize=2) | compiler.compiled(own, optimize=0)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as library:
        for path, content in modules.items():
            library.writestr(zipfile.ZipInfo(path), content)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": archive.getvalue(),
        "pyodide-lock.json": json.dumps(lock).encode(),
    }


def _package(compiler: _Compiler) -> Files:
    sources = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in PACKAGE.rglob("*.py")
        if not any(path.is_relative_to(PACKAGE / job) for job in _OTHER_JOBS)
    }
    paths = [
        f"{kind}/{Path(data.path(kind, name)).name}"
        for kind in _SMALL_DATA
        for name in data.names(kind)
    ]
    paths += (f"words/{name}.txt" for name in _FIRST_LISTS)
    return compiler.compiled(sources, optimize=2) | _data(paths)


def _reader_sources() -> Files:
    return {
        path.as_posix(): path.read_binary()
        for name in READERS
        for path in metadata.files(name) or ()
        if path.suffix == ".py"
    }


def _data(paths: list[str]) -> Files:
    return {f"bogglekit/data/{path}": (PACKAGE / "data" / path).read_bytes() for path in paths}


def _packed(files: Files) -> bytes:
    index = json.dumps({path: len(content) for path, content in files.items()})
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), 7, mtime=0)
