"""Opens the listening socket, and runs the app on it with uvicorn."""

import errno
import os
import socket
import sys
import webbrowser
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from threading import Thread
from types import FrameType
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from bogglekit.errors import BoggleError
from bogglekit.support.messages import cause_of, printable
from bogglekit.support.notes import note
from bogglekit.web.catalog import Catalog
from bogglekit.web.server.app import create_app
from bogglekit.web.server.connections import TimedConnection, with_timers
from bogglekit.web.server.guard import is_loopback
from bogglekit.web.server.rooms.registry import Registry
from bogglekit.web.server.searches import Searches
from bogglekit.web.server.sharing import Proxy, addresses_to_share, page_url

_OPEN_FILES = 10_240  # the most that every macOS allows


def serve(
    catalog: Catalog,
    rooms: Registry,
    host: str,
    port: int,
    announce: Callable[[str, list[str]], None],
    *,
    open_browser: bool,
    allow_hosts: Iterable[str] = (),
) -> None:
    """Serve until interrupted.

    Once the server is ready, `announce` gets the page's URL here, and its URLs for other machines.
    `allow_hosts` has the name of each proxy in front of it, or the page's whole address there.
    """
    proxies = list(map(Proxy.parse, allow_hosts))
    _allow_many_connections()
    with _listen(host, port) as listener, closing(rooms):
        bound, port = listener.getsockname()[:2]
        if not is_loopback(bound):
            note(f"anyone who can reach port {port} of this machine can use the server")
        address = page_url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bound, bound), port)
        shared = [proxy.url for proxy in proxies if proxy.url]
        shared += (page_url(each, port) for each in addresses_to_share(bound))
        if proxies and not shared:
            note(
                f"to invite others to a room, open the page at {proxies[0].name}, "
                "or give --allow-host its whole address, with https:// or http://"
            )
        catalog.address = next(iter(shared), None)
        searches = Searches(catalog, rooms.has_rooms)
        app = create_app(
            catalog,
            searches,
            rooms,
            local_only=is_loopback(bound),
            allowed_names={proxy.name for proxy in proxies},
        )

        class Server(uvicorn.Server):
            async def startup(self, sockets: list[socket.socket] | None = None) -> None:
                await super().startup(sockets)
                announce(address, shared)
                if open_browser:  # on a thread, since a text browser does not return
                    Thread(target=webbrowser.open, args=[address], daemon=True).start()

            def handle_exit(self, sig: int, frame: FrameType | None) -> None:
                searches.stop_all()
                super().handle_exit(sig, frame)

            async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
                rooms.end_streams()
                await super().shutdown(sockets)

        Server(_config(app)).run([listener])


def _config(app: ASGIApp) -> uvicorn.Config:
    settings: dict[str, Any] = {"log_level": "error", "lifespan": "off", "ws": "none"}
    usual = uvicorn.Config(app, http="h11", **settings)
    usual.load()
    timed: Any = partial(TimedConnection, usual.http_protocol_class)
    return uvicorn.Config(with_timers(app), http=timed, timeout_graceful_shutdown=2, **settings)


def _allow_many_connections() -> None:
    """Raise the limit on open files, which may be 256: each player keeps two connections."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < most:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(
            host, port, type=socket.SOCK_STREAM
        )[0]
    except (OSError, UnicodeError):
        raise BoggleError(
            f"{printable(host) or 'nothing'} is not the name or address of a host"
        ) from None
    listener = socket.socket(family, kind, protocol)
    try:
        if os.name == "posix":  # elsewhere this would let two servers share a port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise BoggleError(
                f"port {port} is already in use: choose another with --port"
            ) from None
        cause = cause_of(error)
        raise BoggleError(f"cannot listen on {printable(host)}, port {port}: {cause}") from None
    return listener
