import socket
from types import SimpleNamespace

import psutil
import pytest

from bogglekit.web.server.sharing import addresses_to_share


@pytest.fixture
def laptop(monkeypatch):
    """The interfaces of a laptop with Docker, whose cable is out."""
    interfaces = {
        "lo": ["127.0.0.1", "::1"],
        "docker0": ["172.17.0.1"],
        "eth0": ["192.168.7.7"],
        "wlan0": ["10.0.0.5", "fe80::1%wlan0", "2001:db8::5"],
        "wlan1": ["169.254.3.3"],
    }
    addresses = {
        name: [(socket.AF_INET6 if ":" in one else socket.AF_INET, one, None) for one in each]
        for name, each in interfaces.items()
    }
    states = {name: SimpleNamespace(isup=name != "eth0") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


@pytest.mark.parametrize(
    ("bound", "expected"),
    [
        ("0.0.0.0", ["10.0.0.5", "172.17.0.1"]),
        ("::", ["10.0.0.5", "2001:db8::5", "172.17.0.1"]),
        ("10.0.0.5", ["10.0.0.5"]),
        ("127.0.0.1", []),
    ],
)
def test_the_address_to_share_is_one_that_a_phone_can_reach(laptop, bound, expected):
    assert addresses_to_share(bound) == expected
