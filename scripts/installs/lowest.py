"""Runs the quick tests with every dependency at the lowest version that pyproject.toml allows."""

import subprocess
import tomllib
from itertools import chain

from installs.home import ROOT, CheckError, Home


def check_lowest(home: Home, python: str, sdist: str) -> None:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    project = settings["project"]
    requirements = chain(
        settings["build-system"]["requires"],
        project["dependencies"],
        *project["optional-dependencies"].values(),
    )
    # A pin, unlike uv's lowest resolution, fails if the stated version cannot be installed.
    pins = [each.split(",")[0].replace(">=", "==") for each in requirements]
    home.run("uv", "venv", "--python", python, "venv")
    install = "uv", "pip", "install", "--python", "venv", "--compile-bytecode"
    home.run(*install, *pins, *settings["dependency-groups"]["test"])
    home.env["BOGGLEKIT_REQUIRE_CORE"] = "1"
    home.run(*install, "--no-build-isolation", "--no-deps", sdist)
    # Not src/, whose doctests would import the checkout's package.
    pytest = str(home.commands / "pytest"), "-q", "-n", "auto", "--dist", "worksteal", "tests"
    if subprocess.run(pytest, cwd=ROOT, env=home.env).returncode != 0:
        raise CheckError(f"the tests failed with {' '.join(pins)}")
