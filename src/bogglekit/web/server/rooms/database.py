"""Keeps rooms in a SQLite file.

`rooms` has each room's settings, players and latest round, and `lists` each player's words in that
round. `earlier_rounds` has the three rounds before it. A null `dictionary` is the list that the
server was given, or if it was given none, `english`: the default of the release that stored it.

The JSON in it has the fields of the values in `game.rooms`, so a change to those needs a new
version and a migration.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from bogglekit.game.rooms.room import Room
from bogglekit.game.rooms.rounds import RoomRound, WordList
from bogglekit.support.messages import cause_of, file_name

_T = TypeVar("_T")

FILE_NAME = "rooms.sqlite"
VERSION = 2

_APPLICATION_ID = int.from_bytes(b"Bogl")
# Each script brings the file from the version before it. New fields of the JSON have defaults.
_MIGRATIONS = (
    f"""
    CREATE TABLE rooms (code TEXT PRIMARY KEY, changed REAL NOT NULL, room TEXT NOT NULL);
    CREATE TABLE lists (
        code TEXT REFERENCES rooms ON DELETE CASCADE,
        player INTEGER,
        list TEXT NOT NULL,
        PRIMARY KEY (code, player)
    );
    PRAGMA application_id = {_APPLICATION_ID};
    """,
    """
    CREATE TABLE earlier_rounds (
        code TEXT REFERENCES rooms ON DELETE CASCADE,
        number INTEGER,
        round TEXT NOT NULL,
        PRIMARY KEY (code, number)
    );
    """,
)
_ELSEWHERE = "start the server with --data and another folder"
_DAMAGED = f"it is damaged. Move it away, or {_ELSEWHERE}"
_UNWRITABLE = f"it cannot be written. Change its permissions, or {_ELSEWHERE}"
_CAUSES = {
    sqlite3.SQLITE_BUSY: f"another server is using it. Stop that one, or {_ELSEWHERE}",
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_FULL: "the disk is full. Free some space, and try again",
    sqlite3.SQLITE_IOERR: "the disk is full, read-only or failing. Mend that, and try again",
}
_ROOM, _ROUND, _LIST = TypeAdapter(Room), TypeAdapter(RoomRound), TypeAdapter(WordList)


class StorageError(Exception):
    """The file cannot be used. The message names it, the cause and the remedy."""


class Database:
    """The file of rooms in a folder. Neither is made until a room is saved."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._connection: sqlite3.Connection | None = None

    def load(self, code: str) -> tuple[Room, float] | None:
        """Return a room and the time of its last change, or None if there is no such room."""
        if not self._exists():
            return None
        with self._transaction() as db:
            row = db.execute("SELECT room, changed FROM rooms WHERE code = ?", [code]).fetchone()
            if row is None:
                return None
            room = _ROOM.validate_json(row[0])
            rows = db.execute("SELECT player, list FROM lists WHERE code = ? ORDER BY 1", [code])
            lists = {player: _LIST.validate_json(text) for player, text in rows}
            rows = db.execute(
                "SELECT round FROM earlier_rounds WHERE code = ? ORDER BY number", [code]
            )
            earlier = tuple(_ROUND.validate_json(text) for (text,) in rows)
        latest = room.round and replace(room.round, lists=lists)
        return replace(room, round=latest, earlier=earlier), row[1]

    def outlines(self) -> dict[str, tuple[Room, float]]:
        """Return each room without its words, and the time of its last change, by its code."""
        if not self._exists():
            return {}
        with self._transaction() as db:
            rows = db.execute("SELECT code, room, changed FROM rooms")
            return {code: (_ROOM.validate_json(text), changed) for code, text, changed in rows}

    def save(self, code: str, before: Room | None, room: Room, now: float) -> None:
        """Write what differs from the room as it was last saved: all of that, or none."""
        with self._transaction() as db:
            if before and _without_words(before) == _without_words(room):
                db.execute("UPDATE rooms SET changed = ? WHERE code = ?", [now, code])
            else:
                db.execute(
                    "INSERT INTO rooms VALUES (?, ?, ?) ON CONFLICT (code) "
                    "DO UPDATE SET changed = excluded.changed, room = excluded.room",
                    [code, now, _ROOM.dump_json(_without_words(room)).decode()],
                )
            _save_parts(db, "lists", "player", code, _lists_of(before), _lists_of(room), _LIST)
            old, new = _earlier_of(before), _earlier_of(room)
            _save_parts(db, "earlier_rounds", "number", code, old, new, _ROUND)

    def delete(self, code: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM rooms WHERE code = ?", [code])

    def codes(self) -> set[str]:
        if not self._exists():
            return set()
        with self._transaction() as db:
            return {code for (code,) in db.execute("SELECT code FROM rooms")}

    def delete_unchanged_since(self, time: float) -> None:
        if self._exists():
            with self._transaction() as db:
                db.execute("DELETE FROM rooms WHERE changed <= ?", [time])

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _exists(self) -> bool:
        with self._explained():
            return self._connection is not None or self.path.exists()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._explained():
            self._connection = self._connection or self._open()
            with self._connection:
                yield self._connection

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        db = sqlite3.connect(self.path, timeout=0)
        try:
            # The server keeps rooms in memory too, so no other may change them.
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            version = self._version_of(db)
            # With these two, a commit survives the end of the process without waiting for the disk.
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("PRAGMA secure_delete = ON")
            if script := "".join(_MIGRATIONS[version:]):
                db.executescript(f"BEGIN; {script} PRAGMA user_version = {VERSION}; COMMIT;")
        except BaseException:
            db.close()
            raise
        return db

    def _version_of(self, db: sqlite3.Connection) -> int:
        """Return the file's version, or 0 if it is empty. Raise if this release cannot read it."""
        owner, version, table_count = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if table_count and owner != _APPLICATION_ID:
            raise self._error(f"it belongs to another program. Move it away, or {_ELSEWHERE}")
        if table_count and not 1 <= version <= VERSION:
            raise self._error(
                f"it has format version {version}, and this release reads up to version {VERSION}. "
                f"Upgrade bogglekit, or {_ELSEWHERE}"
            )
        if table_count:  # so that a damaged file is not migrated
            db.execute("SELECT * FROM rooms, lists LIMIT 0")
        return int(version) if table_count else 0

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            raise self._error(_CAUSES.get(primary_code, _DAMAGED)) from error
        except ValidationError as error:
            raise self._error(_DAMAGED) from error
        except OSError as error:
            cause = "a file has its name" if isinstance(error, FileExistsError) else cause_of(error)
            raise self._error(
                f"its folder cannot be written ({cause}). Mend that, or {_ELSEWHERE}"
            ) from error

    def _error(self, cause: str) -> StorageError:
        return StorageError(f"rooms cannot be kept in {file_name(str(self.path))}: {cause}")


def _save_parts(
    db: sqlite3.Connection,
    table: str,
    column: str,
    code: str,
    old: dict[int, _T],
    new: dict[int, _T],
    adapter: TypeAdapter[_T],
) -> None:
    """Write those of a room's rows in a table that have changed. `column` holds their keys."""
    for key in old.keys() - new.keys():
        db.execute(f"DELETE FROM {table} WHERE code = ? AND {column} = ?", [code, key])
    for key, part in new.items():
        if part is not old.get(key):
            text = adapter.dump_json(part).decode()
            db.execute(f"REPLACE INTO {table} VALUES (?, ?, ?)", [code, key, text])


def _lists_of(room: Room | None) -> dict[int, WordList]:
    return room.round.lists if room and room.round else {}


def _earlier_of(room: Room | None) -> dict[int, RoomRound]:
    return {each.number: each for each in room.earlier} if room else {}


def _without_words(room: Room) -> Room:
    return replace(room, round=room.round and replace(room.round, lists={}), earlier=())
