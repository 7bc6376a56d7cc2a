"""The harnesses of fuzz/ keep up with the parsers, although CI does not fuzz."""

from importlib import import_module

import pytest

from fuzz.contract import run_harness

# Each harness, with a module that it needs.
HARNESSES = {
    "answers": "bogglekit",
    "boards": "bogglekit",
    "core": "bogglekit.engine._core",
    "hunspell": "spylls",
    "pictures": "cv2",
    "requests": "pydantic",
    "stored_files": "bogglekit",
    "submissions": "bogglekit",
    "word_lists": "bogglekit",
}


@pytest.mark.parametrize("name", HARNESSES)
def test_a_harness_passes_on_its_seeds(name):
    pytest.importorskip(HARNESSES[name])
    harness = import_module(f"fuzz.{name}")
    for seed in harness.seeds():
        run_harness(harness.check, seed)
