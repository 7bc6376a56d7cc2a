"""Chooses how many threads to use."""

import os

from bogglekit.support.validation import check_whole

MAX_THREADS = 1024


def threads_to_use(requested: int | None) -> int:
    """Return the number asked for or, for None, the number of cores that this process may use."""
    if requested is not None:
        check_whole("threads", requested, 1, MAX_THREADS)
        return requested
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_THREADS)
