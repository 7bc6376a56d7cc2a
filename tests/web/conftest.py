import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from platforms import OWN_CONSOLE

pytest.importorskip("fastapi")

BROWSERS = "chromium", "chromium-browser", "google-chrome"
# A name for the loopback address that a browser trusts no more than an address on a home network.
INSECURE_HOST = "boggle.test"
# The server closes an idle connection, which resets a request that is sent on it at that moment. A
# browser sends the request again, and httpx does not.
NO_REUSE = httpx.Limits(max_keepalive_connections=0)
BUILT_SITE = Path(__file__).parents[2] / "build/site"
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


class Server:
    """`boggle serve`, as a process of its own on a free port."""

    def __init__(self, data, *arguments):
        self.data, self._arguments, self.port = data, ("--data", data, *arguments), 0
        self.start()
        self.client = httpx.Client(base_url=self.url, timeout=60, trust_env=False, limits=NO_REUSE)

    def start(self):
        boggle = Path(sys.executable).with_name("boggle")
        command = [boggle, "serve", "--no-browser", "--port", str(self.port), *self._arguments]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8", **OWN_CONSOLE
        )
        self.url, port = re.search(r"http://.*:(\d+)/", self.process.stdout.readline()).group(0, 1)
        self.port = int(port)
        self.insecure_url = f"http://{INSECURE_HOST}:{port}/"  # which needs --host 0.0.0.0

    def stop(self):
        """Kill the server, and return what it wrote to stderr."""
        self.process.kill()
        return self.process.communicate()[1]

    def post(self, route, **body):
        return self.client.post(f"/api/{route}", json=body)


class Site:
    """A copy of what `make site` built, under a sub-path of a plain file server."""

    def __init__(self, root):
        assert BUILT_SITE.exists(), "there is no site: run `make test-site`"
        self.folder = shutil.copytree(BUILT_SITE, root / "games/boggle", copy_function=shutil.copy)
        self._root, self.port = root, 0
        self.start()

    def start(self):
        command = [
            sys.executable,
            "-um",
            "http.server",
            "-pHTTP/1.1",
            "-b127.0.0.1",
            str(self.port),
        ]
        self.process = subprocess.Popen(
            command, cwd=self._root, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self.port = int(re.search(r"port (\d+)", self.process.stdout.readline())[1])
        self.url = f"http://127.0.0.1:{self.port}/games/boggle/"
        self.insecure_url = f"http://{INSECURE_HOST}:{self.port}/games/boggle/"

    def stop(self):
        with self.process:
            self.process.kill()


def pytest_generate_tests(metafunc):
    """Run a test that is marked `both_homes` on the site too, unless it is about a server."""
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    needs_a_server = "server_only" in marks or "own_server" in metafunc.fixturenames
    if "both_homes" in marks and not needs_a_server:
        homes = ["server", pytest.param("site", marks=pytest.mark.site)]
        metafunc.parametrize("home", homes, indirect=True)


@pytest.fixture
def home(request):
    """Where `open_page` finds the page: the server, or for a test that is marked so, the site."""
    return request.getfixturevalue("site" if request.node.get_closest_marker("site") else "server")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    yield (running := Site(tmp_path_factory.mktemp("site")))
    running.stop()


@pytest.fixture
def own_site(tmp_path):
    """A site that a test may stop or change."""
    yield (running := Site(tmp_path / "site"))
    running.stop()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    yield (running := Server(tmp_path_factory.mktemp("server") / "data"))
    assert running.stop() == ""


@pytest.fixture(scope="session")
def room_server(tmp_path_factory):
    """A server for tests that make rooms, whose boards it then refuses to solve."""
    yield (running := Server(tmp_path_factory.mktemp("server") / "data"))
    assert running.stop() == ""


@pytest.fixture
def own_server(tmp_path_factory):
    started = []

    def start(*arguments, data=None):
        started.append(Server(data or tmp_path_factory.mktemp("server") / "data", *arguments))
        return started[-1]

    yield start
    for running in started:
        running.process.kill()


@pytest.fixture(scope="session")
def skip_or_fail():
    """Return `pytest.skip` for a missing tool, or `pytest.fail` if the tools are required."""
    return pytest.fail if os.environ.get("BOGGLEKIT_REQUIRE_BROWSER") else pytest.skip


@pytest.fixture(scope="session")
def chromium(skip_or_fail):
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        skip_or_fail("there is no browser: install Chromium, and put it on the PATH")
    return path


@pytest.fixture(scope="module")
def browser(chromium):
    """Launch a browser for each module, since Playwright's event loop disturbs other tests."""
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        flags = [f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1", "--disable-gpu"]
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def open_page(browser, home):
    """Open pages in fresh profiles. Fail if one throws, breaks the CSP or fetches elsewhere."""
    contexts, faults = [], []

    def open_page(link="", on=home, **options):
        usual = {"reduced_motion": "reduce", "service_workers": "block"}  # which halves the work
        contexts.append(browser.new_context(**usual | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.on(
            "console",
            lambda message: "Content Security" in message.text and faults.append(message.text),
        )
        own = on.url, on.insecure_url
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request))
        page.goto(link if link.startswith("http") else on.url + link)
        if not link.endswith(".txt"):  # the scripts go on starting after the page has loaded
            page.wait_for_function("() => document.title !== 'bogglekit'")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def check_screen(skip_or_fail):
    """Return a check that a page, once it is ready, fits and has nothing serious for axe."""
    if not AXE.exists():
        skip_or_fail("axe-core is missing: install npm, and run `make test-slow`")

    def check(page, ready):
        page.locator(ready).first.wait_for()
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text("utf-8") + "; null")
        findings = page.evaluate("axe.run()")["violations"]
        serious = [f for f in findings if f["impact"] in ("serious", "critical")]
        assert [(f["id"], f["nodes"][0]["html"]) for f in serious] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    return check
