"""Every board that reaches a threshold."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bogglekit.analysis.found_boards import (
    Found,
    ScoredBoard,
    found_from_json,
    found_to_json,
    ranked,
    scored,
)
from bogglekit.analysis.objectives import Objective
from bogglekit.analysis.proof.claims import Claim
from bogglekit.analysis.proof.class_search import MOST_BOARDS, Sieve
from bogglekit.engine.tray import ANY, DiceLike
from bogglekit.errors import Interrupted
from bogglekit.formats.files import FilePath
from bogglekit.jobs.checkpoint import Checkpoint, describe_question
from bogglekit.jobs.runner import Progress, run_jobs
from bogglekit.lexicon import LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.support.deadline import Deadline
from bogglekit.support.shapes import Size


@dataclass(frozen=True)
class Proof:
    """It is true if it is complete."""

    boards: tuple[ScoredBoard, ...]  # the best first, and distinct up to rotation and reflection
    jobs_done: int
    jobs: int
    claim: Claim

    @property
    def complete(self) -> bool:
        """Only then are these all the boards."""
        return self.jobs_done == self.jobs

    def __bool__(self) -> bool:
        return self.complete


def prove(
    at_least: int,
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    dice: DiceLike = ANY,
    size: Size | None = None,
    tiles: str | None = None,
    objective: Objective = "score",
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
    sieve = Sieve(at_least, lexicon, rules, dice, size, tiles, objective)
    sieve.check_threshold()
    question = describe_question("prove", sieve.lexicon, sieve.rules, sieve.tray) | {
        "objective": objective,
        "threshold": sieve.at_least,
        "classes": [sieve.classes.groups, sieve.classes.cells, sieve.classes.total],
    }
    latest = Progress[Found]([], 0)

    def watch(now: Progress[Found]) -> None:
        nonlocal latest
        latest = now
        if len(now.result) > MOST_BOARDS:
            raise sieve.flood()
        if progress is not None:
            progress(now.done, sieve.classes.jobs, len(now.result))

    saved, jobs = Checkpoint(checkpoint, question, 0), sieve.classes.jobs
    try:
        run_jobs(
            _Classes(sieve), jobs, deadline, saved, watch, threads=threads, scheduler=scheduler
        )
    except KeyboardInterrupt:
        raise Interrupted(_proof(latest, sieve)) from None
    return _proof(latest, sieve)


def _proof(progress: Progress[Found], sieve: Sieve) -> Proof:
    found = ranked(progress.result)
    boards = scored(found, sieve.tray, sieve.lexicon, sieve.rules)
    values = [each.word_count if sieve.objective == "words" else each.score for each in boards]
    if values != [value for value, _ in found]:
        raise RuntimeError("the solver does not agree with the scores that the proof found")
    return Proof(boards, progress.done, sieve.classes.jobs, sieve.claim)


@dataclass(frozen=True)
class _Classes:
    """A job is a few classes, or none. No board is in two."""

    sieve: Sieve

    def work(self, job: int, deadline: Deadline) -> Found:
        classes = self.sieve.classes.of_job(job)
        return [board for each in classes for board in self.sieve.boards_in(each, deadline)]

    def nothing(self) -> Found:
        return []

    def merge(self, first: Found, second: Found) -> Found:
        return first + second if second else first

    def to_json(self, found: Found) -> Any:
        return found_to_json(found, self.sieve.tray)

    def from_json(self, saved: Any) -> Found:
        return found_from_json(saved, self.sieve.tray)
