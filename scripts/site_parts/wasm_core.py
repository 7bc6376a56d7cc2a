"""Compiles the core to WebAssembly, as an extension module for Pyodide."""

import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

import nanobind

from site_parts.sources import PYTHON, ROOT

CORE = ROOT / "core"
NANOBIND = Path(nanobind.include_dir()).parent

_FLAGS = "-std=c++17 -O3 -DNDEBUG -fPIC -fwasm-exceptions -fvisibility=hidden -msimd128"
_BINDING_FLAGS = "-include cstdio -DPy_LIMITED_API=0x030C0000 -fno-strict-aliasing"
# At -O2 the link would run conda-forge's binaryen, which is too old for this Emscripten.
_LINK_FLAGS = "-O1 -sSIDE_MODULE=2 -fwasm-exceptions -sWASM_BIGINT -Wl,--strip-all"


def build(tools: Path, folder: Path) -> Path:
    """Return the module, which is compiled again only if something that it is made from is new."""
    inputs = [Path(__file__), *sorted(CORE.rglob("*.?pp")), *sorted(tools.glob("conda-meta/em*"))]
    digest = sha256(b"".join(map(Path.read_bytes, inputs)) + nanobind.__version__.encode())
    module = folder / f"core-{digest.hexdigest()[:12]}.so"
    if module.exists():
        return module
    print("Compiling the core to WebAssembly, which takes a minute or two.")
    shutil.rmtree(folder, ignore_errors=True)
    includes = [
        _python_headers(tools, folder),
        NANOBIND / "include",
        NANOBIND / "ext/robin_map/include",
    ]
    environment = os.environ | {"PATH": f"{tools / 'bin'}{os.pathsep}{os.environ['PATH']}"}

    def compiler(*arguments: str | Path) -> None:
        subprocess.run([tools / "bin/em++", *arguments], env=environment, check=True)

    def compile_file(source: Path) -> Path:
        flags = [*_FLAGS.split(), f"-I{CORE}"]
        if source in bindings:
            flags += [*_BINDING_FLAGS.split(), *(f"-isystem{each}" for each in includes)]
        target = folder / f"{source.parent.name}_{source.stem}.o"
        compiler(*flags, "-c", source, "-o", target)
        return target

    bindings = [CORE / "bindings/module.cpp", NANOBIND / "src/nb_combined.cpp"]
    kernels = [
        path for path in CORE.rglob("*.cpp") if path.parent.name not in ("bindings", "tests")
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(compile_file, [*bindings, *sorted(kernels)]))
    compiler(*_LINK_FLAGS.split(), "-sEXPORTED_FUNCTIONS=_PyInit__core", *objects, "-o", module)
    return module


def _python_headers(tools: Path, folder: Path) -> Path:
    """Return a copy of this machine's Python headers, made to describe a 32-bit machine."""
    headers = Path(shutil.copytree(tools / "include" / PYTHON, folder / "python"))
    config = (headers / "pyconfig.h").read_text()
    words = "SIZEOF_(LONG|PTHREAD_T|SIZE_T|UINTPTR_T|VOID_P)|ALIGNOF_(LONG|SIZE_T)"
    config = re.sub(rf"#define ({words}) 8", r"#define \1 4", config)
    config = re.sub(r"#define ALIGNOF_MAX_ALIGN_T \d+", "#define ALIGNOF_MAX_ALIGN_T 8", config)
    config = re.sub(r"#define (HAVE_GCC_ASM_FOR_X\d+|PY_HAVE_PERF_TRAMPOLINE) 1", "", config)
    (headers / "pyconfig.h").write_text(config)
    return headers
