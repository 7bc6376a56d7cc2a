"""The server behind a real nginx, with the command and the settings of docs/hosting.md."""

import json
import re
import shutil
import socket
import subprocess
from pathlib import Path
from random import Random
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect
from web.page_actions import BOARD, choose_file
from web.room_actions import make_room

DOC = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")
NAME = "boggle.test"  # which the tests' browser finds at 127.0.0.1
LINE = "pers/latg/sine/ters"
FRAME = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
  access_log off;
  client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
  uwsgi_temp_path temp; scgi_temp_path temp;
  include site.conf;
}
"""


def client_of(port, **options):
    transport = httpx.HTTPTransport(verify=False, retries=5, **options)
    url = f"https://127.0.0.1:{port}/boggle/"
    return httpx.Client(
        base_url=url, headers={"Host": NAME}, transport=transport, timeout=30, trust_env=False
    )


@pytest.fixture
def start_proxy(own_server, skip_or_fail, tmp_path):
    """Return a function that starts both. Only the docs' names, ports and paths are changed."""
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (nginx and shutil.which("openssl")):
        skip_or_fail("nginx or openssl is missing")
    certify = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME}"
    files = f"-keyout {NAME}.key -out {NAME}.pem"
    subprocess.run(f"{certify} {files}".split(), cwd=tmp_path, check=True, capture_output=True)
    started = []

    def start(without=None):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        flag, url = re.search(r"(?m)^boggle serve (--allow-host) (\S+)$", DOC).groups()
        url = url.replace("example.org", f"{NAME}:{port}")
        server = own_server(flag, url)
        site = re.search(r"(?s)```nginx\n(.*?)```", DOC)[1]
        for old, new in (
            ("example.org", NAME),
            ("listen 443", f"listen 127.0.0.1:{port}"),
            ("/etc/ssl", str(tmp_path)),
            (":8000", f":{server.port}"),
            *([(without, "#")] if without else []),
        ):
            assert old in site
            site = site.replace(old, new)
        (tmp_path / "site.conf").write_text(site)
        (tmp_path / "nginx.conf").write_text(FRAME)
        command = [nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]
        started.append(subprocess.Popen(command))
        client = client_of(port)
        client.get("").raise_for_status()
        return SimpleNamespace(
            url=url,
            insecure_url=url,
            port=port,
            server=server,
            client=client,
            post=lambda route, **body: client.post(f"api/{route}", json=body),
        )

    yield start
    for process in started:
        process.kill()
        process.wait()


def grainy_picture(side):
    """Return a PNG of a board, with noise that no format can make small."""
    pytest.importorskip("cv2")
    from PIL import Image
    from vision.drawn_pictures import draw, saved

    noise = Image.frombytes("RGB", (side, side), Random(1).randbytes(3 * side**2))
    return saved(Image.blend(draw(LINE).resize((side, side)), noise, 0.2))


def test_the_page_solves_searches_and_follows_a_room(open_page, start_proxy):
    proxy = start_proxy()
    page = open_page(f"#/solve?{BOARD}", on=proxy, ignore_https_errors=True)
    expect(page.locator("#totals")).to_have_text("8 words, 11 points")
    page.click("#to-explore")
    page.click("#search")
    expect(page.locator("#best-status")).to_contain_text("Searching, run")
    guest = open_page("#/rooms", on=proxy, ignore_https_errors=True)
    host = open_page("#/rooms", on=proxy.server)
    host.fill("#host-form [name=name]", "Ann")
    host.press("#host-form [name=name]", "Enter")
    link = host.locator("#lobby-invitation a")
    expect(link).to_contain_text(f"{proxy.url}#/rooms?code=")
    expect(host.locator("#lobby-invitation svg")).to_be_visible()
    guest.goto(link.text_content())
    guest.fill("#join-form [name=name]", "Bo")
    guest.press("#join-form [name=name]", "Enter")
    expect(guest.locator("#lobby-invitation a")).to_have_text(link.text_content())
    proxy.post(f"rooms/{link.text_content().split('=')[1]}/players", name="Cyrus")
    expect(guest.locator("#room")).to_contain_text("Cyrus")


@pytest.mark.slow
@pytest.mark.parametrize("without", [None, "proxy_http_version"])  # nginx buffers HTTP/1.0
def test_a_large_picture_and_each_line_of_a_stream_get_through(start_proxy, without):
    proxy, picture = start_proxy(without), grainy_picture(1200)
    assert len(picture) > 2 * 2**20
    reply = proxy.client.post("api/picture", content=picture, headers={"Content-Type": "image/png"})
    assert reply.json()["board"] == LINE
    # A buffer would hold lines back, and then let out a block that ends within one.
    with proxy.client.stream("POST", "api/best", json={"size": 2}) as reply:
        block = next(reply.iter_raw())
    assert (block[-1:], json.loads(block.splitlines()[0])["runs"]) == (b"\n", 1)
    (ann,) = make_room(proxy)
    with ann.events() as states:
        assert len(next(states)["players"]) == 1
        ann.invite("Bo")
        assert any(len(state["players"]) == 2 for state in states)


@pytest.mark.slow
def test_one_client_s_wrong_codes_do_not_shut_out_the_others(start_proxy):
    proxy = start_proxy()

    def statuses(client, count):
        return {client.post("api/rooms/A/players", json={"name": "Bo"}).status_code for _ in count}

    assert 429 in statuses(client_of(proxy.port, local_address="127.0.0.2"), range(400))
    assert statuses(proxy.client, range(50)) == {404}


def test_under_nginx_s_own_limit_a_picture_is_shrunk_or_the_limit_is_named(open_page, start_proxy):
    proxy = start_proxy(without="client_max_body_size")
    page = open_page(f"#/solve?{BOARD}", on=proxy, ignore_https_errors=True)
    small, large = grainy_picture(720), grainy_picture(2000)
    assert 2**20 < len(small) < 1_500_000
    for picture in (small, large):
        choose_file(page, "#board-camera", picture)
        page.click("#reading-use")
        expect(page.locator("#board-text")).to_have_value(LINE)
    choose_file(page, "#board-camera", bytes(1_200_000))
    expect(page.locator("#reading-message")).to_contain_text("too large for the proxy")
    expect(page.locator("#offline")).to_be_hidden()


def test_a_refusal_gives_the_flag_which_allows_that_name_and_no_other(server, own_server):
    refusal = server.client.get("/", headers={"Host": "Games.example:443"}).json()["detail"]
    arguments = refusal.partition("boggle serve ")[2].split()
    allowing = own_server(*arguments, "--allow-host", "other.example")
    hosts = "games.example", "GAMES.example.:81", "other.example", "localhost", "a.games.example"
    statuses = [allowing.client.get("/", headers={"Host": host}).status_code for host in hosts]
    assert statuses == [200, 200, 200, 200, 400]
    assert allowing.client.get("/api/options").json()["address"] is None
    assert "open the page at games.example" in allowing.stop()


@pytest.mark.parametrize("name", ["*", "", "a.example,b.example", "a.example/b", "ftp://a.example"])
def test_what_is_neither_a_name_nor_an_address_is_refused(boggle, name):
    status, _, err = boggle("serve", "--no-browser", "--port", 0, "--allow-host", name)
    assert (status, "neither a host's name" in err) == (2, True)
