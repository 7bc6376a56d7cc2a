"""Limits how often each player or address may do something, with a token bucket for each."""

import math
import time
from collections.abc import Hashable

from fastapi import HTTPException

from bogglekit.web.server.rooms.limits import Rate


class RateLimit:
    def __init__(self, rate: Rate, message: str) -> None:
        self._rate = rate
        self._message = message
        self._full_at: dict[Hashable, float] = {}  # when each bucket will have filled up again

    def check(self, key: Hashable) -> None:
        """Raise a 429 if the key's allowance is used up."""
        backlog = self._full_at.get(key, 0) - time.monotonic()
        wait = backlog - (self._rate.at_once - 1) / self._rate.each_second
        if wait > 0:
            raise HTTPException(429, self._message, {"Retry-After": str(math.ceil(wait))})

    def spend(self, key: Hashable) -> None:
        """Count one use, or raise a 429 if none is left."""
        self.check(key)
        start = max(self._full_at.get(key, 0), time.monotonic())
        self._full_at[key] = start + 1 / self._rate.each_second

    def forget_idle_keys(self) -> None:
        now = time.monotonic()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}
