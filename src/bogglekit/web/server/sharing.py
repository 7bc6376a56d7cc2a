"""The addresses at which other machines can reach the server, and their QR codes."""

import io
import re
import socket
from ipaddress import ip_address
from typing import NamedTuple

import psutil
import segno

from bogglekit.errors import BoggleError
from bogglekit.support.messages import quoted
from bogglekit.web.server.guard import host_name, is_loopback

# The starts of the names of interfaces that lead to containers, virtual machines and tunnels.
_VIRTUAL = (
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tun",
    "utun",
    "veth",
    "virbr",
    "virtual",
    "vm",
    "wg",
)
_LIGHT_ON_DARK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


class Proxy(NamedTuple):
    """Where a proxy shows the page."""

    name: str  # as in a Host header
    url: str | None  # a name alone does not say what the scheme, port and path are

    @staticmethod
    def parse(text: str) -> "Proxy":
        """Read a host's name, or the page's whole address."""
        parts = re.fullmatch(r"(https?://)?([^/]+)(/[\w.~%/-]*)?", text, re.ASCII | re.IGNORECASE)
        scheme, host, path = parts.groups("") if parts else ("", "", "")
        if not (name := host_name(host)) or (path.strip("/") and not scheme):
            raise BoggleError(
                f"{quoted(text)} is neither a host's name, such as example.org, nor an address, "
                "such as https://example.org/boggle/"
            )
        return Proxy(name, f"{(scheme + host).lower()}{path.rstrip('/')}/" if scheme else None)


def page_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def addresses_to_share(bound: str) -> list[str]:
    """Return the addresses of a socket that is bound so, the likeliest for a home network first."""
    if not ip_address(bound).is_unspecified:
        return [] if is_loopback(bound) else [bound]
    families = {socket.AF_INET, socket.AF_INET6 if ":" in bound else socket.AF_INET}
    states = psutil.net_if_stats()
    found = [
        (
            name.lower().startswith(_VIRTUAL),
            ":" in address,
            not address.startswith("192.168."),
            address,
        )
        for name, addresses in psutil.net_if_addrs().items()
        for family, address, *_ in addresses
        if family in families and name in states and states[name].isup
        if not (ip_address(address).is_loopback or ip_address(address).is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def qr_text(text: str, *, in_colour: bool) -> str:
    """Return a QR code in block characters, which stand for its light squares.

    In colour it has its own background, so that it is not a negative on a light terminal.
    """
    drawing = io.StringIO()
    segno.make_qr(text, error="m").terminal(drawing, compact=True)
    start, end = (_LIGHT_ON_DARK, _PLAIN) if in_colour else ("", "")
    return "".join(f"{start}{line}{end}\n" for line in drawing.getvalue().splitlines())
