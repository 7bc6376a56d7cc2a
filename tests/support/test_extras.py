"""The commands that are named to users. scripts/check_installs.py runs them for real."""

import tomllib
from pathlib import Path

import pytest

from bogglekit.support import extras
from bogglekit.support.installation import Installation

REQUIREMENTS = ["rich>=13", 'fastapi>=0.1; extra == "web"', 'fpdf2>=2; extra == "print"']


def installed(installer, source="file:///src", python="/env/python"):
    return Installation(installer, python, source, REQUIREMENTS)


@pytest.mark.parametrize(
    ("installer", "command"),
    [
        ("pip", '/env/python -m pip install "bogglekit[web]"'),
        ("uv", 'uv pip install "bogglekit[web]" --python /env/python'),
        (None, '/env/python -m ensurepip && /env/python -m pip install "bogglekit[web]"'),
        ("pipx", 'pipx inject bogglekit "fastapi>=0.1"'),
        ("uv tool", 'uv tool install "bogglekit[print,web] @ file:///src"'),
    ],
)
def test_an_extra_is_added_to_this_very_environment(installer, command):
    assert installed(installer).command_to_add("web", ["print"]) == command


def test_a_path_with_a_space_is_quoted():
    command = installed("pip", python="/my env/python").command_to_add("web", [])
    assert command.startswith('"/my env/python" -m pip')


@pytest.mark.parametrize("installer", ["pip", "uv", "pipx", "uv tool"])
def test_the_core_is_built_afresh_from_the_same_source(installer):
    command = installed(installer).command_to_rebuild(["web"])
    assert '"bogglekit[web] @ file:///src"' in command
    assert "--no-cache" in command


def test_a_wheel_cannot_be_built_again():
    assert installed("pip", "file:///bogglekit-1-py3-none-any.whl").command_to_rebuild([]) is None


def test_every_extra_is_known():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert project["optional-dependencies"].keys() == extras.MODULES.keys()
