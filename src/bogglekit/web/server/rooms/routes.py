"""The routes of rooms. The functions' names and docstrings appear in the OpenAPI description.

Each changes the room in one step, after any wait, so that no other request comes between its
reading of the room and its writing.
"""

from collections.abc import AsyncIterator
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Body, Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from fastapi.sse import EventSourceResponse, ServerSentEvent

from bogglekit.errors import NotNowError
from bogglekit.game.rooms.documents import RoomState
from bogglekit.game.rooms.guard import check_not_guarded
from bogglekit.game.rooms.referee import RoomReferee
from bogglekit.game.rooms.room import Room
from bogglekit.game.rooms.rounds import Claim, Settings
from bogglekit.game.rounds import Play, too_late
from bogglekit.support.deadline import Deadline
from bogglekit.support.messages import printable
from bogglekit.support.notes import notes_to
from bogglekit.web import request_limits, room_bodies as bodies
from bogglekit.web.request_limits import SEARCH_SECONDS
from bogglekit.web.room_bodies import ReadList, Seat
from bogglekit.web.room_setup import (
    check_name,
    lines_of,
    new_room,
    round_settings,
    with_choices,
)
from bogglekit.web.server.responses import json_response, refusals
from bogglekit.web.server.rooms.open_room import OpenRoom, hash_of, new_token, now
from bogglekit.web.server.rooms.registry import Registry
from bogglekit.web.workspace import path_of

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]

# Refers to the schema of `see_room`'s reply. To build it for each route would take 0.3 s.
_ROOM_SCHEMA = {"schema": {"$ref": f"#/components/schemas/{RoomState.__name__}"}}
_GIVES_THE_ROOM = {"responses": {"200": {"content": {"application/json": _ROOM_SCHEMA}}}}

api = APIRouter(
    prefix="/api/rooms", responses=refusals(400, 401, 403, 404, 409, 413, 415, 422, 429, 503)
)


class Caller(NamedTuple):
    open_room: OpenRoom
    id: int

    @property
    def room(self) -> Room:
        return self.open_room.room


def registry_of(request: Request) -> Registry:
    registry: Registry = request.app.state.rooms
    return registry


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


async def _room_by_code(code: str, request: Request) -> OpenRoom:
    return await registry_of(request).by_code(code, address_of(request))


async def _caller(code: str, request: Request, bearer: _Bearer) -> Caller:
    registry, token = registry_of(request), bearer.credentials if bearer else ""
    caller = Caller(*await registry.by_token(code, token, address_of(request)))
    if request.method == "POST":
        registry.actions.spend((caller.open_room.code, caller.id))
    return caller


ByCode = Annotated[OpenRoom, Depends(_room_by_code)]
ByToken = Annotated[Caller, Depends(_caller)]


async def _listener(caller: ByToken) -> AsyncIterator[Caller]:
    with caller.open_room.connected(caller.id):
        yield caller


async def _screen(open_room: ByCode) -> AsyncIterator[OpenRoom]:
    with open_room.connected(None):
        yield open_room


Listener = Annotated[Caller, Depends(_listener)]
Screen = Annotated[OpenRoom, Depends(_screen)]


@api.post("", response_model=Seat)
async def make_room(body: bodies.NewRoom, request: Request) -> Response:
    """Make a room, and seat its host. A size and a timer that are left out follow the rules."""
    token = new_token()
    room = new_room(body, hash_of(token), request.app.state.catalog)
    open_room = registry_of(request).add(room, address_of(request))
    return json_response(Seat(code=open_room.code, token=token))


@api.get("/{code}", response_model=RoomState)
async def see_room(caller: ByToken) -> Response:
    """Return the room as this player may see it."""
    return json_response(caller.open_room.document(caller.id))


@api.get("/{code}/events", response_class=EventSourceResponse)
async def follow_room(caller: Listener) -> AsyncIterator[ServerSentEvent]:
    """Send the room as this player may see it, and from then on those of its keys that change."""
    async for event in caller.open_room.events(caller.id):
        yield ServerSentEvent(raw_data=event)


@api.get("/{code}/screen", response_class=EventSourceResponse)
async def follow_screen(open_room: Screen) -> AsyncIterator[ServerSentEvent]:
    """Send the same events for a projector. It needs no token, and gets nobody's words."""
    async for event in open_room.events(None):
        yield ServerSentEvent(raw_data=event)


