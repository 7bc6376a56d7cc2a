"""Builds the bundled word lists from Debian's `scowl` package (`apt-get install scowl`)."""

import re
import shutil
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
TARGET = Path(__file__).parent.parent / "src" / "bogglekit" / "data" / "words"

LARGEST_SIZES = {"common": 35, "english": 70, "huge": 80}


def words_up_to(largest: int) -> list[str]:
    """SCOWL keeps names and abbreviations in other files. Possessives and accents go here."""
    words: set[str] = set()
    for spelling in ("english", "american"):
        for path in SCOWL.glob(f"{spelling}-words.*"):
            if int(path.suffix[1:]) <= largest:
                words.update(re.findall(r"(?m)^[a-z]+$", path.read_text("utf-8")))
    return sorted(words)


def main() -> None:
    if not SCOWL.is_dir():
        raise SystemExit(f"{SCOWL} is missing: install Debian's scowl package")
    for name, largest in LARGEST_SIZES.items():
        words = words_up_to(largest)
        (TARGET / f"{name}.txt").write_text("\n".join(words) + "\n", "ascii", newline="\n")
        print(f"{name}: {len(words):,} words")
    shutil.copyfile(NOTICE, TARGET / "NOTICE")


if __name__ == "__main__":
    main()
