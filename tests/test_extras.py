"""The install commands that messages suggest. scripts/check_installs.py runs them for real."""

import json
import sys
import tomllib
from pathlib import Path

import pytest

from bogglekit import extras


@pytest.fixture
def environment(write, monkeypatch):
    """An interpreter whose path is one empty folder, with no pip and no uv."""
    monkeypatch.setattr(sys, "executable", "/env/python")
    monkeypatch.setattr(sys, "path", [str(Path.cwd())])
    monkeypatch.setitem(sys.modules, "pip", None)
    monkeypatch.setenv("PATH", str(Path.cwd()))


def test_the_command_runs_pip_with_the_running_interpreter(environment, write, monkeypatch):
    write("pip.py", "")
    monkeypatch.delitem(sys.modules, "pip")
    assert extras.install_command("x") == "/env/python -m pip install x"
    monkeypatch.setattr(sys, "executable", "/my env/python")
    assert extras.install_command("x") == '"/my env/python" -m pip install x'
    monkeypatch.setattr(sys, "executable", r"C:\Program Files\python.exe")
    assert extras.install_command("x") == r'C:\"Program Files\python.exe" -m pip install x'


def test_without_pip_the_command_uses_uv_or_else_ensurepip(environment, write):
    then = ", and then" if sys.platform == "win32" else " &&"
    assert extras.install_command("x").startswith(
        f"/env/python -m ensurepip{then} /env/python -m pip"
    )
    Path(write("uv.exe" if sys.platform == "win32" else "uv", "")).chmod(0o755)
    assert extras.install_command("x") == "uv pip install x --python /env/python"


@pytest.mark.parametrize(
    ("origin", "advice"),
    [
        ({"url": "file:///src"}, '--no-cache-dir "bogglekit @ file:///src"'),
        (
            {"url": "file:///src", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            '--no-cache-dir "bogglekit @ git+file:///src@abc"',
        ),
        ({"url": "file:///bogglekit-1-py3-none-any.whl"}, "and then bogglekit from its source"),
    ],
)
def test_the_advice_for_the_core_reinstalls_from_the_recorded_source(
    environment, write, origin, advice
):
    write("bogglekit-1.dist-info/direct_url.json", json.dumps(origin))
    assert extras.how_to_get_the_core().endswith(advice)


def test_every_extra_of_pyproject_has_its_modules_listed():
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))[
        "project"
    ]
    assert project["optional-dependencies"].keys() == extras.MODULES.keys()
