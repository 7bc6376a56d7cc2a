"""Times the library as a loop of calls uses it, against the baseline's time for a rolled board."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np

from bench import workloads
from bench.harness import Figure, Harness, Table, require_equal, time_once
from bogglekit import Board, Lexicon, Rules, score_board, score_boards, scoreBoard, solve
from bogglekit.support.notes import without_notes

_Case = tuple[str, Callable[[], object], int, float]  # a name, an action, its boards, a target


def measure(harness: Harness) -> Table:
    rolled = workloads.rolled(10_000)
    cases = _cases(harness.lexicon, rolled)
    harness.total_score(rolled)  # the baseline leaves loading out, so we leave out indexing
    baseline, times = math.inf, [math.inf] * len(cases)
    for _ in range(harness.rounds + 1):
        total, seconds = harness.run_baseline(rolled)
        baseline = min(baseline, seconds / len(rolled))
        for number, (_, action, boards, _) in enumerate(cases):
            times[number] = min(times[number], time_once(action) / boards)
    require_equal("one board a call", total, cases[0][1]())

    yield "Call", "A board", "Against the baseline"
    yield "The baseline", Figure(baseline * 1e6, " µs"), ""
    for (name, _, _, target), seconds in zip(cases, times, strict=True):
        yield name, Figure(seconds * 1e6, " µs"), Figure(baseline / seconds, at_least=target)
    for kind in set, list:
        again, afresh = _repeat_call_times(harness, kind(harness.lexicon))
        name = f"`scoreBoard(rows, a_{kind.__name__})` again, against indexing it afresh"
        yield name, Figure(again * 1e6, " µs"), Figure(afresh / again, at_least=5)


def _cases(lexicon: Lexicon, rolled: workloads.Boards) -> list[_Case]:
    texts = workloads.as_text(rolled)
    faces = {letter: "Qu" if letter == "q" else letter.upper() for letter in "".join(texts)}
    rows = [[[faces[letter] for letter in row] for row in text.split("/")] for text in texts]
    frozen = frozenset(lexicon)
    wild = [text[:6] + "?" + text[7:] for text in texts[:2000]]
    wild_rules = Rules.load("classic").replace(wildcards=True)
    rng = np.random.default_rng(1)
    grids = ["".join(rng.permutation(list("DDTT23----------"))) for _ in range(2000)]
    ruzzle = [
        Board.parse(text).with_bonuses(grid) for text, grid in zip(texts, grids, strict=False)
    ]
    ruzzle_texts = [f"{text}\n\n{grid}" for text, grid in zip(texts, grids, strict=False)]

    def loop(call: Callable[[Any], int], boards: list[Any]) -> tuple[Callable[[], int], int]:
        return lambda: sum(map(call, boards)), len(boards)

    def batch(boards: list[Any], rules: Rules | str) -> tuple[Callable[[], object], int]:
        return partial(score_boards, boards, lexicon, rules=rules), len(boards)

    return [
        (
            "`score_board(text, lexicon)`",
            *loop(lambda text: score_board(text, lexicon, rules="classic"), texts),
            3,
        ),
        ("`scoreBoard(rows, lexicon)`", *loop(lambda each: scoreBoard(each, lexicon), rows), 3),
        ("`scoreBoard(rows, a_frozenset)`", *loop(lambda each: scoreBoard(each, frozen), rows), 3),
        (
            "`solve(text, lexicon).words`",
            *loop(lambda text: len(solve(text, lexicon, rules="classic").words), texts),
            0.7,
        ),
        ("`score_boards`, a wildcard in a middle cell", *batch(wild, wild_rules), 0.3),
        ("`score_boards`, Ruzzle with six bonuses", *batch(ruzzle, "ruzzle"), 0.5),
        ("The same, from text", *batch(ruzzle_texts, "ruzzle"), 0.5),
    ]


def _repeat_call_times(harness: Harness, words: Iterable[str]) -> list[float]:
    """Return the seconds for a call with the same words again, and for one that indexes them."""
    rows = [list(row) for row in workloads.RECORDS[4].upper().split("/")]

    def call_again() -> None:
        for _ in range(10):
            scoreBoard(rows, words)

    with without_notes():
        again, afresh = harness.best_times(call_again, lambda: scoreBoard(rows, Lexicon(words)))
    return [again / 10, afresh]
