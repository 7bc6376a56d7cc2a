"""Fills a corpus folder with the boards and word lists of the readers' tests."""

import gzip
import sys
import tomllib
from pathlib import Path

CASES = Path(__file__).parent.parent / "tests" / "formats" / "inputs.toml"


def main(folder: Path) -> None:
    groups = tomllib.loads(CASES.read_text("utf-8"))
    cases = [groups.pop("default"), *(case for group in groups.values() for case in group.values())]
    texts = {case[key] for case in cases for key in ("board", "words") if key in case}
    for number, text in enumerate(sorted(texts)):
        (folder / f"{number}").write_bytes(text.encode())
    (folder / "packed").write_bytes(gzip.compress(b"b o\no t\n"))
    (folder / "wide").write_bytes("b o\no t\n".encode("utf-16"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
