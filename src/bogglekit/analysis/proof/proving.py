"""Finds every board that reaches a threshold."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bogglekit.analysis.board_searches import (
    FoundBoards,
    Objective,
    ScoredBoard,
    found_from_json,
    found_to_json,
    keep_best,
    score_found,
)
from bogglekit.analysis.jobs.checkpoint import Checkpoint, describe_question, lexicon_to_resume
from bogglekit.analysis.jobs.runner import Progress, run_jobs
from bogglekit.analysis.proof.class_search import MAX_BOARDS, Claim, ClassSearch
from bogglekit.errors import Interrupted
from bogglekit.formats.files import FilePath
from bogglekit.geometry import Size
from bogglekit.lexicon import LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.support.deadline import Deadline
from bogglekit.tray import ANY, DiceLike


@dataclass(frozen=True)
class Proof:
    """The boards that were found to reach the threshold. It is true if it is complete."""

    boards: tuple[ScoredBoard, ...]  # the best first, and distinct up to rotation and reflection
    jobs_done: int
    jobs: int
    claim: Claim

    @property
    def complete(self) -> bool:
        """Whether every job is done. Only then is `boards` known to have all the boards."""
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
    """Find every board with at least this score, or this many words.

    If the time limit runs out, the proof is not `complete`. `progress` gets the number of jobs
    done, of all the jobs, and of the boards found.

    >>> proof = prove(3, ["east", "eats", "seat", "sets"], size=2)
    >>> proof.complete, [(board.line(), score) for board, score, _ in proof.boards]
    (True, [('ae/st', 3), ('ae/ts', 3), ('as/te', 3)])
    """
    deadline = Deadline(time_limit)
    lexicon = lexicon_to_resume(lexicon, checkpoint)
    class_search = ClassSearch(at_least, lexicon, rules, dice, size, tiles, objective)
    class_search.check_threshold(deadline)
    saved = _checkpoint_for(class_search, checkpoint)
    jobs = class_search.classes.jobs
    latest = Progress[FoundBoards]([], 0)

    def on_progress(now: Progress[FoundBoards]) -> None:
        nonlocal latest
        latest = now
        if len(now.result) > MAX_BOARDS:
            raise class_search.too_many_boards_error()
        if progress is not None:
            progress(now.done, jobs, len(now.result))

    plan = _ProofPlan(class_search)
    try:
        run_jobs(plan, jobs, deadline, saved, on_progress, threads=threads, scheduler=scheduler)
    except KeyboardInterrupt:
        raise Interrupted(_make_proof(latest, class_search)) from None
    return _make_proof(latest, class_search)


def _checkpoint_for(class_search: ClassSearch, path: FilePath | None) -> Checkpoint:
    """Return the proof's checkpoint. If release 1.0 began it, the search takes on its classes."""
    question = describe_question(
        "prove", class_search.lexicon, class_search.rules, class_search.tray
    ) | {
        "objective": class_search.objective,
        "threshold": class_search.at_least,
        "classes": class_search.classes.description,
    }
    earlier = class_search.classes_of_1_0()
    checkpoint = Checkpoint(path, question, 0, earlier={"classes": earlier.description})
    if checkpoint.is_earlier:
        class_search.classes = earlier
    return checkpoint


def _make_proof(progress: Progress[FoundBoards], class_search: ClassSearch) -> Proof:
    """Return the proof so far, after checking each board's score with the solver."""
    found = keep_best(progress.result)
    boards = score_found(found, class_search.tray, class_search.lexicon, class_search.rules)
    values = [
        each.word_count if class_search.objective == "words" else each.score for each in boards
    ]
    if values != [value for value, _ in found]:
        raise RuntimeError("the solver does not agree with the scores that the proof found")
    return Proof(boards, progress.done, class_search.classes.jobs, class_search.claim)


@dataclass(frozen=True)
class _ProofPlan:
    """The jobs of a proof. Each searches a few classes, or none."""

    class_search: ClassSearch

    def run_job(self, job: int, deadline: Deadline) -> FoundBoards:
        classes = self.class_search.classes.of_job(job)
        return [board for each in classes for board in self.class_search.boards_in(each, deadline)]

    def empty_result(self) -> FoundBoards:
        return []

    def merge(self, first: FoundBoards, second: FoundBoards) -> FoundBoards:
        return first + second if second else first  # most jobs find nothing, so avoid the copy

    def to_json(self, found: FoundBoards) -> Any:
        return found_to_json(found, self.class_search.tray)

    def from_json(self, saved: Any) -> FoundBoards:
        return self.class_search.canonical(found_from_json(saved, self.class_search.tray))
