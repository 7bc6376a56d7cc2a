"""The routes about one board: solving it, studying it, and playing it alone.

The route functions' names and docstrings appear in the OpenAPI description.
"""

import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from bogglekit.documents import Document, json_line
from bogglekit.errors import NotAllowedError, TimeLimitError
from bogglekit.search_settings import SearchSettings
from bogglekit.support.deadline import Deadline
from bogglekit.support.rng import seed_or_new
from bogglekit.web import answers, bodies, replies, request_limits
from bogglekit.web.server.responses import json_response, refusals
from bogglekit.web.server.rooms.registry import Registry
from bogglekit.web.server.runner import Job
from bogglekit.web.server.searches import Searches
from bogglekit.web.server.sharing import qr_rows

_Body = TypeVar("_Body")

api = APIRouter(prefix="/api", responses=refusals(400, 413, 415, 422, 429))


async def _check_solve_is_on(request: Request) -> None:
    rooms: Registry = request.app.state.rooms
    if not rooms.allows_solve:
        raise NotAllowedError("Solve is turned off on this server")


# The routes that list a board's words.
solving = APIRouter(responses=refusals(403), dependencies=[Depends(_check_solve_is_on)])


@api.get("/options", response_model=replies.Options)
async def options(request: Request) -> Response:
    """Return the rules, lists and levels that a request can name, and the server's limits."""
    state = request.app.state
    sharing = {"address": state.address, "allows_solve": state.rooms.allows_solve}
    return json_response(answers.list_options(state.catalog) | sharing)


@solving.post("/solve", response_model=replies.Solved)
async def solve(body: bodies.Question, request: Request) -> Response:
    """Return every word on a board, as `boggle solve --json` does."""
    return await _run_handler(request, body, body, answers.solve_board)


@solving.post("/inspect", response_model=replies.Inspected)
async def inspect(body: bodies.Inspect, request: Request) -> Response:
    """Solve a board, and add its tiles, what each is worth, and notes on how it was read."""
    return await _run_handler(request, body, body, answers.inspect_board)


@solving.post("/through", response_model=replies.WordsThrough)
async def through(body: bodies.Through, request: Request) -> Response:
    """Return the words that have a path through all the cells, each with its best such path."""
    return await _run_handler(request, body, body, answers.words_through)


@solving.post("/steps", response_model=replies.Stepped)
async def steps(body: bodies.Steps, request: Request) -> Response:
    """Return a batch of the steps of the reference engine's recursion."""
    return await _run_handler(request, body, body, answers.search_steps)


api.include_router(solving)


@api.post("/standing", response_model=replies.Standing, responses=refusals(403))
async def standing(body: bodies.Question, request: Request) -> Response:
    """Return a histogram of the scores of rolls of this size, and the board's rank among them."""
    return await _run_handler(request, body, body, answers.rank_board)


@api.post("/deal", response_model=replies.Dealt)
async def deal(body: bodies.DealRequest, request: Request) -> Response:
    """Return a board to play on: a roll, or the board of a day."""
    return await _run_volunteering(request, body, answers.deal_board)


@api.post("/practice", response_model=replies.Practice)
async def practice(body: bodies.SomeWords, request: Request) -> Response:
    """Return a board that has as many of these words as fit easily, the earlier ones first."""
    return await _run_volunteering(request, body, answers.practice_board)


@api.post("/suitable", response_model=replies.Suitable)
async def suitable(body: bodies.SomeWords, request: Request) -> Response:
    """Return those of these words that this server would offer to a player."""
    return await _run_volunteering(request, body, answers.suitable_words)


@api.post("/qr", response_model=replies.QrCode)
async def qr_code(body: bodies.QrRequest) -> Response:
    """Return the QR code for a link."""
    return json_response({"rows": qr_rows(body.text)})


@api.post("/round", response_model=replies.RoundState, responses=refusals(403))
async def replay(body: bodies.RoundRequest, request: Request) -> Response:
    """Replay a saved round, and return its state."""
    handler = partial(answers.replay_round, family_safe=request.app.state.catalog.family_safe)
    return await _run_handler(request, body, body.round, handler)


@api.post("/define", response_model=replies.Definition)
async def define(body: bodies.DefineRequest, request: Request) -> Response:
    """Return a word's meaning, if the list is English and the word is known."""
    return await _run_volunteering(request, body, answers.define_word)


class _JsonLinesResponse(StreamingResponse):
    media_type = "application/x-ndjson"


@api.post("/best", response_class=_JsonLinesResponse, responses={200: {"model": replies.Leader}})
async def best(body: bodies.BestRequest, request: Request) -> Response:
    """Search for the best board, and send the best so far as a line of JSON now and then.

    A better board is sent at once. Close the connection to stop the search.
    """
    searches: Searches = request.app.state.searches
    seeded = body.model_copy(update={"seed": seed_or_new(body.seed)})
    deadline = Deadline(body.seconds)

    async def leader_after(run: int, before: Document | None) -> Document | None:
        job = Job(partial(answers.best_of_run, run), seeded, seeded)
        with suppress(TimeLimitError, ClientDisconnect, HTTPException):
            found: Document = json.loads(await searches.run_in_slot(request, job, deadline.check()))
            return (before if before and before["score"] >= found["score"] else found) | {
                "runs": run + 1
            }
        return None

    async def lines(leader: Document | None) -> AsyncIterator[str]:
        sent, pause = None, Deadline(request_limits.PROGRESS_SECONDS)
        while leader is not None:
            if sent is None or leader["score"] > sent["score"] or pause.passed():
                yield json_line(leader)
                sent, pause = leader, Deadline(request_limits.PROGRESS_SECONDS)
            last, leader = leader, await leader_after(leader["runs"], leader)
            if leader is None and last is not sent:
                yield json_line(last)

    class ResponseInSlot(Response):
        async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
            # The first line is awaited here, so that a bad request is refused with its status.
            with searches.slot():
                content = lines(await leader_after(0, None))
                unbuffered = {"X-Accel-Buffering": "no"}  # or nginx would hold the lines back
                await _JsonLinesResponse(content, headers=unbuffered)(scope, receive, send)

    return ResponseInSlot()


async def _run_volunteering(
    request: Request, body: bodies.Words, handler: Callable[..., Document]
) -> Response:
    """Run a handler that chooses what to show, and so must know if the server is family-safe."""
    family_safe = request.app.state.catalog.family_safe
    return await _run_handler(request, body, body, partial(handler, family_safe=family_safe))


async def _run_handler(
    request: Request,
    body: _Body,
    settings: bodies.Words,
    handler: Callable[[_Body, SearchSettings], Document],
) -> Response:
    """Run the handler off the event loop, with the word list and rules that `settings` names.

    A request about a board that a room is playing is refused, whichever route it comes by.
    """
    guarded = (
        request.app.state.rooms.guarded_boards() if isinstance(settings, bodies.Question) else ()
    )
    searches: Searches = request.app.state.searches
    content = await searches.run(request, Job(handler, body, settings, guarded))
    # By this the page can tell that the server was restarted with another list.
    headers = {"Word-List": request.app.state.catalog.digest}
    return Response(content, media_type="application/json", headers=headers)
