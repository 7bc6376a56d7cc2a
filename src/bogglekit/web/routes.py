"""The routes: each takes a request to its answer, and an error to a sentence."""

import mimetypes
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import StreamingResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from bogglekit.engine.interface import Search
from bogglekit.errors import BoggleError, TimeLimitError
from bogglekit.render.solver import Document, json_line
from bogglekit.support.deadline import Deadline
from bogglekit.support.messages import printable
from bogglekit.support.version import VERSION
from bogglekit.web import handlers, models, replies
from bogglekit.web.catalog import Catalog
from bogglekit.web.guard import Guard
from bogglekit.web.searches import Searches

_Asked = TypeVar("_Asked")

_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": replies.Refusal, "description": description}
    for status, description in {
        400: "A foreign Host header",
        413: "The body is too large",
        415: "The body is not marked as JSON",
        422: "Bad input, or past a limit on size or time",
        429: "Too many searches at once",
    }.items()
}

api = APIRouter(prefix="/api", responses=_REFUSALS)


def create_app(catalog: Catalog, searches: Searches, *, local_only: bool) -> FastAPI:
    # The pages of docs are off because they would fetch their scripts from elsewhere.
    app = FastAPI(title="bogglekit", version=VERSION, docs_url=None, redoc_url=None)
    app.state.catalog, app.state.searches = catalog, searches
    app.include_router(api)
    app.add_middleware(Guard, local_only=local_only)
    app.add_exception_handler(BoggleError, _refuse)
    app.add_exception_handler(RequestValidationError, _refuse)
    mimetypes.add_type("text/javascript", ".js")  # Windows may have been told otherwise
    page = StaticFiles(directory=Path(__file__).with_name("page"))
    app.mount("/page", page)

    @app.get("/", include_in_schema=False)
    async def index(request: Request) -> Response:
        return await page.get_response("index.html", request.scope)

    return app


@api.get("/options", response_model=replies.Options)
async def options(request: Request) -> Response:
    """The rules, lists and levels that a request can name, and the server's limits."""
    return _json(handlers.options(request.app.state.catalog))


@api.post("/solve", response_model=replies.Solved)
async def solve(asked: models.Question, request: Request) -> Response:
    """Every word on a board, as `boggle solve --json` gives them."""
    return await _answer(request, asked, asked, handlers.solved)


@api.post("/inspect", response_model=replies.Inspected)
async def inspect(asked: models.Inspect, request: Request) -> Response:
    """The same, with the tiles to draw, what each is worth, and notes on how the board was read."""
    return await _answer(request, asked, asked, handlers.inspected)


@api.post("/through", response_model=replies.WordsThrough)
async def through(asked: models.Through, request: Request) -> Response:
    """The words that can be traced through all of some cells, each with such a path."""
    return await _answer(request, asked, asked, handlers.through)


@api.post("/steps", response_model=replies.Stepped)
async def steps(asked: models.Steps, request: Request) -> Response:
    """A stretch of the reference engine's recursion."""
    return await _answer(request, asked, asked, handlers.stepped)


@api.post("/standing", response_model=replies.Standing)
async def standing(asked: models.Question, request: Request) -> Response:
    """A histogram of the scores of rolls of this board's size, and its place among them."""
    return await _answer(request, asked, asked, handlers.placed)


@api.post("/deal", response_model=replies.Dealt)
async def deal(asked: models.DealRequest, request: Request) -> Response:
    """A board to play on."""
    return await _answer(request, asked, asked, handlers.dealt)


@api.post("/round", response_model=replies.RoundState)
async def replay(asked: models.RoundRequest, request: Request) -> Response:
    """How a round stands after all its moves."""
    return await _answer(request, asked, asked.round, handlers.replayed)


class _Lines(StreamingResponse):
    media_type = "application/x-ndjson"


@api.post("/best", response_class=_Lines, responses={200: {"model": replies.Leader}})
async def best(asked: models.BestRequest, request: Request) -> Response:
    """Searches for the best board, and sends the best so far as a line of JSON after each run.
    Close the connection to stop it.
    """
    searches: Searches = request.app.state.searches
    catalog: Catalog = request.app.state.catalog
    deadline = Deadline(asked.seconds)
    search = await searches.quickly(lambda: _search(catalog, asked, deadline))
    leaders = handlers.leaders(asked, search)

    async def following() -> Document | None:
        with suppress(TimeLimitError):
            return await searches.attend(request, deadline, lambda: next(leaders, None))
        return None

    async def lines(leader: Document | None) -> AsyncIterator[str]:
        while leader is not None:
            yield json_line(leader)
            leader = None if await request.is_disconnected() else await following()

    class Reply(Response):
        async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
            # The first line is awaited here, so that a bad request is refused with its status.
            with searches.place(deadline):
                await _Lines(lines(await following()))(scope, receive, send)

    return Reply()


async def _answer(
    request: Request,
    asked: _Asked,
    words: models.Words,
    answer: Callable[[_Asked, Search], Document],
) -> Response:
    catalog: Catalog = request.app.state.catalog
    searches: Searches = request.app.state.searches
    if not catalog.is_ready(words.dictionary):
        await searches.quickly(lambda: catalog.lexicon(words.dictionary))
    return await searches.run(
        request, lambda deadline: _json(answer(asked, _search(catalog, words, deadline)))
    )


def _search(catalog: Catalog, asked: models.Words, deadline: Deadline) -> Search:
    rules = catalog.rules(asked.rules)
    if isinstance(asked, models.Question):
        if asked.wildcard:
            rules = rules.replace(wildcards=True)
        if asked.min_length is not None:
            rules = rules.replace(min_length=asked.min_length)
    return Search(catalog.lexicon(asked.dictionary), rules, 1, deadline)


def _json(document: Document, status: int = 200) -> Response:
    return Response(json_line(document), status, media_type="application/json")


async def _refuse(request: Request, error: Exception) -> Response:
    if not isinstance(error, RequestValidationError):
        return _json({"detail": str(error)}, 422)
    fault = max(error.errors(), key=lambda each: len(each["loc"]))
    if fault["type"] == "json_invalid":
        return _json({"detail": "the request is not valid JSON"}, 422)
    # A union names each of its members in the place, which mean nothing to a client.
    names = [part for part in map(str, fault["loc"][1:]) if part.islower() and "[" not in part]
    place = ".".join(name for name in names if name not in ("str", "int")) or "the request"
    return _json(
        {"detail": printable(f"{place[:80]}: {fault['msg'][:1].lower()}{fault['msg'][1:]}")}, 422
    )
