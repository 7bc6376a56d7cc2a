"""Compiles the core for another platform, whose Python cannot run here for CMake to ask."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nanobind

CORE = Path(__file__).parents[1] / "core"
NANOBIND = Path(nanobind.include_dir()).parent
STABLE_ABI = "-DPy_LIMITED_API=0x030C0000"

KERNELS = sorted(p for p in CORE.rglob("*.cpp") if p.parent.name not in ("bindings", "tests"))
BINDINGS = [CORE / "bindings/module.cpp", NANOBIND / "src/nb_combined.cpp"]

_FLAGS = "-std=c++17", "-O3", "-DNDEBUG", "-fvisibility=hidden", f"-I{CORE}"
# nanobind uses <cstdio> without including it, which libc++ does not forgive.
_BINDING_FLAGS = "-include", "cstdio", "-fno-strict-aliasing"


def compile_all(
    compiler: Callable[..., None],
    sources: Sequence[Path],
    folder: Path,
    python_flags: Sequence[str] = (),
) -> list[Path]:
    """Return an object file in the folder for each source. Only the bindings get `python_flags`."""
    includes = NANOBIND / "include", NANOBIND / "ext/robin_map/include"
    binding_flags = *_BINDING_FLAGS, *python_flags, *(f"-isystem{each}" for each in includes)

    def compile_one(source: Path) -> Path:
        target = folder / f"{source.parent.name}_{source.stem}.o"
        compiler(
            *_FLAGS, *(binding_flags if source in BINDINGS else ()), "-c", source, "-o", target
        )
        return target

    folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(compile_one, sources))