@api.post("/{code}/players", response_model=Seat)
async def join_room(body: bodies.Joining, open_room: ByCode, request: Request) -> Response:
    """Join a room, at any time."""
    check_name(body["name"], open_room.room.settings, request.app.state.catalog)
    token, last = new_token(), (earlier := body.get("last_token")) and hash_of(earlier)
    open_room.change(open_room.room.join(body["name"], hash_of(token), last), is_urgent=False)
    return json_response(Seat(code=open_room.code, token=token))


@api.post("/{code}/paper-players", openapi_extra=_GIVES_THE_ROOM)
async def add_paper_player(body: bodies.Name, caller: ByToken, request: Request) -> Response:
    """Add a player whose lists the host will type in. The host only, with real dice."""
    check_name(body["name"], caller.room.settings, request.app.state.catalog)
    return _apply(caller, caller.room.add_paper_player(caller.id, body["name"]))


@api.post("/{code}/removals", openapi_extra=_GIVES_THE_ROOM)
async def remove_player(body: bodies.PlayerId, caller: ByToken, request: Request) -> Response:
    """Leave the room, or as the host remove another player."""
    room = caller.room.remove(caller.id, body["player"], now())
    if caller.room.ends_without(body["player"]):
        registry_of(request).delete(caller.open_room)
    else:
        caller.open_room.change(room)
    viewer = None if body["player"] == caller.id else caller.id
    return json_response(caller.open_room.document(viewer))


@api.post("/{code}/readmissions", openapi_extra=_GIVES_THE_ROOM)
async def let_back_in(body: bodies.PlayerId, caller: ByToken) -> Response:
    """Let a player who was removed join again. The host only."""
    return _apply(caller, caller.room.let_back_in(caller.id, body["player"]))


@api.post("/{code}/freed-seats", openapi_extra=_GIVES_THE_ROOM)
async def free_seat(body: bodies.PlayerId, caller: ByToken) -> Response:
    """Let a player who has lost their token join again under their name. The host only."""
    return _apply(caller, caller.room.free_seat(caller.id, body["player"]))


@api.post("/{code}/host", openapi_extra=_GIVES_THE_ROOM)
async def take_over(caller: ByToken) -> Response:
    """Become the host, if a host who plays has been away for a time or if you made the room."""
    open_room = caller.open_room
    return _apply(caller, open_room.room.take_over(caller.id, is_host_away=open_room.is_host_away))


@api.post("/{code}/settings", openapi_extra=_GIVES_THE_ROOM)
async def change_settings(body: bodies.RoomChoices, caller: ByToken, request: Request) -> Response:
    """Change some settings. Other rules bring their own size and timer. The host only."""
    room = with_choices(caller.room, caller.id, body, request.app.state.catalog, now())
    return _apply(caller, room)


@api.post("/{code}/rounds", openapi_extra=_GIVES_THE_ROOM)
async def start_round(
    caller: ByToken, request: Request, body: Annotated[bodies.NewRound | None, Body()] = None
) -> Response:
    """Start a round. The host only."""
    open_room, asked = caller.open_room, body or bodies.NewRound()
    open_room.room.check_can_start(caller.id, now())
    settings, countdown = round_settings(open_room.room, asked), asked.get("countdown", 0)
    referee = await _referee(request, open_room, settings, asked)
    claims = await registry_of(request).run(lambda: referee.computer_claims(settings.computer))
    board, bonuses = lines_of(referee)
    room = open_room.room.start(caller.id, now(), board, bonuses, settings, claims, countdown)
    return _apply(caller, room, referee)


@api.post("/{code}/words", response_model=Play)
async def play_word(body: bodies.PlayedWord, caller: ByToken, request: Request) -> Response:
    """Play a word. Its points are what it scores if no other player has it."""
    open_room, arrival = caller.open_room, now()
    registry = registry_of(request)
    played = open_room.room.round_to_play(caller.id, body.get("round"), arrival)
    if played is None:
        return json_response(too_late(printable(body["word"])))
    if played is open_room.room.round:
        referee = open_room.latest_referee()
    else:
        referee = await registry.referee(played.settings, played.board, played.bonuses)
    claim = referee.valid_claim(body["word"])
    if claim is None:
        (claim,) = await registry.run(lambda: _timed(referee).claims([body["word"]]))
    claim = referee.as_traced(claim, path_of(body.get("path")))
    room, play = open_room.room.play(caller.id, played.number, claim, arrival, body.get("entered"))
    open_room.change(room, is_urgent=False)
    return json_response(play)


