import os
import sys
from pathlib import Path

import pytest

from bogglekit import BoggleError, engine

WITHOUT_CORE = (
    "import sys; sys.modules['bogglekit.engine._core'] = None; "
    "from bogglekit import score_board; print(score_board('boot', ['boot']), score_board('a'))"
)


@pytest.mark.skipif(
    not os.environ.get("BOGGLEKIT_REQUIRE_CORE"), reason="the core is optional here"
)
def test_the_core_was_built():
    assert "portable" in engine.available()


@pytest.mark.skipif(not Path("/proc/cpuinfo").exists(), reason="needs Linux or Wine")
def test_the_fastest_engine_that_the_cpu_has_is_chosen(run):
    pytest.importorskip("bogglekit.engine._core")
    flags = Path("/proc/cpuinfo").read_text("utf-8").split()
    fastest = "avx512" if "avx512bw" in flags else "avx2" if "avx2" in flags else "portable"
    fastest = "neon" if "asimd" in flags else fastest
    assert f"({fastest} engine)" in run("boggle", "--version", env={engine.VARIABLE: ""}).out


@pytest.mark.parametrize("name", engine.available())
def test_the_variable_forces_an_engine(run, name):
    assert f"({name} engine)" in run("boggle", "--version", env={engine.VARIABLE: name}).out


def test_an_unknown_engine_is_an_error(run):
    result = run("boggle", "score", "boot", env={engine.VARIABLE: "turbo"})
    assert (result.status, result.out) == (2, "")
    assert 'BOGGLEKIT_ENGINE is set, but "turbo" is not an engine' in result.err


def test_an_engine_that_the_cpu_lacks_is_an_error(monkeypatch):
    monkeypatch.setattr(engine, "available", lambda: ["portable", "reference"])
    with pytest.raises(BoggleError, match="avx512 engine cannot run, since this CPU lacks"):
        engine.named("avx512")


def test_without_the_core_the_reference_engine_says_so_once(run):
    python = Path(sys.executable).name
    result = run(python, "-c", WITHOUT_CORE, env={engine.VARIABLE: ""})
    assert (result.out, result.err.count("reference engine")) == ("1 0\n", 1)
    assert "not installed" in run(python, "-c", WITHOUT_CORE, env={engine.VARIABLE: "avx2"}).err


@pytest.mark.parametrize("command", ["best", "wordless", "prove --at-least 100"])
def test_what_needs_the_core_says_so_and_how_to_get_it(boggle, monkeypatch, command):
    monkeypatch.setattr(engine, "available", lambda: ["reference"])
    status, _, err = boggle(*command.split())
    assert (status, err.count("\n")) == (2, 1)
    assert f"{command.split()[0]} needs the C++ core; to get it, install a C++ compiler" in err


def test_a_search_names_the_variable_that_keeps_it_from_the_core(run):
    pytest.importorskip("bogglekit.engine._core")
    result = run("boggle", "best", env={engine.VARIABLE: "reference"})
    assert (
        result.err == "boggle: best needs the C++ core, and BOGGLEKIT_ENGINE is set to reference\n"
    )
