"""The page with no server: how it loads, keeps itself and fails, from a plain file server."""

import gzip
import json
import re
import shutil
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect
from web.page_actions import PHONE, ROUND, choose, enter, finish, found
from web.test_answers import REQUESTS

pytestmark = pytest.mark.site

CALL = """async ([name, body]) => {
  const main = document.querySelector("script[type=module]").src;
  const { callApi } = await import(new URL("support/api.js", main));
  return callApi(name, body);
}"""
KEPT = {"service_workers": "allow"}


def hold(page, file):
    """Leave the requests for a file unanswered. Return a function that lets them go."""
    page.context.route(f"**/{file}", lambda route: None)
    return lambda: page.context.unroute(f"**/{file}")


def blank(open_page, **options):
    """Return a page of the site's origin that has loaded none of it."""
    return open_page("licences.txt", **options)


def wait_until_kept(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")


def test_every_request_gets_the_servers_answer_in_each_language(open_page, server):
    page = open_page()
    skipped = "options", "qr", "moves", "best"
    requests = [(name, body) for name, body in REQUESTS.items() if name not in skipped]
    for dictionary in ("english", "huge", "french", "spanish"):
        words = {"dictionary": dictionary, "rules": "classic"}
        requests += [
            ("deal", words | {"day": "2027-03-01"}),
            ("deal", words | {"seed": "18446744073709551615", "size": 5}),
            ("inspect", words | {"board": "rscls/deiae/gntrp/iaeso/lmi?c", "wildcard": True}),
            ("standing", words | {"board": "pers/latg/sine/ters"}),
        ]
    page.locator("#start").wait_for()
    for name, body in requests:
        ours, theirs = page.evaluate(CALL, [name, body]), server.post(name, **body).json()
        # JavaScript writes 9.0 as 9, which changes a key, and it rounds a long seed.
        for key in {"round": ["key"], "deal": ["seed"], "practice": ["board"]}.get(name, ()):
            del ours[key], theirs[key]
        assert ours == theirs, (name, body)
    facts = json.loads(page.locator("#site-facts").text_content())
    assert facts["options"] == server.client.get("/api/options").json()


def test_under_7_mb_come_before_the_first_answer_and_the_meanings_only_when_wanted(open_page, site):
    page, fetched = blank(open_page), set()
    page.context.on("request", lambda request: fetched.add(request.url.removeprefix(site.url)))
    page.goto(f"{site.url}#/play?v=1&board=gr/ye&rules=classic&dictionary=family")
    enter(page, "grey")
    finish(page)
    page.mouse.move(0, 0)  # off the list, where it would pick a word
    expect(page.locator("#result")).to_be_visible()
    first = [path or "index.html" for path in fetched if "meanings-" not in path]
    assert sum(len(gzip.compress((site.folder / path).read_bytes())) for path in first) < 7_000_000
    assert sorted(re.findall(r"downloads/(\w+)", " ".join(first))) == ["bogglekit", "python"]


def test_the_screen_comes_first_and_no_clock_runs_until_words_can_be_judged(
    open_page, site, check_screen
):
    page = blank(open_page, **PHONE)
    release = hold(page, "downloads/python-*")
    page.goto(site.url)
    expect(page.locator("#loading")).to_contain_text("the solver")
    choose(page, "#setup", seconds="1 minute")
    check_screen(page, "#loading-bar")
    page.click("#start")
    page.wait_for_timeout(1000)
    released = page.evaluate("Date.now()")
    release()
    expect(page.locator("#word")).to_be_visible()
    assert json.loads(page.evaluate("localStorage['bogglekit.round']"))["started"] > released
    expect(page.locator("#loading")).to_be_hidden()

    release = hold(page, "pyodide.asm.js")
    page.reload()
    expect(page.locator("#loading")).to_be_visible()
    page.wait_for_timeout(2000)
    release()
    enter(page, "boot")
    pause, resume, _ = json.loads(page.evaluate("localStorage['bogglekit.round']"))["moves"]
    assert (pause["action"], resume["action"]) == ("pause", "resume")
    assert resume["at"] - pause["at"] > 2


def test_offline_it_plays_with_what_it_has_and_names_what_it_lacks(open_page, own_site):
    page = open_page("#/solve?board=coe/sru&dictionary=french", on=own_site, **KEPT)
    expect(page.locator("#solve-words")).to_contain_text("cœur")
    wait_until_kept(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    own_site.stop()
    page.reload()
    expect(page.locator("#solve-words")).to_contain_text("cœur")
    choose(page, "#board-form", dictionary="spanish")
    expect(page.locator("#board-error")).to_contain_text("The spanish list could not be downloaded")
    page.goto(link := f"{own_site.url}#/play?board=ni/ño&dictionary=spanish")
    expect(page.locator("#setup-error")).to_contain_text("could not be downloaded")
    assert unquote(page.url) == link
    page.goto(own_site.url + ROUND)
    enter(page, "robot")
    finish(page)
    expect(page.locator("#share")).to_contain_text("You got 18% of the possible 11 points")
    page.click("#summary [data-word=orbit]")
    expect(page.locator("#play-meaning")).to_contain_text("The meanings could not be downloaded")
    own_site.start()
    page.click("#summary [data-word=booth]")
    expect(page.locator("#play-meaning")).to_contain_text("noun")
    next(own_site.folder.glob("downloads/huge-*")).unlink()
    page.goto(f"{own_site.url}#/solve?board=ab/cd&dictionary=huge")
    expect(page.locator("#board-error")).to_contain_text("the site has been updated")


def test_a_new_version_waits_for_the_end_of_the_round_and_loses_nothing(open_page, own_site):
    page = open_page(f"{ROUND}&seconds=600", on=own_site, **KEPT)
    enter(page, "robot")
    wait_until_kept(page)
    (old,) = own_site.folder.glob("page-*")
    shutil.move(old, old.with_name("page-new"))
    for name in ("index.html", "service_worker.js"):
        file = own_site.folder / name
        file.write_text(file.read_text("utf-8").replace(old.name, "page-new"))
    page.evaluate("""() => new Promise((resolve) => {
      navigator.serviceWorker.oncontrollerchange = () => resolve();
      document.dispatchEvent(new Event("visibilitychange"));
    })""")
    page.wait_for_timeout(1500)
    enter(page, "boot")
    expect(found(page)).to_have_count(2)
    script = page.locator("script[type=module]")
    expect(script).to_have_attribute("src", f"{old.name}/main.js")
    finish(page)
    page.click("#change")
    expect(script).to_have_attribute("src", "page-new/main.js")
    own_site.stop()
    page.click("#to-history")
    expect(page.locator("#history-best li")).to_have_text(["robot 2", "boot 1"])

    context = page.context
    page.close()
    (page := context.new_page()).goto(own_site.url)
    expect(page.locator("#result")).to_be_visible()
    kept = page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url).join(" ");
    }""")
    assert ("page-new/" in kept, old.name in kept) == (True, False)


def test_it_can_be_installed(open_page):
    page = open_page()
    session = page.context.new_cdp_session(page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [each["errorId"] for each in errors if each["errorId"] != "in-incognito"] == []
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], page.url)
    for icon in json.loads(manifest["data"])["icons"]:
        assert page.request.get(page.url + icon["src"]).body().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("path", "spoil"),
    [
        ("downloads/python-*", lambda route: route.abort()),
        ("downloads/bogglekit-*", lambda route: route.fulfill(body="<h1>Please log in</h1>")),
        ("pyodide.asm.js", lambda route: route.abort()),
        ("worker.js", lambda route: route.fulfill(status=404)),
    ],
)
def test_a_failed_download_is_named_and_can_be_tried_again(open_page, site, path, spoil):
    page = blank(open_page)
    page.context.route(f"**/{path}", spoil)
    page.goto(site.url + ROUND)
    expect(page.locator("#trouble")).to_contain_text("The solver could not be downloaded")
    page.context.unroute(f"**/{path}")
    page.click("#try-again")
    enter(page, "boot")
    expect(found(page)).to_have_text(["boot 1"])
    expect(page.locator("#trouble")).to_be_hidden()


def test_a_browser_with_no_webassembly_is_told_so(open_page, site):
    page = blank(open_page)
    page.add_init_script("delete window.WebAssembly")
    page.goto(site.url)
    expect(page.locator("#trouble")).to_contain_text("needs WebAssembly")
    expect(page.locator("#try-again")).to_be_hidden()


def test_with_full_storage_it_plays_and_says_that_it_is_not_kept(open_page, site):
    page = blank(open_page, **KEPT)
    quota = {"origin": f"http://127.0.0.1:{site.port}", "quotaSize": 1000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(site.url + ROUND)
    enter(page, "boot")
    expect(found(page)).to_have_text(["boot 1"])
    expect(page.locator("#notice")).to_contain_text("could not be saved on this device")


def test_it_plays_over_plain_http_where_nothing_can_be_kept(open_page, site):
    enter(page := open_page(site.insecure_url + ROUND), "boot")
    expect(found(page)).to_have_text(["boot 1"])


def test_a_search_holds_up_no_other_request_and_stop_ends_its_worker(open_page):
    page = open_page("#/explore?board=rscls/deiae/gntrp/iaeso/lmidc")
    with page.expect_worker(lambda _: len(page.workers) == 2) as started:
        page.click("#search")
    expect(page.locator("#best-status")).to_contain_text(re.compile("run [5-9]"))
    assert page.evaluate(CALL, ["solve", {"board": "rbo/oit/roh"}])["score"] == 16
    with started.value.expect_event("close"):
        page.click("#search")
    expect(page.locator("#best-status")).to_contain_text("Stopped.")


def test_a_worker_that_dies_is_replaced_and_the_round_goes_on(open_page):
    enter(page := open_page(ROUND), "boot")
    expect(found(page)).to_have_count(1)
    page.workers[0].evaluate("site = null")
    enter(page, "riot")
    expect(found(page)).to_have_text(["riot 1", "boot 1"])


def test_the_core_does_without_threads_that_cannot_start(open_page):
    page = open_page(ROUND)
    expect(page.locator("#word")).to_be_visible()
    program = """
from bogglekit import solve
board = "/".join(["perslatgsineters" * 10, "tersinegtalsrepx" * 10] * 80)
solve(board, threads=2).words == solve(board, threads=1).words != ()
"""
    assert page.workers[0].evaluate("text => python.runPython(text)", program) is True


def test_what_needs_a_server_is_named_and_has_no_control(open_page, site):
    page = open_page()
    expect(page.locator("#setup")).to_contain_text("need boggle serve", use_inner_text=True)
    page.click("#to-solve")
    expect(page.locator("#board-text")).to_be_visible()
    expect(page.locator("#board-camera")).to_be_hidden()
    page.goto(f"{site.url}#/projector?code=BCDFGH")
    expect(page.locator("#host-error")).to_contain_text("not on this device")
    expect(page.locator("#entrance button:visible")).to_have_text([re.compile("real dice")])


def test_the_licences_of_all_that_it_bundles_are_a_link_away(open_page):
    page = open_page()
    page.get_by_text("Licences").click()
    for part in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "WordNet", "Wenzel Jakob"):
        expect(page.locator("body")).to_contain_text(part)
