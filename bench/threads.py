"""Times work on all the machine's cores against one thread."""

from collections.abc import Callable
from functools import partial

from bench import workloads
from bench.harness import Figure, Harness, Table, require_equal
from bogglekit import survey
from bogglekit.search_settings import threads_to_use


def measure(harness: Harness) -> Table:
    cores = threads_to_use(None)

    def surveying(threads: int) -> float:
        return survey(125_000 * cores, harness.lexicon, seed=1, threads=threads).mean

    cases: dict[str, Callable[..., object]] = {
        "`score_boards`, 4x4": partial(harness.total_score, workloads.uniform(4, 200_000 * cores)),
        "One 2000x2000 board": partial(harness.total_score, workloads.uniform(2000, 1)),
        "`survey`": surveying,
    }
    yield f"On {cores} threads", "Speed, over one thread's"
    for case, work in cases.items():
        require_equal(case, work(threads=1), work(threads=cores))
        alone, together = harness.best_times(partial(work, threads=1), partial(work, threads=cores))
        yield case, Figure(alone / together)
