"""JSON replies, and the replies to errors."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.requests import ClientDisconnect

from bogglekit.errors import BoggleError
from bogglekit.game.rooms.errors import NotAllowedError, NotNowError
from bogglekit.render.solver import Document, json_line
from bogglekit.support.messages import printable
from bogglekit.support.notes import note
from bogglekit.web import replies
from bogglekit.web.rooms.database import StorageError

_NOT_JSON = "the request is not valid JSON"
_STATUSES: dict[type[Exception], int] = {NotAllowedError: 403, NotNowError: 409}
_REFUSALS = {
    400: "A foreign Host header",
    401: "The token is missing, or is not that of a player in the room",
    403: "Only the host may do that, it is turned off, or a room is playing the board",
    404: "There is no such room",
    409: "The room is not in a state for that, or the name is taken",
    413: "The body is too large",
    415: "The body is not marked with the right type",
    422: "Bad input, or past a limit on size or time",
    429: "Too many searches at once, or too many requests",
    503: "The file of rooms cannot be used",
}


def json_response(document: Document, status: int = 200) -> Response:
    return Response(json_line(document), status, media_type="application/json")


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """Return the OpenAPI description of these errors."""
    return {each: {"model": replies.Refusal, "description": _REFUSALS[each]} for each in statuses}


def add_error_handlers(app: FastAPI) -> None:
    reported: set[str] = set()

    async def storage_response(request: Request, error: Exception) -> Response:
        if str(error) not in reported:  # whoever can mend it may be looking at the terminal
            reported.add(str(error))
            note(str(error))
        return json_response({"detail": str(error)}, 503)

    app.add_exception_handler(StorageError, storage_response)
    app.add_exception_handler(BoggleError, _error_response)
    app.add_exception_handler(RequestValidationError, _error_response)
    app.add_exception_handler(400, _unreadable_body_response)
    app.add_exception_handler(ClientDisconnect, _error_response)  # which nobody will read


async def _error_response(request: Request, error: Exception) -> Response:
    detail = _describe(error) if isinstance(error, RequestValidationError) else str(error)
    return json_response({"detail": detail}, _STATUSES.get(type(error), 422))


async def _unreadable_body_response(request: Request, error: Exception) -> Response:
    """FastAPI gives 400 for JSON that is not UTF-8, is nested too deeply or has a huge number."""
    return json_response({"detail": _NOT_JSON}, 422)


def _describe(error: RequestValidationError) -> str:
    """Return one sentence, about the most deeply nested of pydantic's errors."""
    fault = max(error.errors(), key=lambda each: len(each["loc"]))
    if fault["type"] == "json_invalid":
        return _NOT_JSON
    # The location also names the members of unions, which mean nothing to a client.
    names = [part for part in map(str, fault["loc"][1:]) if part.islower() and "[" not in part]
    field = ".".join(name for name in names if name not in ("str", "int")) or "the request"
    message = fault["msg"][:1].lower() + fault["msg"][1:]
    return printable(f"{field[:80]}: {message}")
