"""What holds for the whole run, and so for the examples in the docs and the docstrings too."""

import os
import shutil
from pathlib import Path

import pytest

from bogglekit.grading import grader
from bogglekit.search_settings import threads_to_use

# These cannot be imported on the other system, to look for examples.
_FOR_WINDOWS = "support/windows.py", "grading/windows_processes.py"
_FOR_POSIX = ("grading/posix_processes.py",)
collect_ignore = [
    f"src/bogglekit/{each}" for each in (_FOR_POSIX if os.name == "nt" else _FOR_WINDOWS)
]


@pytest.fixture
def beside_the_examples(tmp_path, monkeypatch):
    """A fresh working folder, with the checkout's examples/ in it."""
    shutil.copytree(Path(__file__).with_name("examples"), tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _doctests_work_there(request):
    if isinstance(request.node, pytest.DoctestItem):
        request.getfixturevalue("beside_the_examples")


@pytest.fixture(scope="session", autouse=True)
def _our_own_students_need_no_sandbox():
    """Where there is none, grade the tests' programs anyway. test_sandbox.py undoes this."""
    real = grader.isolation_here
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            grader, "isolation_here", lambda **given: real(**given | {"no_sandbox": True})
        )
        yield


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait on a timer or a server."""
    return min(threads_to_use(None) + 1, 8)
