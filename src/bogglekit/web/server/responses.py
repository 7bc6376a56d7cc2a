"""JSON replies, and the replies to errors."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.requests import ClientDisconnect

from bogglekit.documents import json_line
from bogglekit.errors import (
    BoggleError,
    NotAllowedError,
    NotInstalledError,
    NotNowError,
    without_advice,
)
from bogglekit.support.json_types import About, JsonObject
from bogglekit.support.messages import printable, quoted
from bogglekit.support.notes import note
from bogglekit.web.server.rooms.database import StorageError

_NOT_JSON = "the request is not valid JSON"
_NOT_INSTALLED = (
    "this server was installed without the part that does that: "
    "whoever runs it can see in its terminal how to add it"
)
# What is wrong with a field, and what it must be, by pydantic's type of error or its first word.
_FAULTS = {
    "missing": "is missing",
    "string_too_long": "is longer than the limit of {max_length} characters",
    "string_too_short": "is empty",
    "too_long": "must have at most {max_length} items",
}
_NEEDED = {
    "bool": "true or false",
    "date": "a date such as 2025-12-31",
    "float": "a number",
    "greater_than": "more than {gt}",
    "greater_than_equal": "at least {ge}",
    "int": "a whole number",
    "less_than_equal": "at most {le}",
    "list": "a list",
    "literal": "{expected}",
    "string_type": "text",
}
_STATUSES: dict[type[Exception], int] = {NotAllowedError: 403, NotNowError: 409}
_REFUSALS = {
    400: "The Host header has a name that the server does not answer to",
    401: "The token is missing, or is not that of a player in the room",
    403: "Only the host may do that, it is turned off, or a room is playing the board",
    404: "There is no such room",
    409: "The room or the round is not in a state for that, or the name is taken",
    413: "The body is too large",
    415: "The body is not marked with the right type",
    422: "Bad input, or past a limit on size or time",
    429: "Too many searches at once, or too many requests",
    503: "The file of rooms cannot be used",
}


class Refusal(JsonObject):
    detail: Annotated[str, About("A sentence that names the cause")]


def json_response(document: object, status: int = 200) -> Response:
    return Response(json_line(document), status, media_type="application/json")


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """Return the OpenAPI description of these errors."""
    return {each: {"model": Refusal, "description": _REFUSALS[each]} for each in statuses}


def add_error_handlers(app: FastAPI) -> None:
    # Whoever can mend these may be looking at the terminal.
    report_once = cache(note)

    async def storage_response(request: Request, error: Exception) -> Response:
        report_once(str(error))
        return json_response({"detail": str(error)}, 503)

    async def not_installed_response(request: Request, error: Exception) -> Response:
        report_once(str(error))
        return json_response({"detail": _NOT_INSTALLED}, 422)

    app.add_exception_handler(StorageError, storage_response)
    app.add_exception_handler(NotInstalledError, not_installed_response)
    app.add_exception_handler(BoggleError, _error_response)
    app.add_exception_handler(RequestValidationError, _error_response)
    app.add_exception_handler(400, _unreadable_body_response)
    app.add_exception_handler(ClientDisconnect, _error_response)  # which nobody will read


async def _error_response(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        detail = _describe(error)
    else:
        detail = without_advice(error)
    return json_response({"detail": detail}, _STATUSES.get(type(error), 422))


async def _unreadable_body_response(request: Request, error: Exception) -> Response:
    """FastAPI gives 400 for JSON that is not UTF-8, is nested too deeply or has a huge number."""
    return json_response({"detail": _NOT_JSON}, 422)


def _describe(error: RequestValidationError) -> str:
    """Return a sentence of our own about the most deeply nested of pydantic's errors."""
    fault = max(error.errors(), key=lambda each: len(each["loc"]))
    kind, value, location = fault["type"], fault.get("input"), fault["loc"][1:]
    if kind == "json_invalid":
        return _NOT_JSON
    if kind == "extra_forbidden":
        return f"{quoted(str(location[-1]))} is not a known part of {_field_name(location[:-1])}"
    limits = {
        key: f"{limit:,.0f}" if isinstance(limit, int | float) else limit
        for key, limit in fault.get("ctx", {}).items()
    }
    needed = _NEEDED.get(kind) or _NEEDED.get(kind.partition("_")[0])
    if needed is None:
        fault_text = _FAULTS.get(kind, "is not valid").format_map(limits)
    else:
        given = f", not {quoted(str(value))}" if type(value) in (str, int, float) else ""
        fault_text = f"must be {needed.format_map(limits)}{given}"
    return printable(f"{_field_name(location)} {fault_text}")


def _field_name(location: Sequence[int | str]) -> str:
    """Return a phrase such as `the version of the round`."""
    # A location also names the members of unions, which mean nothing to a client.
    names = [part for part in map(str, location) if part.islower() and "[" not in part]
    words = [name[:40].replace("_", " ") for name in names if name not in ("str", "int")]
    return "the " + " of the ".join(words[::-1] or ["request"])
