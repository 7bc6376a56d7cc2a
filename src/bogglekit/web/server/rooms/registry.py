"""All the server's rooms: making them, finding them by code or token, and letting them expire."""

import asyncio
import math
import re
import secrets
import time
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TypeVar

from fastapi import HTTPException

from bogglekit.board import Board
from bogglekit.game.rooms.referee import RoomReferee
from bogglekit.game.rooms.room import Room
from bogglekit.game.rooms.rounds import Settings
from bogglekit.support.messages import quoted
from bogglekit.support.notes import without_notes
from bogglekit.web import request_limits
from bogglekit.web.bodies import BoardText
from bogglekit.web.catalog import Catalog
from bogglekit.web.request_limits import Rate
from bogglekit.web.room_setup import referee_for
from bogglekit.web.server.rooms.database import Database, StorageError
from bogglekit.web.server.rooms.open_room import OpenRoom, now

_T = TypeVar("_T")

_SWEEP_SECONDS = 60
_TICK_SECONDS = 0.5
_OUTAGE_SECONDS = 2  # between two ticks, which means that the machine slept or stalled
_UNLOAD_SECONDS = 600  # after which a quiet room that nobody is in leaves the memory

# With no vowels a code spells nothing rude, and has no letter that looks like a digit.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_CODE_LENGTH = 6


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


