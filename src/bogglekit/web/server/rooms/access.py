"""Finds the room and the player that a request stands for."""

from collections.abc import AsyncIterator
from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from bogglekit.game.rooms.room import Room
from bogglekit.web.server.rooms.open_room import OpenRoom
from bogglekit.web.server.rooms.registry import Registry

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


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
