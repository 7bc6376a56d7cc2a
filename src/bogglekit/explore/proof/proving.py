"""Every board that reaches a threshold."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from bogglekit import engine
from bogglekit.batch import Batch
from bogglekit.deadline import Deadline
from bogglekit.engine.interface import Search
from bogglekit.explore.annealing import counting_words
from bogglekit.explore.best_boards import ScoredBoard
from bogglekit.explore.jobs.checkpoint import Checkpoint, describe_question
from bogglekit.explore.jobs.runner import Progress, run_jobs
from bogglekit.explore.proof.claims import MOST_BOARDS, Claim, Found
from bogglekit.lexicon import LexiconLike
from bogglekit.reading.files import FilePath
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.shapes import Size
from bogglekit.tray import ANY, DiceLike


@dataclass(frozen=True)
class Proof:
    boards: tuple[ScoredBoard, ...]  # the best first, and distinct up to rotation and reflection
    jobs_done: int
    claim: Claim

    @property
    def jobs(self) -> int:
        return self.claim.classes.jobs

    @property
    def complete(self) -> bool:
        """Only then are these all the boards."""
        return self.jobs_done == self.jobs


class ProofInterrupted(KeyboardInterrupt):
    """Ctrl-C during `prove`. `found` is the proof so far."""

    def __init__(self, found: Proof) -> None:
        self.found = found


def prove(
    at_least: int,
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    dice: DiceLike = ANY,
    size: Size | None = None,
    tiles: str | None = None,
    objective: Literal["score", "words"] = "score",
    time_limit: float | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
    checkpoint: FilePath | None = None,
    progress: Callable[[int, int, int], None] | None = None,
) -> Proof:
    """Every board with this score, or this many words, or more. If the time limit runs out the
    proof is not `complete`. `progress` gets the jobs done, all the jobs and the boards found.

    >>> proof = prove(3, ["east", "eats", "seat", "sets"], size=2)
    >>> proof.complete, [(board.line(), score) for board, score, _ in proof.boards]
    (True, [('ae/st', 3), ('ae/ts', 3), ('as/te', 3)])
    """
    deadline = Deadline(time_limit)
    claim = Claim(at_least, lexicon, rules, dice, size, tiles, objective)
    claim.check_threshold()
    question = describe_question("prove", claim.lexicon, claim.rules, claim.tray) | {
        "objective": objective,
        "threshold": claim.at_least,
        "classes": [claim.classes.groups, claim.classes.cells, claim.classes.total],
    }
    latest = Progress[Found]([], 0)

    def watch(now: Progress[Found]) -> None:
        nonlocal latest
        latest = now
        if len(now.result) > MOST_BOARDS:
            raise claim.flood()
        if progress is not None:
            progress(now.done, claim.classes.jobs, len(now.result))

    saved, jobs = Checkpoint(checkpoint, question, 0), claim.classes.jobs
    try:
        run_jobs(
            _Classes(claim), jobs, deadline, saved, watch, threads=threads, scheduler=scheduler
        )
    except KeyboardInterrupt:
        raise ProofInterrupted(Proof(_scored(latest.result, claim), latest.done, claim)) from None
    return Proof(_scored(latest.result, claim), latest.done, claim)


def _scored(found: Found, claim: Claim) -> tuple[ScoredBoard, ...]:
    """By the solver, here, whichever machine or earlier run found them."""
    tray, ranked = claim.tray, sorted(found, key=lambda each: (-each[0], each[1]))
    batch = Batch(tray.tiles, b"".join(cells for _, cells in ranked), tray.shape)
    scores, words = (
        engine.current().score(batch, Search.of(claim.lexicon, rules, 1, None))
        for rules in (claim.rules, counting_words(claim.rules))
    )
    if list(words if claim.objective == "words" else scores) != [value for value, _ in ranked]:
        raise RuntimeError("the solver does not agree with the scores that the proof found")
    return tuple(map(ScoredBoard, batch.boards(), scores, words))


@dataclass(frozen=True)
class _Classes:
    """A job is a few classes, or none. No board is in two."""

    claim: Claim

    def work(self, job: int, deadline: Deadline) -> Found:
        classes = self.claim.classes.of_job(job)
        return [board for each in classes for board in self.claim.boards_in(each, deadline)]

    def nothing(self) -> Found:
        return []

    def merge(self, first: Found, second: Found) -> Found:
        return first + second if second else first

    def to_json(self, found: Found) -> Any:
        return [[value, [self.claim.tray.tiles[code] for code in cells]] for value, cells in found]

    def from_json(self, saved: Any) -> Found:
        return [(value, bytes(map(self.claim.tray.tiles.index, tiles))) for value, tiles in saved]