class Registry:
    """Only the event loop's thread uses this. `address` is where a request came from."""

    def __init__(self, catalog: Catalog, folder: Path) -> None:
        self._catalog = catalog
        self._database = Database(folder)
        self._open: dict[str, OpenRoom] = {}
        self._loading = asyncio.Lock()
        # Threads of their own, so that no search holds up a board, and no board a verdict.
        self._board_pool, self._word_pool = ThreadPoolExecutor(2), ThreadPoolExecutor(2)
        self._sweeper: asyncio.TimerHandle | None = None
        self._ticker: asyncio.TimerHandle | None = None
        self._ticked = now()
        self.actions = RateLimit(
            request_limits.ACTIONS,
            f"you are past the limit of {request_limits.ACTIONS.each_second} "
            "words or actions a second",
        )
        self._new_rooms = RateLimit(
            request_limits.NEW_ROOMS,
            "this address is past its limit of new rooms: try again in a minute",
        )
        self._wrong_codes = RateLimit(
            request_limits.WRONG_CODES,
            "this address is past its limit of wrong codes: try again in a minute",
        )

    def has_rooms(self) -> bool:
        """Return whether any room is in use, or was a few minutes ago."""
        return bool(self._open)

    def add(self, room: Room, address: str) -> OpenRoom:
        """Save a new room, under a new code."""
        self._new_rooms.spend(address)
        self._sweep()
        taken = self._database.codes()
        if len(taken) >= request_limits.ROOMS:
            raise HTTPException(
                429, f"the server is at its limit of {request_limits.ROOMS:,} rooms"
            )
        code = next(code for code in iter(new_code, None) if code not in taken)
        self._database.save(code, None, room, now())
        self._keep_time()
        self._open[code] = OpenRoom(code, room, None, now(), self._database)
        return self._open[code]

    def delete(self, open_room: OpenRoom) -> None:
        self._database.delete(open_room.code)
        self._open.pop(open_room.code).close()

    async def by_code(self, code: str, address: str) -> OpenRoom:
        """Return the room for someone who has only its code."""
        self._wrong_codes.check(address)
        return await self._find(code, address)

    async def by_token(self, code: str, token: str, address: str) -> tuple[OpenRoom, int]:
        """Return the room and the player's id. Others' wrong codes never keep a player out."""
        found = await self._find(code, address)
        if (player := found.player_with(token)) is None:
            self._wrong_codes.spend(address)
            cause = "you are not in this room" if token else "the request needs a player's token"
            if found.was_removed(token):
                cause = "the host removed you from this room"
            raise HTTPException(401, cause, {"WWW-Authenticate": "Bearer"})
        return found, player

    async def run(self, work: Callable[[], _T]) -> _T:
        """Return the result of a referee's work on some words."""
        return await asyncio.wrap_future(self._word_pool.submit(_quietly, work))

    async def referee(
        self, settings: Settings, board: BoardText | None, bonuses: BoardText | None
    ) -> RoomReferee:
        work = partial(referee_for, self._catalog, settings, board, bonuses)
        return await asyncio.wrap_future(self._board_pool.submit(_quietly, work))

    def guarded_boards(self, but: OpenRoom | None = None) -> tuple[Board, ...]:
        """Return the boards of the rounds in progress whose words must not be looked up."""
        moment = now()
        rooms = self._unopened | {code: (o.room, o.changed) for code, o in self._open.items()}
        return tuple(
            _board_of(room.round.board)
            for code, (room, changed) in rooms.items()
            if room.round
            and room.is_in_a_round(moment)
            and not (self._catalog.allows_solve and room.settings.allows_solve)
            and moment - changed < request_limits.IDLE_SECONDS
            and not (but and but.code == code)
        )

    def end_streams(self) -> None:
        for each in self._open.values():
            each.close()

    def close(self) -> None:
        self._database.close()

    @cached_property
    def _unopened(self) -> dict[str, tuple[Room, float]]:
        """The stored rooms that were in a round at the start, and have not been opened since."""
        stored = {}
        with suppress(StorageError):  # no room can be played either
            stored = self._database.outlines()
        if not self._open:
            self._database.close()  # so that another server can still use the folder
        return {code: each for code, each in stored.items() if each[0].is_in_a_round(now())}

    def _keep_time(self) -> None:
        """Tell the rooms of any time that the server has missed, and of rounds that have ended."""
        if self._ticker:
            self._ticker.cancel()
        self._ticker = asyncio.get_running_loop().call_later(_TICK_SECONDS, self._keep_time)
        was_away, self._ticked = now() - self._ticked > _OUTAGE_SECONDS, now()
        for each in self._open.values():
            if was_away:
                each.note_outage()
            each.note_time()

    async def _find(self, typed: str, address: str) -> OpenRoom:
        if self._open and now() - self._ticked > _OUTAGE_SECONDS:  # this request woke the server
            self._keep_time()
        code = read_code(typed)
        found = self._open.get(code) or await self._load(code)
        if found is None or now() - found.changed >= request_limits.IDLE_SECONDS:
            self._wrong_codes.spend(address)
            raise HTTPException(
                404,
                f"there is no room {quoted(code)}: check the code. A room closes after "
                f"{request_limits.IDLE_SECONDS // 3600} hours without play",
            )
        return found

    async def _load(self, code: str) -> OpenRoom | None:
        async with self._loading:
            if self._sweeper is None:
                self._sweep()
            if code not in self._open and (stored := self._database.load(code)):
                room, changed = stored
                if not self._catalog.was_given_a_list:
                    room = _with_list_named(room)
                last = room.round
                referee = (
                    await self.referee(last.settings, last.board, last.bonuses) if last else None
                )
                self._keep_time()
                self._open[code] = OpenRoom(code, room, referee, changed, self._database)
                self._open[code].note_outage()
                self._unopened.pop(code, None)
        return self._open.get(code)

    def _sweep(self) -> None:
        """Delete the rooms that have expired, free what is not in use, and do so again later."""
        if self._sweeper:
            self._sweeper.cancel()
        self._sweeper = asyncio.get_running_loop().call_later(_SWEEP_SECONDS, self._sweep)
        for code, each in list(self._open.items()):
            is_in_use = each.stream_count or each.room.is_in_a_round(now())
            has_expired = now() - each.changed >= request_limits.IDLE_SECONDS
            if has_expired or (not is_in_use and now() - each.visited >= _UNLOAD_SECONDS):
                self._open.pop(code).close()
        for limit in (self.actions, self._new_rooms, self._wrong_codes):
            limit.forget_idle_keys()
        with suppress(StorageError):  # the next request that needs the file will say what is wrong
            self._database.delete_unchanged_since(now() - request_limits.IDLE_SECONDS)


@lru_cache(request_limits.ROOMS)
def _board_of(line: str) -> Board:
    return _quietly(partial(Board.parse, line))


def _with_list_named(room: Room) -> Room:
    """Return a stored room that names no list with `english`, the default that it was made under.

    A room that is made now names its list, unless that is a file of the server's.
    """

    def named(settings: Settings) -> Settings:
        return replace(settings, dictionary=settings.dictionary or "english")

    last = room.round and replace(room.round, settings=named(room.round.settings))
    return replace(room, settings=named(room.settings), round=last)


def _quietly(work: Callable[[], _T]) -> _T:
    with without_notes():  # which are about a player's input, and not the server
        return work()


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def read_code(typed: str) -> str:
    """Return a code as it is stored. It may be typed in any case, and with spaces or dashes."""
    return re.sub(r"[\W_]", "", typed).upper()
