"""What every request must pass, and what every reply carries."""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bogglekit.web import limits

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",  # or a browser might mix the modules of two releases
}
_TOO_LARGE = 413, f"the request is over this server's limit of {limits.BODY_BYTES // 1024} KB"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower().removesuffix(".") == "localhost"


class Guard:
    def __init__(self, app: ASGIApp, *, local_only: bool) -> None:
        """A server for this machine alone answers only to its own names. Otherwise any web page
        could reach it, by pointing a name of its own at 127.0.0.1.
        """
        self._app = app
        self._local_only = local_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self._refusal(scope["method"], Headers(scope=scope))
        body = b""
        message: Message = {"more_body": True}
        while refusal is None and message.get("more_body"):
            message = await receive()
            body += message.get("body", b"")
            refusal = _TOO_LARGE if len(body) > limits.BODY_BYTES else None
        if refusal is not None:
            await JSONResponse({"detail": refusal[1]}, refusal[0])(scope, receive, send_guarded)
            return
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_guarded)

    def _refusal(self, method: str, headers: Headers) -> tuple[int, str] | None:
        if self._local_only and not is_loopback(_host_name(headers.get("host", ""))):
            return 400, "this server answers only to localhost, and the Host header names another"
        if int(headers.get("content-length", 0)) > limits.BODY_BYTES:
            return _TOO_LARGE
        # Another site's page cannot send this type without asking leave, which is never given.
        kind = headers.get("content-type", "").partition(";")[0].strip().lower()
        if method == "POST" and kind != "application/json":
            return 415, "the request must have the header Content-Type: application/json"
        return None


def _host_name(header: str) -> str:
    try:
        return "" if "@" in header or "/" in header else urlsplit(f"//{header}").hostname or ""
    except ValueError:
        return ""
