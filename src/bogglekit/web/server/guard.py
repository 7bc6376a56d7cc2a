"""Middleware that checks each request's host, size and type, and adds security headers."""

import ipaddress
import re
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bogglekit.web import request_limits

PICTURE_PATH = "/api/picture"

_REPLY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",  # otherwise a browser might mix the modules of two releases
}
_TOO_LARGE = (
    413,
    f"that is more text than this server's limit of {request_limits.BODY_BYTES // 1024} KB",
)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower().removesuffix(".") == "localhost"


class Guard:
    def __init__(self, app: ASGIApp, *, local_only: bool, allowed_names: Collection[str]) -> None:
        """With `local_only`, refuse any Host header but a loopback name or an allowed one.

        Otherwise any web page could reach the server, by pointing its own domain at 127.0.0.1 (DNS
        rebinding).
        """
        self._app = app
        self._local_only = local_only
        self._allowed_names = allowed_names

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_REPLY_HEADERS)
            await send(message)

        refusal = self._check_headers(scope["method"], scope["path"], Headers(scope=scope))
        if refusal is None and scope["path"] == PICTURE_PATH:  # its route measures it
            await self._app(scope, receive, send_with_headers)
            return
        # A chunked body has no Content-Length, so it is measured as it arrives.
        body = b""
        message: Message = {"more_body": True}
        while refusal is None and message.get("more_body"):
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message.get("body", b"")
            refusal = _TOO_LARGE if len(body) > request_limits.BODY_BYTES else None
        if refusal is not None:
            status, detail = refusal
            await JSONResponse({"detail": detail}, status)(scope, receive, send_with_headers)
            return
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay_body() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, replay_body, send_with_headers)

    def _check_headers(self, method: str, path: str, headers: Headers) -> tuple[int, str] | None:
        """Return the status and message with which to refuse the request, or None to accept it."""
        name = host_name(headers.get("host", ""))
        if self._local_only and not (is_loopback(name) or name in self._allowed_names):
            return 400, (
                f"this server does not answer to {name or 'that name'}. If the name is your "
                f"proxy's, start the server with: boggle serve --allow-host {name or 'NAME'}"
            )
        # Another site's page needs a CORS preflight to send these types, and gets none.
        media_type = headers.get("content-type", "").partition(";")[0].strip().lower()
        if path == PICTURE_PATH:
            if media_type.startswith("image/") or media_type == "application/octet-stream":
                return None
            return 415, "the request must have the picture's type, such as Content-Type: image/jpeg"
        if (length := int(headers.get("content-length", 0))) > request_limits.BODY_BYTES:
            return _TOO_LARGE
        if path.startswith("/api/rooms/") and not length and "transfer-encoding" not in headers:
            return None  # an action with no body needs a token, which no other site has
        if method == "POST" and media_type != "application/json":
            return 415, "the request must have the header Content-Type: application/json"
        return None


def host_name(header: str) -> str:
    """Return the name in a Host header without its port, or "" if the header is malformed."""
    if not re.fullmatch(r"([\w.-]{1,254}|\[[0-9a-fA-F:.]+\])(:[0-9]{1,5})?", header, re.ASCII):
        return ""
    try:
        return (urlsplit(f"//{header}").hostname or "").removesuffix(".")
    except ValueError:
        return ""
