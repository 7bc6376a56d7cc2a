"""Gathers the licences of all that the site bundles, from the packages that they came in."""

import json
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from cross_compiling import NANOBIND

from site_parts.sources import PACKAGE, PYODIDE, READERS, ROOT

# The libraries in Pyodide's build of Python, by the names of conda-forge's builds of them.
_IN_PYTHON = "python", "bzip2", "libexpat", "libffi", "libmpdec", "libzlib"
_IN_EMSCRIPTEN = {
    "Emscripten": "LICENSE",
    "musl": "system/lib/libc/musl/COPYRIGHT",
    "libc++, libc++abi, libunwind and compiler-rt": "system/lib/libcxx/LICENSE.TXT",
}


def text(tools: Path) -> str:
    rule = "=" * 80
    sections = (f"{rule}\n{title}\n{rule}\n\n{body.strip()}\n" for title, body in _sections(tools))
    # The mark makes a browser read it as UTF-8, whatever the host says.
    return "\ufeffThis site is made of the following, each under its own terms.\n\n" + "\n".join(
        sections
    )


def _sections(tools: Path) -> Iterator[tuple[str, str]]:
    yield "bogglekit", _read(ROOT / "LICENSE")
    yield "The English word lists, from SCOWL", _read(PACKAGE / "data/words/NOTICE")
    yield "The French and Spanish word lists", _read(PACKAGE / "data/words/NOTICE-MPL")
    yield "The meanings, from WordNet", _read(PACKAGE / "data/meanings/NOTICE")
    pyodide = json.loads(_read(PYODIDE / "package.json"))
    yield (
        f"Pyodide {pyodide['version']}",
        f"It is under {pyodide['license']}, whose text is above. Its Python is compiled here, "
        f"without some modules.\nIts source is at {pyodide['repository']['url']}",
    )
    for name in _IN_PYTHON:
        (record,) = tools.glob(f"conda-meta/{name}-[0-9]*.json")
        package = Path(json.loads(_read(record))["extracted_package_dir"])
        yield f"{name}, in Pyodide", "\n".join(map(_read, sorted(package.glob("info/licenses/*"))))
    (emscripten,) = tools.glob("lib/emscripten-*")
    for title, path in _IN_EMSCRIPTEN.items():
        yield title, _read(emscripten / path)
    header = _read(NANOBIND / "ext/robin_map/include/tsl/robin_map.h")
    yield "robin-map, in nanobind", header.partition("#ifndef")[0]
    for name in ("nanobind", *READERS):
        files = [each for each in metadata.files(name) or () if each.name.startswith("LICEN")]
        if not files:
            raise SystemExit(f"{name} has no licence file")
        yield f"{name} {metadata.version(name)}", "\n".join(each.read_text() for each in files)


def _read(path: Path) -> str:
    return path.read_text("utf-8")
