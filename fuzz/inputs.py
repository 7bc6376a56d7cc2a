"""Finds seeds among the tests' files, and turns an input into what a parser takes."""

import tomllib
from pathlib import Path

TESTS = Path(__file__).parent.parent / "tests"


def tested_inputs(key: str) -> list[bytes]:
    """Return each `board`, or each list of `words`, in the readers' tests."""
    groups = tomllib.loads((TESTS / "formats" / "inputs.toml").read_text("utf-8"))
    cases = [groups.pop("default"), *(case for group in groups.values() for case in group.values())]
    return sorted({case[key].encode() for case in cases if key in case})


def written(path: Path, data: bytes) -> Path:
    path.write_bytes(data)
    return path
