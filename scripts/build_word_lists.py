"""Builds the bundled word lists from Debian's `scowl` package (`apt-get install scowl`).

Given the folder that `apt-get source scowl` makes, it also builds the list of offensive words.
"""

import re
import shutil
import sys
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
TARGET = Path(__file__).parent.parent / "src" / "bogglekit" / "data" / "words"

MAX_SCOWL_SIZES = {"common": 35, "english": 70, "huge": 80}


def words_up_to(max_size: int) -> list[str]:
    """Return SCOWL's words up to a size, without possessives or words with accents.

    Names and abbreviations are in other files of SCOWL, which are not read.
    """
    words: set[str] = set()
    for spelling in ("english", "american"):
        for path in SCOWL.glob(f"{spelling}-words.*"):
            if int(path.suffix[1:]) <= max_size:
                words.update(re.findall(r"(?m)^[a-z]+$", path.read_text("utf-8")))
    return sorted(words)


def offensive_words(source: Path) -> list[str]:
    paths = [*source.glob("misc/offensive.*"), *source.glob("misc/profane.*")]
    if not paths:
        raise SystemExit(f"{source} is not SCOWL's source")
    text = "\n".join(path.read_text("latin-1").lower() for path in paths)
    return sorted(set(re.findall(r"(?m)^[a-z]+$", text)))


def write(path: Path, words: list[str]) -> None:
    path.write_text("\n".join(words) + "\n", "ascii", newline="\n")
    print(f"{path.stem}: {len(words):,} words")


def main() -> None:
    if not SCOWL.is_dir():
        raise SystemExit(f"{SCOWL} is missing: install Debian's scowl package")
    for name, max_size in MAX_SCOWL_SIZES.items():
        write(TARGET / f"{name}.txt", words_up_to(max_size))
    for source in sys.argv[1:]:
        write(TARGET.parent / "offensive" / "scowl.txt", offensive_words(Path(source)))
    shutil.copyfile(NOTICE, TARGET / "NOTICE")


if __name__ == "__main__":
    main()
