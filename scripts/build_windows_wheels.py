"""Builds the wheels for Windows on Debian, with clang and MinGW-w64, in build/windows/dist.

MSVC cannot compile the vector engines. The C++ runtime is linked in, so that the core needs no DLL
but Python's and Windows's own.
"""

import argparse
import os
import re
import shutil
import subprocess
from pathlib import Path

from cross_compiling import BINDINGS, CORE, KERNELS, STABLE_ABI, compile_all

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "build/windows"

# MinGW's libstdc++ emulates thread-local storage, so the code that it is linked with must too.
_COMPILER = "clang++-19", "--target=x86_64-w64-mingw32", "-femulated-tls", "-pthread"
_QUIET = "-Wno-deprecated-declarations"  # of which libstdc++ 12 itself is guilty
_ALLOWED_DLLS = r"(?i)(python3\d*|kernel32|msvcrt)\.dll"
_RUNTIME_NOTICE = "/usr/share/doc/mingw-w64-common/copyright"
_PLACE_OF_THE_NOTICE = "${SKBUILD_METADATA_DIR}/licenses/NOTICE-MinGW-w64"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "pythons", nargs="+", type=Path, help="folders of Windows Pythons: 3.11, 3.12 or both"
    )
    pythons = parser.parse_args().pythons
    shutil.rmtree(FOLDER / "dist", ignore_errors=True)
    sources = [CORE / "tests/self_test.cpp", *KERNELS]
    self_test, *kernels = compile_all(_compiler, sources, FOLDER / "objects")
    _link(FOLDER / "self_test.exe", self_test, *kernels)
    for python in pythons:
        print(_build_wheel(python, kernels).relative_to(ROOT))


def _build_wheel(python: Path, kernels: list[Path]) -> Path:
    """Return the wheel for Python 3.11, or the stable-ABI wheel for later ones."""
    is_stable = not (python / "python311.dll").exists()
    tag, library = ("cp312-abi3", "python3") if is_stable else ("cp311-cp311", "python311")
    flags = [f"-isystem{python / 'include'}", *[STABLE_ABI] * is_stable]
    bindings = compile_all(_compiler, BINDINGS, FOLDER / tag, flags)
    module = FOLDER / tag / "_core.pyd"
    _link(module, "-shared", *bindings, *kernels, python / f"libs/{library}.lib")
    files = {module: "bogglekit/engine/_core.pyd", _RUNTIME_NOTICE: _PLACE_OF_THE_NOTICE}
    settings = {
        "SKBUILD_WHEEL_CMAKE": "false",
        "SKBUILD_WHEEL_PLATLIB": "true",
        "SKBUILD_WHEEL_TAGS": f"{tag}-win_amd64",
        "SKBUILD_WHEEL_FORCE_INCLUDE": ";".join(f"{a}={b}" for a, b in files.items()),
    }
    command = "uv", "build", "--quiet", "--wheel", "--out-dir", FOLDER / "dist", ROOT
    subprocess.run(command, env=os.environ | settings, check=True)
    return next((FOLDER / "dist").glob(f"*-{tag}-win_amd64.whl"))


def _compiler(*arguments: str | Path) -> None:
    subprocess.run([*_COMPILER, _QUIET, *arguments], check=True)


def _link(target: Path, *arguments: str | Path) -> None:
    """Link a program or a module, and stop if it needs a DLL that a user might lack."""
    _compiler("-fuse-ld=lld", "-static", "-s", *arguments, "-o", target)
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", target], text=True)
    needed = re.findall(r"DLL Name: (\S+)", headers)
    if not needed or not all(re.fullmatch(_ALLOWED_DLLS, name) for name in needed):
        raise SystemExit(f"{target.name} needs {', '.join(needed)}")


if __name__ == "__main__":
    main()
