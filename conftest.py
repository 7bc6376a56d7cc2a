"""What holds for the whole run, and so for the examples in the docs and the docstrings too."""

import shutil
from pathlib import Path

import pytest

from bogglekit.search_settings import threads_to_use


@pytest.fixture
def beside_the_examples(tmp_path, monkeypatch):
    """A fresh working folder, with the checkout's examples/ in it."""
    shutil.copytree(Path(__file__).with_name("examples"), tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _doctests_work_there(request):
    if isinstance(request.node, pytest.DoctestItem):
        request.getfixturevalue("beside_the_examples")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait on a timer or a server."""
    return min(threads_to_use(None) + 1, 8)
