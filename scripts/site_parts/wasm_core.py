"""Compiles the core to WebAssembly, as an extension module for Pyodide."""

import os
import re
import shutil
import subprocess
from functools import partial
from hashlib import sha256
from pathlib import Path

import cross_compiling
import nanobind
from cross_compiling import BINDINGS, CORE, KERNELS, STABLE_ABI, compile_all

from site_parts.sources import PYTHON

_FLAGS = "-fPIC", "-fwasm-exceptions", "-msimd128"
# At -O2 the link would run conda-forge's binaryen, which is too old for this Emscripten.
_LINK_FLAGS = "-O1 -sSIDE_MODULE=2 -fwasm-exceptions -sWASM_BIGINT -Wl,--strip-all"


def build(tools: Path, folder: Path) -> Path:
    """Return the module, which is compiled again only if something that it is made from is new."""
    scripts = Path(__file__), Path(cross_compiling.__file__)
    inputs = [*scripts, *sorted(CORE.rglob("*.?pp")), *sorted(tools.glob("conda-meta/em*"))]
    digest = sha256(b"".join(map(Path.read_bytes, inputs)) + nanobind.__version__.encode())
    module = folder / f"core-{digest.hexdigest()[:12]}.so"
    if module.exists():
        return module
    print("Compiling the core to WebAssembly, which takes a minute or two.")
    shutil.rmtree(folder, ignore_errors=True)
    environment = os.environ | {"PATH": f"{tools / 'bin'}{os.pathsep}{os.environ['PATH']}"}

    def compiler(*arguments: str | Path) -> None:
        subprocess.run([tools / "bin/em++", *arguments], env=environment, check=True)

    python_flags = STABLE_ABI, f"-isystem{_python_headers(tools, folder)}"
    objects = compile_all(partial(compiler, *_FLAGS), [*BINDINGS, *KERNELS], folder, python_flags)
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
