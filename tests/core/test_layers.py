"""Includes point down between the folders of core/, with no exceptions."""

import re
from pathlib import Path

import pytest

CORE = Path(__file__).parents[2] / "core"
# The lowest first. A file may include from its own folder, and from those before it.
LAYERS = ["runtime", "index", "search", "lanes", "dice", "proof", "bindings", "tests"]
INCLUDE = re.compile(r'^\s*#\s*include\s*(["<])([^">]+)', re.MULTILINE)


def violations(core):
    """Yield a message for each file and each include that breaks the layering."""
    for path in sorted(core.rglob("*.[ch]pp")):
        name = path.relative_to(core).as_posix()
        layer = name.split("/")[0]
        if layer not in LAYERS:
            yield f"{name} is in no layer"
            continue
        for quote, header in INCLUDE.findall(path.read_text(encoding="utf-8")):
            if ".." in header or not (core / header).is_file():
                if ".." in header or quote == '"':
                    yield f"{name} includes {header}, which is not a path from the root of core/"
            elif header.split("/")[0] not in LAYERS[: LAYERS.index(layer) + 1]:
                yield f"{name} includes {header}, from a higher layer"


def test_includes_point_down():
    assert all((CORE / layer).is_dir() for layer in LAYERS)
    assert list(violations(CORE)) == []


@pytest.mark.parametrize(
    ("name", "line", "message"),
    [
        ("index/trie.cpp", '#include "search/solver.hpp"', "from a higher layer"),
        ("index/trie.cpp", "#  include <search/solver.hpp>", "from a higher layer"),
        ("index/trie.cpp", '#include "index/../search/solver.hpp"', "not a path from the root"),
        ("search/solver.cpp", '#include "solver.hpp"', "not a path from the root"),
        ("loose.hpp", "", "in no layer"),
        ("other/file.hpp", "", "in no layer"),
    ],
)
def test_a_file_that_breaks_the_layering_is_reported(tmp_path, name, line, message):
    for file, text in {"search/solver.hpp": "#include <vector>", name: line}.items():
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).write_text(text)
    [found] = violations(tmp_path)
    assert message in found
