"""Builds the bundled word lists, meanings and offensive words.

It needs the `hunspell` extra, and Debian's scowl, wordnet-base, hunspell-fr-classical and
hunspell-es. With --check it writes nothing, and fails if a bundled file differs from what it makes.
Either way it fails if a harmless word of `family` has a sense that is not family-safe.
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from word_lists import entries, family, hunspell, offensive, scowl, wordnet

from bogglekit.data import LIST_LANGUAGES
from bogglekit.language import Language

DATA = Path(__file__).parent.parent / "src" / "bogglekit" / "data"

MAX_SCOWL_SIZES = {"common": 35, "english": 70, "huge": 80}


def files() -> Iterator[tuple[str, Iterable[str]]]:
    """Yield each file's path and its lines."""
    for name, max_size in MAX_SCOWL_SIZES.items():
        yield f"words/{name}.txt", sorted(scowl.american_words(max_size))
    yield "words/family.txt", sorted(family.words())
    for name, code in LIST_LANGUAGES.items():
        words = sorted(hunspell.words(code))
        yield f"words/{name}.txt", words
        yield f"folded/{name}.txt", Language.of(code).folded("\n".join(words)).split("\n")
    for code in offensive.CODES:
        yield f"offensive/{code}.txt", offensive_lines(code)
    yield "meanings/en.tsv", entries.lines()
    yield "words/NOTICE", scowl.NOTICE.read_text("utf-8").splitlines()
    yield "meanings/NOTICE", wordnet.notice()


def offensive_lines(code: str) -> Iterator[str]:
    yield "# Every form of some model-labelled words. scripts/build_word_lists.py writes this file."
    for kind, words in offensive.words_by_kind(code).items():
        yield f"{kind}: {' '.join(sorted(words))}"


def main() -> None:
    if faults := list(entries.faults(family.words())):
        raise SystemExit("\n".join(faults))
    stale = []
    for name, lines in files():
        content = "".join(line + "\n" for line in lines).encode()
        print(f"{name}: {len(content.splitlines()):,} lines")
        if "--check" not in sys.argv:
            (DATA / name).write_bytes(content)
        elif (DATA / name).read_bytes() != content:
            stale.append(name)
    if stale:
        raise SystemExit(f"These differ from what the labels and packages make: {' '.join(stale)}")


if __name__ == "__main__":
    main()
