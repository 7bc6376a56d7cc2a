"""The routes about one board: one for each request that `answer` takes, and one for pictures."""

import json
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from typing import Any, get_type_hints

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from bogglekit import extras
from bogglekit.documents import json_line
from bogglekit.errors import TimeLimitError
from bogglekit.support.deadline import Deadline
from bogglekit.support.rng import seed_or_new
from bogglekit.web import bodies, request_limits
from bogglekit.web.answers import HANDLERS, BestStep, Leader, answer
from bogglekit.web.options import Options
from bogglekit.web.pictures import PictureReading, picture_reading
from bogglekit.web.server.responses import json_response, refusals
from bogglekit.web.server.searches import Searches
from bogglekit.web.server.worker import Job
from bogglekit.web.workspace import Workspace

api = APIRouter(prefix="/api", responses=refusals(400, 403, 409, 413, 415, 422, 429, 503))


@api.get("/options", response_model=Options, description=HANDLERS["options"].__doc__)
async def options(request: Request) -> Response:
    # The page asks this to see whether the server is there, so it must never wait for a search.
    workspace = Workspace(request.app.state.catalog, Deadline(None))
    return json_response(answer("options", None, workspace))


class _JsonLinesResponse(StreamingResponse):
    media_type = "application/x-ndjson"


@api.post("/best", response_class=_JsonLinesResponse, responses={200: {"model": Leader}})
async def best(body: bodies.BestRequest, request: Request) -> Response:
    """Search for the best board, and send the best so far as a line of JSON now and then.

    A better board is sent at once. Close the connection to stop the search.
    """
    searches: Searches = request.app.state.searches
    seed = seed_or_new(body.get("seed"))
    deadline = Deadline(body.get("seconds", request_limits.BEST_SECONDS))

    async def improved(leader: Leader | None) -> Leader | None:
        step: BestStep = {**body, "seed": seed, "leader": leader}
        with suppress(TimeLimitError, ClientDisconnect, HTTPException):
            job = Job(partial(answer, "best", step), deadline.check())
            reply: Leader = json.loads(await searches.run_in_slot(request, job))
            return reply
        return None

    async def lines(leader: Leader | None) -> AsyncIterator[str]:
        sent, pause = None, Deadline(request_limits.PROGRESS_SECONDS)
        while leader is not None:
            if sent is None or leader["score"] > sent["score"] or pause.passed():
                yield json_line(leader)
                sent, pause = leader, Deadline(request_limits.PROGRESS_SECONDS)
            last, leader = leader, await improved(leader)
            if leader is None and last is not sent:
                yield json_line(last)

    class ResponseInSlot(Response):
        async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
            # The first line is awaited here, so that a bad request is refused with its status.
            with searches.slot():
                content = lines(await improved(None))
                unbuffered = {"X-Accel-Buffering": "no"}  # or nginx would hold the lines back
                await _JsonLinesResponse(content, headers=unbuffered)(scope, receive, send)

    return ResponseInSlot()


_PICTURE_BODY = {
    "required": True,
    "content": {"image/*": {"schema": {"type": "string", "format": "binary"}}},
}


@api.post("/picture", response_model=PictureReading, openapi_extra={"requestBody": _PICTURE_BODY})
async def picture(request: Request, bonuses: bool = False) -> Response:
    """Read the board in a JPEG, PNG, WebP or HEIC picture, and with `bonuses` its bonus tiles."""
    extras.require("vision", "reading a picture")
    searches: Searches = request.app.state.searches
    with searches.slot():  # first, so that only a few pictures are in memory at once
        work = partial(picture_reading, await _picture_in(request), with_bonuses=bonuses)
        content = await searches.run_in_slot(request, Job(work, request_limits.PICTURE_SECONDS))
    return Response(content, media_type="application/json")


async def _picture_in(request: Request) -> bytes:
    """Return the request's body, which is never written to disk."""
    limit = request_limits.PICTURE_BYTES
    too_large = HTTPException(
        413, f"the picture is over this server's limit of {limit // 2**20} MB"
    )
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


def _add_route(name: str) -> None:
    """Add the route for a request, with the types and the description of its handler."""

    async def route(body: Any, request: Request) -> Response:
        state, question = request.app.state, body.get("round", body)
        job = Job(
            partial(answer, name, body), request_limits.SEARCH_SECONDS, state.rooms.guarded_boards()
        )
        content = await state.searches.run(request, job, question.get("dictionary"))
        # By this the page can tell that the server was restarted with another list.
        headers = {"Word-List": state.searches.list_digest}
        return Response(content, media_type="application/json", headers=headers)

    types, about = get_type_hints(HANDLERS[name]), HANDLERS[name].__doc__
    route.__annotations__["body"] = types["body"]
    api.post(f"/{name}", name=name, response_model=types["return"], description=about)(route)


for _name in HANDLERS:
    if _name not in ("options", "best"):
        _add_route(_name)
