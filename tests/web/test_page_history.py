"""The History view, in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect
from web.page_actions import ROUND, enter, finish

from bogglekit import Lexicon, solve

pytestmark = pytest.mark.both_homes


def import_file(page, content):
    file = {"name": "in.json", "mimeType": "application/json", "buffer": content}
    page.set_input_files("#history-file", file)


def test_a_finished_round_is_kept_once_and_can_be_cleared(open_page):
    page = open_page(ROUND)
    enter(page, "robot", "boot")
    finish(page)
    expect(page.locator("#result")).to_be_visible()
    page.reload()
    page.click("#to-history")
    expect(page.locator("#history-figures dd")).to_have_text(["1", "27%", "27%"])
    expect(page.locator("#history-best li")).to_have_text(["robot 2", "boot 1"])
    page.click("#history-clear")
    page.click("#confirm-yes")
    page.click("#to-play")
    page.reload()
    expect(page.locator("#result")).to_be_visible()
    page.click("#to-history")
    expect(page.locator("#history-empty")).to_be_visible()


def test_the_sample_imports_whole_exports_the_same_and_can_be_practised(open_page, samples):
    page, sample = open_page("#/history"), (samples / "history-1.json").read_bytes()
    import_file(page, b"\xef\xbb\xbf" + sample.replace(b"\n", b"\r\n"))
    expect(page.locator("#history-message")).to_have_text("Added 2 rounds.")
    import_file(page, sample)
    expect(page.locator("#history-message")).to_have_text("Added 0 rounds. You had 2 already.")
    with page.expect_download() as download:
        page.click("#history-export")
    assert json.loads(download.value.path().read_text("utf-8")) == json.loads(sample)
    expect(page.locator("#history-missed li").first).to_have_text("booth 2 times")
    page.click("#practise")
    expect(page.locator("#timer")).to_have_text("Off")
    enter(page, "booth", "orbit")
    expect(page.locator("#score")).to_have_text("4")


def test_a_saved_round_of_release_1_0_is_taken_from_a_file_and_from_storage(open_page, samples):
    saved = (samples / "round-1.json").read_text("utf-8")
    page = open_page("#/history")
    import_file(page, saved.encode())
    expect(page.locator("#history-best li")).to_have_text([re.compile("robot"), re.compile("bit")])
    page = open_page("#/history")
    timed = json.dumps(json.loads(saved) | {"seconds": 10})
    page.evaluate("text => localStorage.setItem('bogglekit.round', text)", timed)
    page.reload()
    expect(page.locator("#history-best li")).to_have_text([re.compile("robot")])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-20], "has been cut short"),
        (lambda text: text.replace('"version":1', '"version":2'), "has version 2"),
        (lambda text: text.replace('"score":2', '"score":"<b>"'), "round 2 is damaged"),
        (lambda text: "[1]", "neither a history nor a saved round"),
    ],
)
def test_a_file_that_cannot_be_read_adds_nothing_and_says_why(open_page, samples, spoil, cause):
    page = open_page("#/history")
    import_file(page, spoil((samples / "history-1.json").read_text("utf-8")).encode())
    expect(page.locator("#history-message")).to_contain_text(cause)
    expect(page.locator("#history-empty")).to_be_visible()


def test_a_days_result_is_shared_without_its_words_even_over_plain_http(open_page, own_server):
    server = own_server("--host", "0.0.0.0")
    page = open_page(server.insecure_url, on=server)
    page.click("#daily")
    expect(page.locator("#word")).to_be_visible()
    saved = json.loads(page.evaluate("localStorage['bogglekit.round']"))
    word = max(solve(saved["board"], Lexicon.load("family"), rules="classic").words, key=len)
    enter(page, word)
    finish(page)
    page.click("#share-result")
    line = rf"bogglekit {saved['day']} 🟩+⬜+ \d+% · 1 word, \d+ points? · classic rules"
    expect(page.locator("#link")).to_have_value(re.compile(f"^{line}$".replace("🟩+", "(🟩)+")))
    expect(page.locator("#copied")).to_have_text("This line is on your clipboard")
    page.goto(f"{server.insecure_url}#/history")
    expect(page.locator("#history-streak")).to_have_text("Your streak is 1 day.")


def test_a_round_with_no_words_is_drawn_with_no_empty_list_however_narrow_the_window(open_page):
    page = open_page(ROUND)
    finish(page)
    expect(page.locator("#result")).to_be_visible()
    page.set_viewport_size({"width": 60, "height": 600})
    page.evaluate("location.hash = '#/history'")
    expect(page.locator("#history-chart circle")).to_have_count(1)
    expect(page.locator("#history-missed li").first).to_contain_text("once")
    expect(page.get_by_text("Your best words")).to_be_hidden()


def test_an_offensive_word_in_an_older_history_is_kept_but_never_offered(open_page, samples):
    history = json.loads((samples / "history-1.json").read_text("utf-8"))
    for each in history["rounds"]:
        each["missed"].insert(0, "rapist")
    page = open_page("#/history")
    import_file(page, json.dumps(history).encode())
    expect(page.locator("#history-missed li").first).to_have_text("booth 2 times")
    expect(page.locator("#history")).not_to_contain_text("rapist")
    with page.expect_download() as download:
        page.click("#history-export")
    assert json.loads(download.value.path().read_text("utf-8")) == history


def test_a_link_and_a_round_of_the_default_list_of_1_1_keep_that_list(open_page):
    page = open_page("#/play?v=1&board=ber/lat/des&rules=course&dictionary=english&level=easy")
    enter(page, "artel", "tsar")  # of which `english` has the first, and `family` the second
    expect(page.locator("#score")).to_have_text("2")
    page.goto(page.url.partition("#")[0])
    page.reload()
    expect(page.locator("#score")).to_have_text("2")
