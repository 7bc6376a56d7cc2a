"""Installs bogglekit outside the checkout, in each way that a user might, and tries it there.

It needs uv and pipx on the PATH. The git source is the last commit. `no-compiler` installs the
sdist with the compiler hidden, and then runs the suggested command to get the core. `lowest` runs
the quick tests once, on the first Python, with every dependency at its lowest declared version.
"""

import argparse
import glob
import os
import shutil
import subprocess
import sys
from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from installs.capabilities import check_capabilities, check_extras, check_serving, check_solving
from installs.home import ROOT, CheckError, new_home
from installs.lowest import check_lowest

SOURCES = "wheel", "sdist", "git", "no-compiler", "lowest"
INSTALLERS = "pip", "pipx", "uv"
PYTHONS = "python3.11", "python3.12", "python3.13", "python3.14"


def check(source: str, installer: str, python: str, built: Path) -> None:
    with new_home() as home:
        package = build_package(source, python, built)
        if source == "lowest":
            check_lowest(home, python, package)
            return
        if source == "no-compiler":
            package = shutil.copy(package, str(home.folder))  # so that no cache has a build of it
            home.env["CXX"] = "no-such-compiler"
        home.install(installer, python, package)
        check_extras(home)
        check_capabilities(home, has_core=source != "no-compiler")
        if source == "no-compiler":
            del home.env["CXX"]
            home.run_suggested_command(home.boggle("--version")[1])
            check_solving(home, has_core=True)
            check_serving(home)


@cache
def build_package(source: str, python: str, built: Path) -> str:
    """Build the package if need be, and return what to give the installer.

    A wheel is built from the sdist, which shows that the sdist is complete. A stable-ABI wheel is
    built by the first Python that can, and the later ones must take it as it is.
    """
    stable = next(built.glob("*/*-abi3-*.whl"), None)
    if source == "wheel" and stable and has_stable_abi(python):
        return str(stable)
    if source == "git":
        return f"git+{ROOT.as_uri()}"
    folder = built / str(len(list(built.iterdir())))
    arguments = (
        ["--wheel", build_package("sdist", python, built)]
        if source == "wheel"
        else ["--sdist", ROOT]
    )
    with new_home() as home:
        home.run("uv", "build", "--python", python, "--out-dir", folder, *arguments)
    return str(next(folder.glob("bogglekit-*")))


def has_stable_abi(python: str) -> bool:
    script = "import sys; sys.exit(sys.version_info < (3, 12))"
    return subprocess.run([python, "-c", script]).returncode == 0


def find_python(name: str) -> str:
    """Return the path of this Python, from the PATH or from pyenv's versions."""
    version = name.removeprefix("python")
    pyenv = glob.glob(os.path.expanduser(f"~/.pyenv/versions/{version}.*/bin/python"))
    for path in filter(None, (shutil.which(name), *pyenv)):
        script = "import sys; print(getattr(sys, '_base_executable', sys.executable))"
        if (done := subprocess.run([path, "-c", script], capture_output=True)).returncode == 0:
            return done.stdout.decode().strip()
    raise SystemExit(f"{name} is not installed: choose those that are with --python")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", nargs="+", choices=SOURCES, default=SOURCES)
    parser.add_argument("--installer", nargs="+", choices=INSTALLERS, default=INSTALLERS)
    parser.add_argument(
        "--python", nargs="+", default=PYTHONS, help="commands or paths, the oldest Python first"
    )
    parser.add_argument(
        "--installed", action="store_true", help="check only the copy installed in this Python"
    )
    args = parser.parse_args()
    if args.installed:
        with new_home(Path(sys.executable).parent) as home:
            check_capabilities(home, has_core=True)
        return 0
    pythons, failures = {name: find_python(name) for name in args.python}, 0
    ways = list(
        product([each for each in args.source if each != "lowest"], args.installer, pythons)
    )
    if "lowest" in args.source:
        ways.append(("lowest", "uv", args.python[0]))
    with TemporaryDirectory() as built:
        for source, installer, name in ways:
            print(f"{source:12}{installer:6}{name:12}", end="", flush=True)
            try:
                check(source, installer, pythons[name], Path(built))
                print("passed")
            except CheckError as error:
                failures += 1
                print(f"FAILED\n{error}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
