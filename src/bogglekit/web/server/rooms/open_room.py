"""A room that the server has in memory: its state, who is connected, and the events for them."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from hmac import compare_digest

from fastapi import HTTPException

from bogglekit.documents import json_line
from bogglekit.game.rooms.documents import RoomState
from bogglekit.game.rooms.referee import RoomReferee
from bogglekit.game.rooms.room import FOUNDER, Room
from bogglekit.game.rooms.views import RoomView
from bogglekit.web import request_limits
from bogglekit.web.server.rooms.database import Database, StorageError

_HEARTBEAT_SECONDS = 10  # by which the page tells a quiet room from a dead connection
_BATCH_SECONDS = 0.7  # for which others' words and arrivals are gathered into one event

_latest = 0.0


class OpenRoom:
    """Only the event loop's thread uses this. A viewer is a player's id, or None for a screen."""

    def __init__(
        self, code: str, room: Room, referee: RoomReferee | None, changed: float, database: Database
    ) -> None:
        self.code = code
        self.room = self._saved = room
        self.referee = referee  # of the latest round
        self.changed = changed
        self.is_closed = False
        self._database = database
        self._streams: Counter[int | None] = Counter()
        self.visited = self._host_seen = now()
        self._view: RoomView | None = None
        self._encoded: dict[str, tuple[object, str]] = {}
        self._news = asyncio.Event()
        self._batch: asyncio.TimerHandle | None = None

    def player_with(self, token: str) -> int | None:
        """Return the id of the player who has this token."""
        wanted = hash_of(token)
        for player in self.room.players:
            if compare_digest(player.token_hash or "", wanted):
                self._note_visit(player.id)
                return player.id
        return None

    def was_removed(self, token: str) -> bool:
        return any(each.token_hash == hash_of(token) for each in self.room.removed)

    def latest_referee(self) -> RoomReferee:
        assert self.referee is not None, "a room with a round has its referee"
        return self.referee

    @property
    def stream_count(self) -> int:
        return self._streams.total()

    @property
    def is_host_away(self) -> bool:
        is_connected = self._streams[self.room.host] > 0
        return not is_connected and now() - self._host_seen >= request_limits.HOST_AWAY_SECONDS

    def change(
        self, room: Room, referee: RoomReferee | None = None, *, is_urgent: bool = True
    ) -> None:
        """Save a new state, and then take it on. If it cannot be saved, it is not taken on."""
        if room is self.room:
            return
        try:
            self._database.save(self.code, self._saved, room, now())
        except StorageError:
            self.note_outage()
            raise
        self._saved = room
        if room.host != self.room.host:
            self._host_seen = now()
        self.room, self.referee, self.changed = room, referee or self.referee, now()
        self.visited = self.changed
        self._announce(is_urgent=is_urgent)

    def note_time(self) -> None:
        """Save that a round's time has run out. Its viewers know that from the clock."""
        if (room := self.room.after_time(now())) is not self.room:
            with suppress(StorageError):
                self._database.save(self.code, self._saved, room, self.changed)
                self.room = self._saved = room

    def note_outage(self) -> None:
        """Let the words that pages have kept until now count. The next change saves that."""
        self.room = self.room.after_outage(now())

    def close(self) -> None:
        """End the streams of events."""
        self.is_closed = True
        self._wake_streams()

    def document(self, viewer: int | None) -> RoomState:
        """Return the room as this viewer may see it."""
        moment = now()
        if self._view is None or self._view.phase != self.room.phase(moment):
            here = {player for player, count in self._streams.items() if count}
            self._view = RoomView(self.code, self.room, self.referee, here, moment)
        return self._view.document(viewer, moment, is_host_away=self.is_host_away)

    async def events(self, viewer: int | None) -> AsyncIterator[str]:
        """Yield the viewer's document as JSON, and from then on those of its keys that change."""
        sent: Mapping[str, object] = {}
        token_hash = self._token_hash_of(viewer)
        if viewer and not token_hash:  # they were removed while their request was on its way
            return
        while not self.is_closed and self._token_hash_of(viewer) == token_hash:
            news, document = self._news, self.document(viewer)
            new = (item for item in document.items() if _is_new(*item, sent))
            yield f"{{{', '.join(self._member(*item) for item in new)}}}"
            sent = document
            left = document["phase"] != "paused" and document["seconds_left"]
            until = min(left or _HEARTBEAT_SECONDS, _HEARTBEAT_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(until - (now() - document["now"])):
                    await news.wait()

    def _token_hash_of(self, viewer: int | None) -> str | None:
        return next((each.token_hash for each in self.room.players if each.id == viewer), None)

    def _member(self, key: str, part: object) -> str:
        """Return a key and its value as JSON. A value that all the players get is encoded once."""
        if key not in self._encoded or self._encoded[key][0] is not part:
            self._encoded[key] = part, json_line({key: part}).strip()[1:-1]
        return self._encoded[key][1]

    @contextmanager
    def connected(self, viewer: int | None) -> Iterator[None]:
        """Hold a place for one stream of events, or raise a 429. Nobody can lock another out."""
        own = self._streams[viewer]
        if viewer and own >= (limit := request_limits.PLAYER_STREAMS):
            raise HTTPException(429, f"you have this room open in {limit} pages: close one")
        has_a_place = viewer and (own == 0 or viewer in (self.room.host, FOUNDER))
        if not has_a_place and self.stream_count >= (limit := request_limits.SHARED_STREAMS):
            raise HTTPException(429, f"the room is at its limit of {limit} open pages")
        self._streams[viewer] += 1
        self._announce(is_urgent=False)
        try:
            yield
        finally:
            self._streams[viewer] -= 1
            self._note_visit(viewer)
            self._announce(is_urgent=False)

    def _note_visit(self, viewer: int | None) -> None:
        self.visited = now()
        if viewer == self.room.host:
            self._host_seen = now()

    def _announce(self, *, is_urgent: bool) -> None:
        self._view = None
        if is_urgent:
            self._wake_streams()
        elif self._batch is None:
            self._batch = asyncio.get_running_loop().call_later(_BATCH_SECONDS, self._wake_streams)

    def _wake_streams(self) -> None:
        if self._batch:
            self._batch.cancel()
        self._news.set()
        self._news, self._batch = asyncio.Event(), None


def _is_new(key: str, part: object, sent: Mapping[str, object]) -> bool:
    return key not in sent or (part is not sent[key] and part != sent[key])


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_of(token: str) -> str:
    """Return what is stored of a token. It has too many random bits to need a slow hash."""
    return sha256(token.encode()).hexdigest()


def now() -> float:
    """Return the seconds since 1970, so that a round goes on through a restart.

    It never runs backwards, which would open a round whose answers have been shown.
    """
    global _latest
    _latest = max(_latest, time.time())
    return _latest
