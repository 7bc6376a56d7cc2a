"""`python -m fuzz NAME CORPUS [OPTION...]` adds a harness's seeds to the corpus, and fuzzes it."""

import sys
from functools import partial
from importlib import import_module
from pathlib import Path

import atheris

# Coverage of the libraries leads the fuzzer through them, to our code behind.
INSTRUMENTED = ["bogglekit", "PIL", "spylls", "tomllib", "zipfile"]


def main(name: str, corpus: str, *options: str) -> None:
    # It stays open while fuzzing, since many readers are imported only when they are needed.
    with atheris.instrument_imports(include=INSTRUMENTED):
        from fuzz.contract import run_harness

        harness = import_module(f"fuzz.{name}")
        for number, seed in enumerate(harness.seeds()):
            Path(corpus, f"seed-{number}").write_bytes(seed)
        atheris.Setup([name, corpus, *options], partial(run_harness, harness.check))
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
