"""Builds the bundled fonts from Debian's `fonts-dejavu-core`, keeping the alphabets of the game."""

import shutil
from pathlib import Path

from fontTools import subset

DEJAVU = Path("/usr/share/fonts/truetype/dejavu")
NOTICE = Path("/usr/share/doc/fonts-dejavu-core/copyright")
TARGET = Path(__file__).parent.parent / "src" / "bogglekit" / "data" / "fonts"

FILES = {"regular": "DejaVuSans.ttf", "bold": "DejaVuSans-Bold.ttf"}
# Latin, Greek, Cyrillic, Armenian and Hebrew; Georgian; more Latin and Greek; punctuation.
RANGES = "20-5FF,10A0-10FF,1E00-1FFF,2010-2044,20AC"


def main() -> None:
    if not DEJAVU.is_dir():
        raise SystemExit(f"{DEJAVU} is missing: install Debian's fonts-dejavu-core package")
    for name, file in FILES.items():
        options = [f"--unicodes={RANGES}", "--no-hinting", "--layout-features=", "--name-IDs=*"]
        subset.main([str(DEJAVU / file), *options, f"--output-file={TARGET / name}.ttf"])
    shutil.copyfile(NOTICE, TARGET / "NOTICE")


if __name__ == "__main__":
    main()
