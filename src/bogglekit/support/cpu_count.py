"""How many threads to use."""

import os

from bogglekit.support.validation import check_whole

MAX_THREADS = 1024


def threads_to_use(asked: int | None) -> int:
    """Return the number asked for or, for None, the number of cores that this process may use."""
    if asked is not None:
        check_whole("threads", asked, 1, MAX_THREADS)
        return asked
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_THREADS)
