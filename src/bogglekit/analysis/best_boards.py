"""The search for the highest score. It finds good boards, and proves nothing about them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bogglekit.analysis.annealing import climb
from bogglekit.analysis.found_boards import (
    Found,
    ScoredBoard,
    found_from_json,
    found_to_json,
    keep_best,
    scored,
)
from bogglekit.analysis.objectives import Objective, aiming_at
from bogglekit.board import Board
from bogglekit.engine import native_engine
from bogglekit.engine.interface import Search
from bogglekit.engine.tray import DiceLike, Tray
from bogglekit.errors import Interrupted
from bogglekit.formats.files import FilePath
from bogglekit.jobs.checkpoint import Checkpoint, describe_question
from bogglekit.jobs.plan import UnfinishedError
from bogglekit.jobs.runner import Progress, run_jobs
from bogglekit.lexicon import Lexicon, LexiconLike, as_lexicon
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.support.deadline import Deadline
from bogglekit.support.shapes import Size
from bogglekit.support.validation import check_whole

DEFAULT_SECONDS = 10.0
MOST_TOP = 10_000


@dataclass(frozen=True)
class BestFound:
    boards: tuple[ScoredBoard, ...]  # the best first, and distinct up to rotation and reflection
    objective: str
    runs: int  # that were finished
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
    """Anneals from random rolls, for so many runs or until the time limit. With neither it takes
    ten seconds. A seed and a number of runs give the same answer however the work is shared.

    `steps` is the length of a run. `progress` gets the runs done and the best objective so far.
    """
    native_engine("best")
    check_whole("top", top, 1, MOST_TOP)
    for name, count in (("runs", runs), ("steps", steps)):
        check_whole(name, 1 if count is None else count, 1, 10**12)
    lexicon, rules = as_lexicon(lexicon), Rules.of(rules)
    aim, tray = aiming_at(objective, rules), Tray.for_lexicon(lexicon, dice, size)
    question = describe_question("best", lexicon, rules, tray)
    saved = Checkpoint(
        checkpoint, question | {"objective": objective, "top": top, "steps": steps}, seed
    )
    plan = _Runs(lexicon, aim, tray, saved.seed, steps, top)
    deadline = Deadline(DEFAULT_SECONDS if time_limit is None and runs is None else time_limit)
    latest = Progress[Found]([], 0)

    def on_progress(now: Progress[Found]) -> None:
        nonlocal latest
        latest = now
        if progress is not None and now.result:
            progress(now.done, now.result[0][0])

    def found() -> BestFound:
        boards = scored(latest.result, tray, lexicon, rules)
        return BestFound(boards, objective, latest.done, saved.seed, tray.name)

    try:
        run_jobs(plan, runs, deadline, saved, on_progress, threads=threads, scheduler=scheduler)
    except KeyboardInterrupt:
        if not latest.result:
            raise
        raise Interrupted(found()) from None
    if not latest.result:  # the time ran out before any run began, and the best found is a roll
        latest = Progress([(0, tray.roll(saved.seed, 0))], 0)
    return found()


@dataclass(frozen=True)
class _Runs:
    """A job is one run."""

    lexicon: Lexicon
    rules: Rules
    tray: Tray
    seed: int
    steps: int | None
    top: int

    def run_job(self, job: int, deadline: Deadline) -> Found:
        search = Search(self.lexicon, self.rules, 1, deadline)
        annealing = climb(self.tray, search, self.seed, job, self.steps, self.top)
        leaders, finished = native_engine("best").anneal(annealing, search)
        if not finished:
            raise UnfinishedError(leaders)
        return leaders

    def empty_result(self) -> Found:
        return []

    def merge(self, first: Found, second: Found) -> Found:
        return keep_best(first + second, self.top)

    def to_json(self, leaders: Found) -> Any:
        return found_to_json(leaders, self.tray)

    def from_json(self, saved: Any) -> Found:
        return found_from_json(saved, self.tray)
