"""Times the library as a loop of calls uses it, against the baseline's time for a rolled board."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from bench import workloads
from bench.harness import Figure, Harness, Table, require_equal, time_once
from bogglekit import Lexicon, Rules, Solution, score_board, score_boards, scoreBoard, solve
from bogglekit.support.notes import without_notes

_Timed = tuple[Callable[[], object], int]  # an action, and its number of boards
_BASELINE = "The baseline"


class _Case(NamedTuple):
    name: str
    action: Callable[[], object]
    boards: int
    target: float
    against: str = _BASELINE


def measure(harness: Harness) -> Table:
    rolled = workloads.rolled(10_000)
    cases = _cases(harness.lexicon, rolled)
    times = dict.fromkeys([_BASELINE, *(case.name for case in cases)], math.inf)
    for _ in range(harness.rounds + 1):
        total, seconds = harness.run_baseline(rolled)
        times[_BASELINE] = min(times[_BASELINE], seconds / len(rolled))
        harness.total_score(rolled)  # the baseline leaves out loading its words, and so do we
        for case in cases:
            times[case.name] = min(times[case.name], time_once(case.action) / case.boards)
    require_equal("one board a call", total, cases[0].action())

    yield "Call", "A board", "Speed", "Against"
    yield _BASELINE, Figure(times[_BASELINE] * 1e6, " µs"), "", ""
    for name, _, _, target, against in cases:
        speed = Figure(times[against] / times[name], at_least=target)
        yield name, Figure(times[name] * 1e6, " µs"), speed, against
    for kind in set, list:
        again, afresh = _repeat_call_times(harness, kind(harness.lexicon))
        name = f"`scoreBoard(rows, a_{kind.__name__})` again"
        yield (
            name,
            Figure(again * 1e6, " µs"),
            Figure(afresh / again, at_least=5),
            "Indexing it afresh",
        )


def _cases(lexicon: Lexicon, rolled: workloads.Boards) -> list[_Case]:
    texts = workloads.as_text(rolled)
    faces = {letter: "Qu" if letter == "q" else letter.upper() for letter in "".join(texts)}
    rows = [[[faces[letter] for letter in row] for row in text.split("/")] for text in texts]
    frozen = frozenset(lexicon)
    wild = [text[:6] + "?" + text[7:] for text in texts[:2000]]
    wild_rules = Rules.load("classic").replace(wildcards=True)
    rng = np.random.default_rng(1)
    grids = (rng.permutation(list("DDTT23----------")).reshape(4, 4) for _ in range(2000))
    ruzzle = [
        f"{text}\n\n{'/'.join(map(''.join, grid))}"
        for text, grid in zip(texts, grids, strict=False)
    ]

    def loop(call: Callable[[Any], int], boards: list[Any]) -> _Timed:
        return lambda: sum(map(call, boards)), len(boards)

    def scores(boards: list[str], rules: Rules | str) -> _Timed:
        return loop(lambda text: score_board(text, lexicon, rules=rules), boards)

    def batch(boards: list[str], rules: Rules | str) -> _Timed:
        return partial(score_boards, boards, lexicon, rules=rules), len(boards)

    def timed_score(text: str) -> int:
        return score_board(text, lexicon, rules="classic", time_limit=5)

    def solved(text: str) -> Solution:
        return solve(text, lexicon, rules="classic")

    wild_batch, ruzzle_batch = "`score_boards`, one wildcard", "`score_boards`, Ruzzle's bonuses"
    return [
        _Case("`score_board(text, lexicon)`", *scores(texts, "classic"), 5),
        _Case("`score_board(text, lexicon, time_limit=5)`", *loop(timed_score, texts), 4),
        _Case(
            "`scoreBoard(rows, lexicon)`", *loop(lambda each: scoreBoard(each, lexicon), rows), 4
        ),
        _Case(
            "`scoreBoard(rows, a_frozenset)`", *loop(lambda each: scoreBoard(each, frozen), rows), 4
        ),
        _Case(
            "`solve(text, lexicon).words`", *loop(lambda text: len(solved(text).words), texts), 0.7
        ),
        _Case(
            "`list(solve(text, lexicon).finds())`",
            *loop(lambda text: len(list(solved(text).finds())), texts),
            0.4,
        ),
        _Case(wild_batch, *batch(wild, wild_rules), 0.3),
        _Case("`score_board`, one wildcard", *scores(wild, wild_rules), 2 / 3, wild_batch),
        _Case(ruzzle_batch, *batch(ruzzle, "ruzzle"), 0.5),
        _Case("`score_board`, Ruzzle's bonuses", *scores(ruzzle, "ruzzle"), 2 / 3, ruzzle_batch),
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
