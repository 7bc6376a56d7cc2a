"""Measures the page with no server, in Chromium, against the start of Pyodide as it comes."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from bench import workloads
from bench.harness import ROOT, Figure, Harness, Table, require_equal
from bogglekit import rolls, score_board, solve

SITE = ROOT / "build/site"
BOARD = "pers/latg/sine/ters"

_BARE_FILES = {
    "bare.html": """<p id="totals"></p><script>
        new Worker("bare.js").onmessage = () => totals.append("0 points")</script>""",
    "bare.js": 'importScripts("pyodide/pyodide.js"); loadPyodide().then(() => postMessage(0))',
}
# The page keeps the times, from the start of its navigation, so that Playwright's are left out.
_WATCH = """
window.changed = {};
new MutationObserver((changes) => {
  for (const { target } of changes) {
    const part = target.closest?.("#totals, #feedback, #study-board, #best-status");
    if (part) changed[part.id] = performance.now();
  }
}).observe(document, { childList: true, subtree: true });
for (const type of ["input", "keydown", "click"]) {
  addEventListener(type, () => { changed.user = performance.now(); }, true);
}
window.longestTask = 0;
new PerformanceObserver((tasks) => {
  longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
}).observe({ type: "longtask" });
"""


def measure(harness: Harness) -> Table:
    yield "The site, in Chromium", "Result"
    chromium = shutil.which("chromium")
    if not (chromium and SITE.exists()):
        yield "Not measured: it needs `make site`, and chromium on the PATH", ""
        return
    with _served(harness.folder / "www") as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        links = f"{url}bare.html", f"{url}site/#/solve?board={BOARD}"
        visits = [[_two_visits(browser, link) for link in links] for _ in range(harness.rounds)]
        for index, visit in enumerate(("a first visit", "a later visit")):
            bare, ours = (min(each[link][index] for each in visits) for link in (0, 1))
            yield f"The first answer, on {visit}", Figure(ours / 1000, " s")
            yield f"That over Pyodide's own start, on {visit}", Figure(ours / bare, at_most=1.3)
        page = _new_page(browser)
        verdicts = _verdicts(page, f"{url}site/")
        yield "A verdict, the median", Figure(median(verdicts), " ms", at_most=50)
        yield f"A verdict, the slowest of {len(verdicts)}", Figure(max(verdicts), " ms")
        solves = _solves_with_heat(page, f"{url}site/")
        yield "From typing a 5x5 board to its heat map", Figure(median(solves), " ms", at_most=300)
        yield "From Stop to the end of a search", Figure(_stop(page), " ms", at_most=50)
        yield "The page's longest pause", Figure(page.evaluate("longestTask"), " ms")


@contextmanager
def _served(folder: Path) -> Iterator[str]:
    shutil.copytree(SITE, folder / "site")
    shutil.copytree(ROOT / "node_modules/pyodide", folder / "pyodide")
    for name, text in _BARE_FILES.items():
        (folder / name).write_text(text)
    command = [sys.executable, "-um", "http.server", "-pHTTP/1.1", "-b127.0.0.1", "0"]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout
            yield re.findall(r"http://\S+/", server.stdout.readline())[0]
        finally:
            server.kill()


def _new_page(browser: Browser) -> Page:
    page = browser.new_page()
    page.add_init_script(_WATCH)
    return page


def _two_visits(browser: Browser, link: str) -> list[float]:
    """Return the milliseconds to the first answer, in a new profile and then in that one again."""
    page, times = _new_page(browser), []
    for _ in range(2):
        page.goto(link)
        page.locator("#totals", has_text="points").wait_for()
        times.append(page.evaluate("changed.totals"))
        page.wait_for_timeout(1500)  # for the site to keep its files
        page.goto("about:blank")
    page.close()
    return times


def _since_the_user(page: Page, part: str) -> float:
    return float(page.evaluate("part => changed[part] - changed.user", part))


def _verdicts(page: Page, url: str) -> list[float]:
    """Return the milliseconds from Enter to the verdict, for good words and bad ones in turn."""
    board, waits = workloads.RECORDS[4], []
    page.goto(f"{url}#/play?board={board}&rules=classic")
    for word in solve(board).words[:25]:
        for typed in (word, f"{word}zz"):
            page.fill("#word", typed)
            page.press("#word", "Enter")
            page.locator("#feedback", has_text=re.compile(rf"^{typed}: (\+|it)")).wait_for()
            waits.append(_since_the_user(page, "feedback"))
    return waits


def _solves_with_heat(page: Page, url: str) -> list[float]:
    """Return the milliseconds for each board. They include the page's pause for more typing."""
    page.goto(f"{url}#/solve?board=a")
    page.check("#heat")
    waits = []
    for board in rolls(10, size=5, seed=1):
        page.fill("#board-text", board.line())
        page.wait_for_timeout(1000)
        shown = page.locator("#totals").inner_text().split()[-2].replace(",", "")
        require_equal(board.line(), int(shown), score_board(board, None))
        require_equal("the heat map's size", page.locator(".worth").count(), 25)
        waits.append(_since_the_user(page, "study-board"))
    return waits


def _stop(page: Page) -> float:
    page.click("#to-explore")
    page.click("#search")
    page.locator("#best-status", has_text=re.compile("run [5-9]")).wait_for()
    with page.workers[-1].expect_event("close"):
        page.click("#search")
    return _since_the_user(page, "best-status")
