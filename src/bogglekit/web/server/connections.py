"""Closes a connection whose request does not arrive in time, which uvicorn would keep for ever."""

import asyncio
from collections.abc import Callable
from typing import Any

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bogglekit.web import request_limits


class TimedConnection(asyncio.Protocol):
    """Starts a new connection's timer, and hands the connection to the server's own protocol."""

    def __init__(
        self, usual: Callable[..., asyncio.Protocol], app_state: dict[str, Any], **settings: Any
    ) -> None:
        # The app finds `app_state` in the scope of each request.
        self._protocol = usual(app_state={**app_state, "connection": self}, **settings)
        self._answering = 0  # requests that have arrived whole

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = transport
        self._start_timer()
        transport.set_protocol(self._protocol)
        self._protocol.connection_made(transport)
        del self._protocol  # which refers to this, and so would outlive its connection

    def request_arrived(self) -> None:
        self._answering += 1
        self._timer.cancel()

    def request_answered(self) -> None:
        self._answering -= 1
        if not self._answering:
            self._start_timer()

    def _start_timer(self) -> None:
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(request_limits.REQUEST_SECONDS, self._transport.close)


def with_timers(app: ASGIApp) -> ASGIApp:
    """Return an app that stops its connection's timer while it answers a whole request."""

    async def timed_app(scope: Scope, receive: Receive, send: Send) -> None:
        connection: TimedConnection = scope["state"]["connection"]
        has_arrived = False

        async def receive_and_note() -> Message:
            nonlocal has_arrived
            message = await receive()
            if not (has_arrived or message.get("more_body")):
                has_arrived = True
                connection.request_arrived()
            return message

        try:
            await app(scope, receive_and_note, send)
        finally:
            if has_arrived:
                connection.request_answered()

    return timed_app
