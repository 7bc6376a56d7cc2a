"""Reads the model-labelled lists in `labels/`. Each file says what it holds.

These were labelled:

- Every word of up to five letters, and the 4,000 longer ones that 200,000 rolls held most often:
  whether it belongs in `family`, and its senses. About 8,000 more: the order of their senses.
- Every word that WordNet lacks: whether it belongs, and a meaning.
- About 6,600 rare plurals and comparatives: whether they are invented.
- About 8,000 rarer or newer words: whether to add them.
- The offensive words of each language: their kind.
- About 350 of WordNet's senses, and 2,400 words that primary schools teach: a wording for a child.

Other words have WordNet's senses in the order of its counts, which is sometimes not today's.
"""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("labels")


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(word for line in lines(name) for word in line.split())


@cache
def table(name: str) -> dict[str, list[list[str]]]:
    """Return the rows of a file with tabs between its columns, by their first column."""
    rows = defaultdict(list)
    for line in lines(name):
        first, *rest = line.split("\t")
        rows[first].append(rest)
    return dict(rows)


def sections(name: str) -> dict[str, list[str]]:
    """Return the words under each heading, such as `[slurs]`."""
    _, *parts = re.split(r"\[(\w+)]", "\n".join(lines(name)))
    return {heading: text.split() for heading, text in zip(parts[::2], parts[1::2], strict=True)}


def lines(name: str) -> list[str]:
    text = (FOLDER / name).read_text("utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]
