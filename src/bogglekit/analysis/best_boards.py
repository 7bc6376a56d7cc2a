"""The search for the highest score. It finds good boards, and proves nothing about them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bogglekit.analysis.board_searches import (
    FoundBoards,
    Objective,
    ScoredBoard,
    ascent_run,
    found_from_json,
    found_to_json,
    keep_best,
    rules_for_objective,
    score_found,
)
from bogglekit.analysis.jobs.checkpoint import Checkpoint, describe_question, lexicon_to_resume
from bogglekit.analysis.jobs.plan import UnfinishedError
from bogglekit.analysis.jobs.runner import Progress, run_jobs
from bogglekit.board import Board
from bogglekit.engine import native_engine
from bogglekit.errors import Interrupted
from bogglekit.formats.files import FilePath
from bogglekit.geometry import Size
from bogglekit.lexicon import Lexicon, LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.search_settings import SearchSettings
from bogglekit.support.deadline import Deadline
from bogglekit.support.limits import check_whole
from bogglekit.tray import DiceLike, Tray

DEFAULT_SECONDS = 10.0
MAX_TOP = 10_000


@dataclass(frozen=True)
class BestFound:
    """The best boards that a search found. They are not proved to be the best."""

    boards: tuple[ScoredBoard, ...]  # the best first, and distinct up to rotation and reflection
    objective: str
    runs: int  # the number of finished runs
    seed: int
    dice: str
    proved = False

    @property
    def board(self) -> Board:
        return self.boards[0].board

    @property
    def score(self) -> int:
        return self.boards[0].score


def best(
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    dice: DiceLike = None,
    size: Size | None = None,
    objective: Objective = "score",
    top: int = 1,
    runs: int | None = None,
    steps: int | None = None,
    seed: int | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
    checkpoint: FilePath | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> BestFound:
    """Search for the best boards, by simulated annealing from random rolls.

    It stops after `runs` runs or at the time limit, and with neither after ten seconds. A seed and
    a number of runs give the same answer however the work is shared.

    `steps` is the length of a run. `progress` gets the runs done and the best objective so far.
    """
    native_engine("best")
    check_whole("top", top, 1, MAX_TOP)
    for name, count in (("runs", runs), ("steps", steps)):
        if count is not None:
            check_whole(name, count, 1, 10**12)
    lexicon, rules = lexicon_to_resume(lexicon, checkpoint), Rules.of(rules)
    objective_rules = rules_for_objective(objective, rules)
    tray = Tray.for_lexicon(lexicon, dice, size)
    question = describe_question("best", lexicon, rules, tray)
    saved = Checkpoint(
        checkpoint, question | {"objective": objective, "top": top, "steps": steps}, seed
    )
    plan = _AnnealingPlan(lexicon, objective_rules, tray, saved.seed, steps, top)
    deadline = Deadline(DEFAULT_SECONDS if time_limit is None and runs is None else time_limit)
    latest = Progress[FoundBoards]([], 0)

    def on_progress(now: Progress[FoundBoards]) -> None:
        nonlocal latest
        latest = now
        if progress is not None and now.result:
            progress(now.done, now.result[0][0])

    def best_so_far() -> BestFound:
        boards = score_found(latest.result, tray, lexicon, rules)
        return BestFound(boards, objective, latest.done, saved.seed, tray.name)

    try:
        run_jobs(plan, runs, deadline, saved, on_progress, threads=threads, scheduler=scheduler)
    except KeyboardInterrupt:
        if not latest.result:
            raise
        raise Interrupted(best_so_far()) from None
    if not latest.result:  # the time ran out before any run began, so return a plain roll
        latest = Progress([(0, tray.roll(saved.seed, 0))], 0)
    return best_so_far()


@dataclass(frozen=True)
class _AnnealingPlan:
    """The jobs of a search. Each is one run of annealing."""

    lexicon: Lexicon
    rules: Rules
    tray: Tray
    seed: int
    steps: int | None
    top: int

    def run_job(self, job: int, deadline: Deadline) -> FoundBoards:
        search = SearchSettings(self.lexicon, self.rules, 1, deadline)
        annealing = ascent_run(self.tray, search, self.seed, job, self.steps, self.top)
        boards, finished = native_engine("best").anneal(annealing, search)
        if not finished:
            raise UnfinishedError(boards)
        return boards

    def empty_result(self) -> FoundBoards:
        return []

    def merge(self, first: FoundBoards, second: FoundBoards) -> FoundBoards:
        return keep_best(first + second, self.top)

    def to_json(self, boards: FoundBoards) -> Any:
        return found_to_json(boards, self.tray)

    def from_json(self, saved: Any) -> FoundBoards:
        return found_from_json(saved, self.tray)
