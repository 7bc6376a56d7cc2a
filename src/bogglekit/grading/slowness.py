"""Finds why a program runs out of time, by timing it on inputs that differ in one way."""

from collections.abc import Sequence

from bogglekit.geometry import cut
from bogglekit.grading.cases import TIMED_CALLS
from bogglekit.grading.running import Program
from bogglekit.grading.slips import Cause
from bogglekit.grading.trials import SCORE, Trial
from bogglekit.lexicon import Lexicon

_PROBE_SECONDS = 3.0
_WHOLE_BOARD_SECONDS = 45.0  # for the 12 million paths of a 4x4 board
_MEASURABLE_SECONDS = 0.3
_LETTERS = "serspatglinesersatdnoeilr"
_NO_PRUNING = Cause(
    "no-pruning",
    "it is slow, and not stuck: it goes on along paths whose letters begin no word in the list",
)
_LINEAR_SEARCH = Cause(
    "linear-search",
    "it is slow, and not stuck: it searches or copies the whole word list again and again",
)
SLOW_CAUSES = _NO_PRUNING, _LINEAR_SEARCH


def slow_causes(program: Program, trials: Sequence[Trial]) -> tuple[Cause, ...]:
    """Return why some trials timed out. Return nothing if none did, or if the program hangs."""
    if not any(trial.outcome == "timed-out" for trial in trials):
        return ()
    side = 4 if program.task.output == SCORE else 5
    # No path can begin either word, so a search that prunes has nothing to do.
    unmatched = ["zzzz", "z" * side**2]
    if _probe(program, side, unmatched).outcome != "timed-out":
        calls_to_try = (1, TIMED_CALLS) if program.task.output == SCORE else (1,)
        is_linear = any(_slows_with_the_list(program, side, calls) for calls in calls_to_try)
        return (_LINEAR_SEARCH,) if is_linear else ()
    # It must show that it can finish: on a small board or, if it takes only 4x4, given longer.
    small = _probe(program, 3, unmatched, calls=1)
    if small.outcome == "crashed" and program.task.output == SCORE:
        small = _probe(program, side, unmatched, calls=1, seconds=_WHOLE_BOARD_SECONDS)
    return () if small.given is None else (_NO_PRUNING,)


def _slows_with_the_list(program: Program, side: int, calls: int) -> bool:
    """Return whether more words of no use slow the search, and not just the reading."""
    english = list(Lexicon.load())
    on_board = [word for word in english if set(word) <= set(_LETTERS)][::40]
    useless = [word for word in english if word[0] not in _LETTERS]
    before = None
    for step in 1024, 256, 64, 16, 4, 1:
        words = sorted(
            on_board + [word + end for word in useless[::step] for end in ("", "x", "y")]
        )
        trial = _probe(program, side, words, calls=calls, seconds=2 * _PROBE_SECONDS)
        if trial.given is None:
            return False
        if before is not None and trial.seconds > max(_MEASURABLE_SECONDS, 2 * before):
            reading = _probe(program, 2, words, calls=1).seconds
            if trial.seconds - reading > max(_MEASURABLE_SECONDS, reading):
                return True
        before = trial.seconds
    return False


def _probe(
    program: Program,
    side: int,
    words: list[str],
    *,
    calls: int = TIMED_CALLS,
    seconds: float = _PROBE_SECONDS,
) -> Trial:
    rows = cut(list(_LETTERS[: side**2]), side)
    return program.run_case(program.task.case("probe", rows, words, calls), seconds)
