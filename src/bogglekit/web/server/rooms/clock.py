"""The clock of the rooms."""

import time

_latest = 0.0


def now() -> float:
    """Return the seconds since 1970, so that a round goes on through a restart.

    It never runs backwards, which would open a round whose answers have been shown.
    """
    global _latest
    _latest = max(_latest, time.time())
    return _latest
