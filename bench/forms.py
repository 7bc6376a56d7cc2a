"""Times other forms of input, and two threads, against the plain case on the same engine."""

import random
from collections.abc import Callable
from functools import partial
from string import ascii_lowercase

import numpy as np

from bench import workloads
from bench.harness import Figure, Harness, Table, native_engines, require_equal, use_engine
from bogglekit import Lexicon

_Action = Callable[[], int]
_CYRILLIC = "".join(map(chr, range(0x430, 0x450)))
_GREEK = "αβγδεζ"


def measure(harness: Harness) -> Table:
    yield "Speed, against the plain case", *native_engines()
    for case, plain, other, target, same_answer in _cases(harness):
        figures = []
        for name in native_engines():
            with use_engine(name):
                if same_answer:
                    require_equal(case, plain(), other())
                plain_time, other_time = harness.best_times(plain, other)
            figures.append(Figure(plain_time / other_time, at_least=target))
        yield case, *figures


def _cases(harness: Harness) -> list[tuple[str, _Action, _Action, float, bool]]:
    """Return each case's name, plain action, other action, target, and whether the two agree."""
    uniform, rolled = workloads.uniform(4, 200_000), workloads.rolled(20_000)
    huge = workloads.uniform(1000, 1)
    texts = workloads.as_text(rolled)
    lines = workloads.as_text(uniform)
    spaced = ["\n".join(map(" ".join, line.split("/"))) for line in lines]
    holed = rolled.copy()
    holed[np.random.default_rng(1).random(holed.shape) < 1 / 16] = ord("*")
    rng = random.Random(1)
    faces = ["[an]", "[er]", "[he]", "[in]", "[qu]", "[th]"]
    long_tiles = [
        text[:6] + rng.choice(faces) + text[7:12] + rng.choice(faces) + text[13:] for text in texts
    ]

    # 38 more letters, in words so long that they push many of a to z into the trie's high bits.
    filler = [letter * 10_000 for letter in _CYRILLIC + _GREEK for _ in range(6)]
    crowded = Lexicon([*harness.lexicon, *filler])

    # The list again in another alphabet, and twelve letters more. Half the boards are in each.
    cipher = str.maketrans(ascii_lowercase, _CYRILLIC[:26])
    wide = Lexicon(
        [*harness.lexicon, *harness.lexicon.lines.translate(cipher).split(), _CYRILLIC + _GREEK]
    )
    mixed = [text.translate(cipher) if index % 2 else text for index, text in enumerate(texts)]

    def scoring(boards: object, lexicon: Lexicon | None = None, threads: int = 1) -> _Action:
        return partial(harness.total_score, boards, lexicon, threads)

    return [
        ("Two threads, 4x4 uniform", scoring(uniform), scoring(uniform, threads=2), 1.8, True),
        ("Two threads, one 1000x1000", scoring(huge), scoring(huge, threads=2), 1.8, True),
        (
            "A list of strings, 4x4 uniform",
            scoring(uniform),
            scoring(lines),
            2 / 3,
            True,
        ),
        ("Rows on lines, with spaces, 4x4 uniform", scoring(lines), scoring(spaced), 1 / 3, True),
        ("Two tiles of two letters, 4x4 rolled", scoring(texts), scoring(long_tiles), 0.5, False),
        ("A hole in 16 cells, 4x4 rolled", scoring(rolled), scoring(holed), 0.5, False),
        ("64 letters, 4x4 rolled", scoring(rolled), scoring(rolled, crowded), 0.5, True),
        (
            "64 letters and twice the words, 4x4 rolled",
            scoring(texts),
            scoring(mixed, wide),
            0.5,
            False,
        ),
    ]
