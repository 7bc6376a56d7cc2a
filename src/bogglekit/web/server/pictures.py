"""The route that reads a board from a picture, which is never written to disk."""

from base64 import b64encode
from functools import partial

from fastapi import APIRouter, HTTPException, Request, Response

from bogglekit import extras
from bogglekit.board import Board
from bogglekit.documents import Document, board_document
from bogglekit.search_settings import SearchSettings
from bogglekit.support.notes import notes_to
from bogglekit.web import bodies, replies, request_limits
from bogglekit.web.server.guard import PICTURE_PATH
from bogglekit.web.server.responses import refusals
from bogglekit.web.server.runner import Job
from bogglekit.web.server.searches import Searches

_BODY = {
    "required": True,
    "content": {"image/*": {"schema": {"type": "string", "format": "binary"}}},
}

api = APIRouter(responses=refusals(400, 413, 415, 422, 429))


@api.post(PICTURE_PATH, response_model=replies.PictureReading, openapi_extra={"requestBody": _BODY})
async def picture(request: Request, bonuses: bool = False) -> Response:
    """Read the board in a JPEG, PNG, WebP or HEIC picture, and with `bonuses` its bonus tiles."""
    extras.require("vision", "reading a picture")
    searches: Searches = request.app.state.searches
    with searches.slot():  # first, so that only a few pictures are in memory at once
        job = Job(partial(_read, with_bonuses=bonuses), await _body_of(request), bodies.Words())
        content = await searches.run_in_slot(request, job, request_limits.PICTURE_SECONDS)
    return Response(content, media_type="application/json")


async def _body_of(request: Request) -> bytes:
    message = (
        f"the picture is over this server's limit of {request_limits.PICTURE_BYTES // 2**20} MB"
    )
    if int(request.headers.get("content-length", 0)) > request_limits.PICTURE_BYTES:
        raise HTTPException(413, message)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > request_limits.PICTURE_BYTES:
            raise HTTPException(413, message)
    return bytes(body)


def _read(data: bytes, search: SearchSettings, *, with_bonuses: bool) -> Document:
    from bogglekit.vision.reader import STRANGE_TILE, read_picture

    notes: list[str] = []
    with notes_to(notes.append):
        reading = read_picture(
            data, "the picture", with_bonuses=with_bonuses, deadline=search.deadline
        )
    return board_document(Board.literal(reading.rows).with_bonuses(reading.bonuses)) | {
        "rows": reading.rows,
        "bonus_rows": reading.bonuses,
        "unsure": reading.unsure,
        "alternatives": list(reading.alternatives.values()),
        "notes": [*notes, *([STRANGE_TILE] if reading.has_strange_tile else [])],
        "preview": b64encode(reading.preview()).decode(),
    }