@api.post("/{code}/lists", response_model=ReadList)
async def hand_in_list(body: bodies.PaperList, caller: ByToken, request: Request) -> Response:
    """Hand in a list that was written on paper, in place of any earlier one."""
    open_room, player = caller.open_room, body.get("player") or caller.id
    number = open_room.room.round_to_hand_in(caller.id, player, now()).number
    referee, name = open_room.latest_referee(), open_room.room.player(player).name
    notes: list[str] = []

    def read() -> tuple[Claim, ...]:
        with notes_to(notes.append):
            return _timed(referee).claims_in(body["text"], name)

    claims = await registry_of(request).run(read)
    if body.get("round") not in (None, number) or open_room.referee is not referee:
        raise NotNowError("that list was for another board")
    is_done = body.get("is_done", False)
    room = open_room.room.hand_in(caller.id, player, body["text"], claims, now(), is_done=is_done)
    open_room.change(room)
    return json_response(ReadList(word_count=len(claims), notes=notes))


@api.post("/{code}/board", openapi_extra=_GIVES_THE_ROOM)
async def correct_board(body: bodies.TypedBoard, caller: ByToken, request: Request) -> Response:
    """Mend a mistyped board, and judge the lists again. The host only, with real dice."""
    open_room = caller.open_room
    before = open_room.room.round_to_correct(caller.id, now())
    referee = await _referee(request, open_room, before.settings, body)
    lists = await registry_of(request).run(lambda: _timed(referee).judged_again(before))
    if open_room.room.round is not before:
        raise NotNowError("the round changed meanwhile: correct the board again")
    room = open_room.room.correct_board(caller.id, now(), *lines_of(referee), lists)
    return _apply(caller, room, referee)


@api.post("/{code}/pause", openapi_extra=_GIVES_THE_ROOM)
async def pause_timer(body: bodies.Pause, caller: ByToken) -> Response:
    """Pause the timer, or let it go on. The host only, with real dice."""
    return _apply(caller, caller.room.pause(caller.id, now(), is_paused=body["is_paused"]))


@api.post("/{code}/stop", openapi_extra=_GIVES_THE_ROOM)
async def stop_timer(caller: ByToken) -> Response:
    """End the round's time now. With real dice, the lists are still to come. The host only."""
    return _apply(caller, caller.room.stop_timer(caller.id, now()))


@api.post("/{code}/finish", openapi_extra=_GIVES_THE_ROOM)
async def finish_round(caller: ByToken) -> Response:
    """End the round, and score it. The host only."""
    return _apply(caller, caller.room.finish(caller.id, now()))


@api.post("/{code}/rulings", openapi_extra=_GIVES_THE_ROOM)
async def overrule(body: bodies.Overrule, caller: ByToken) -> Response:
    """After a round, accept a word that the list lacks, or strike one out. The host only."""
    open_room = caller.open_room
    word = open_room.referee.folded(body["word"]) if open_room.referee else body["word"]
    return _apply(caller, open_room.room.overrule(caller.id, word, now(), counts=body["counts"]))


@api.post("/{code}/late-words", openapi_extra=_GIVES_THE_ROOM)
async def rule_on_late_word(body: bodies.LateRuling, caller: ByToken) -> Response:
    """Accept one of `late_words`, or take that back. The host only."""
    room = caller.room.rule_on_late_word(
        caller.id, body["round"], body["player"], body["word"], counts=body["counts"]
    )
    return _apply(caller, room)


def _apply(caller: Caller, room: Room, referee: RoomReferee | None = None) -> Response:
    caller.open_room.change(room, referee)
    return json_response(caller.open_room.document(caller.id))


async def _referee(
    request: Request,
    open_room: OpenRoom,
    settings: Settings,
    asked: bodies.NewRound | bodies.TypedBoard,
) -> RoomReferee:
    registry = registry_of(request)
    referee = await registry.referee(settings, asked.get("board"), asked.get("bonuses"))
    if asked.get("board") is not None:
        guarded, deadline = registry.guarded_boards(but=open_room), Deadline(SEARCH_SECONDS)
        await registry.run(lambda: check_not_guarded(referee.solution.board, guarded, deadline))
    return referee


def _timed(referee: RoomReferee) -> RoomReferee:
    return referee.under(Deadline(request_limits.RULING_SECONDS))
