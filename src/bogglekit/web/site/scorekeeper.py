"""Keeps the score for real dice on one device: a room whose host is its only player with a screen.

The actions and their bodies are those of a server's routes. The page stores the room, as the JSON
that a server would store, and sends it with each action.
"""

import json
import time
from dataclasses import asdict
from functools import lru_cache
from typing import Annotated, Any

from bogglekit.errors import NotNowError
from bogglekit.game.rooms.documents import RoomState
from bogglekit.game.rooms.players import Player
from bogglekit.game.rooms.referee import RoomReferee
from bogglekit.game.rooms.room import FOUNDER, Room
from bogglekit.game.rooms.rounds import Claim, RoomRound, Settings, WordList
from bogglekit.game.rooms.views import RoomView
from bogglekit.support.deadline import Deadline
from bogglekit.support.json_types import About, JsonObject
from bogglekit.support.notes import notes_to
from bogglekit.web import request_limits, room_bodies
from bogglekit.web.catalog import Catalog
from bogglekit.web.room_setup import (
    check_name,
    lines_of,
    new_room,
    referee_for,
    round_settings,
    with_choices,
)
from bogglekit.web.workspace import path_of

_Json = dict[str, Any]


class Action(JsonObject):
    code: str
    stored: Annotated[_Json | None, About("Null makes a room")]
    action: Annotated[str, About("The last part of a server's route; empty only looks")]
    body: Any


class Outcome(JsonObject):
    stored: _Json
    room: RoomState
    read: Annotated[room_bodies.ReadList | None, About("Of a list that was handed in")]


def keep_score(asked: Action, catalog: Catalog) -> Outcome:
    stored, action, body, read = asked["stored"], asked["action"], asked["body"], None
    if stored is None:
        room = new_room(body, "this device", catalog)
    elif action == "lists":
        room, read = _hand_in(_read_room(stored), body, catalog)
    else:
        room = _after(_read_room(stored), action, body, catalog)
    referee = _referee_of(room.round, catalog) if room.round else None
    view = RoomView(asked["code"], room, referee, {FOUNDER}, now := time.time())
    return {
        "stored": asdict(room),
        "room": view.document(FOUNDER, now, is_host_away=False),
        "read": read,
    }


def _after(room: Room, action: str, body: Any, catalog: Catalog) -> Room:
    now = time.time()
    match action:
        case "":
            return room
        case "paper-players":
            check_name(body["name"], room.settings, catalog)
            return room.add_paper_player(FOUNDER, body["name"])
        case "removals":
            return room.remove(FOUNDER, body["player"], now)
        case "settings":
            return with_choices(room, FOUNDER, body, catalog, now)
        case "rounds":
            return _start_round(room, body, catalog)
        case "board":
            before = room.round_to_correct(FOUNDER, now)
            referee = referee_for(catalog, before.settings, body["board"], body.get("bonuses"))
            lists = referee.judged_again(before)
            return room.correct_board(FOUNDER, now, *lines_of(referee), lists)
        case "pause":
            return room.pause(FOUNDER, now, is_paused=body["is_paused"])
        case "stop":
            return room.stop_timer(FOUNDER, now)
        case "finish":
            return room.finish(FOUNDER, now)
        case "rulings" if room.round:
            word = _referee_of(room.round, catalog).folded(body["word"])
            return room.overrule(FOUNDER, word, now, counts=body["counts"])
    raise NotNowError("that cannot be done in a game on one device")


def _start_round(room: Room, asked: room_bodies.NewRound, catalog: Catalog) -> Room:
    room.check_can_start(FOUNDER, time.time())
    settings = round_settings(room, asked)
    referee = referee_for(catalog, settings, asked.get("board"), asked.get("bonuses"))
    claims, countdown = referee.computer_claims(settings.computer), asked.get("countdown", 0)
    return room.start(FOUNDER, time.time(), *lines_of(referee), settings, claims, countdown)


def _hand_in(
    room: Room, body: room_bodies.PaperList, catalog: Catalog
) -> tuple[Room, room_bodies.ReadList]:
    player, now = body.get("player") or FOUNDER, time.time()
    current = room.round_to_hand_in(FOUNDER, player, now)
    if body.get("round") not in (None, current.number):
        raise NotNowError("that list was for another board")
    referee = _referee_of(current, catalog).under(Deadline(request_limits.SEARCH_SECONDS))
    notes: list[str] = []
    with notes_to(notes.append):
        claims = referee.claims_in(body["text"], room.player(player).name)
    is_done = body.get("is_done", False)
    room = room.hand_in(FOUNDER, player, body["text"], claims, now, is_done=is_done)
    return room, {"word_count": len(claims), "notes": notes}


def _referee_of(played: RoomRound, catalog: Catalog) -> RoomReferee:
    settings = json.dumps(asdict(played.settings))  # since house rules cannot be hashed
    return _cached_referee(catalog, settings, played.board, played.bonuses)


@lru_cache(1)
def _cached_referee(
    catalog: Catalog, settings: str, board: str, bonuses: str | None
) -> RoomReferee:
    return referee_for(catalog, Settings(**json.loads(settings)), board, bonuses)


def _read_room(room: _Json) -> Room:
    parts: _Json = {
        "settings": Settings(**room["settings"]),
        "players": tuple(Player(**each) for each in room["players"]),
        "round": room["round"] and _read_round(room["round"]),
        "earlier": tuple(map(_read_round, room["earlier"])),
        "removed": tuple(Player(**each) for each in room["removed"]),
    }
    return Room(**room | parts)


def _read_round(played: _Json) -> RoomRound:
    lists = {int(player): _read_words(words) for player, words in played["lists"].items()}
    parts: _Json = {"settings": Settings(**played["settings"]), "lists": lists}
    return RoomRound(**played | parts)


def _read_words(words: _Json) -> WordList:
    claims: _Json = {
        kind: tuple(Claim(**each | {"path": path_of(each["path"])}) for each in words[kind])
        for kind in ("claims", "late")
    }
    return WordList(**words | claims)
