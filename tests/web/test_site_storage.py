"""What only the site keeps on a device: the user's own word list, and the scores for real dice."""

import gzip
import io
import json
import re

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect
from web.page_actions import PHONE, choose, type_board
from web.room_page_actions import expect_standings, start, stop

pytestmark = pytest.mark.site

PUT_LIST = """(list) => new Promise((resolve) => {
  const opening = indexedDB.open("bogglekit /games/boggle/", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("lists").put(list, "own");
  opening.onsuccess = () => resolve();
})"""


def open_files(page, **files):
    """Choose files, each named as its keyword is, with a dot for its underscore."""
    with page.expect_file_chooser() as chooser:
        page.click("#own-list-choose")
    chooser.value.set_files(
        [
            {"name": name.replace("_", "."), "mimeType": "text/plain", "buffer": content}
            for name, content in files.items()
        ]
    )


def workbook(*words):
    book, file = Workbook(), io.BytesIO()
    for word in words:
        book.active.append([word])
    book.save(file)
    return file.getvalue()


def test_the_courses_list_scores_234_and_is_there_next_time_even_offline(
    open_page, own_site, shared, check_screen
):
    page = open_page("#/solve?board=a&rules=classic", on=own_site, service_workers="allow", **PHONE)
    type_board(page, "eaar/lvts/raan/oise")
    choose(page, "#board-form", dictionary="Your own list…")
    open_files(page, lexicon_dat=(shared / "words/lexicon.dat").read_bytes())
    expect(page.locator("#own-list-said")).to_contain_text("It has 127,142 words")
    check_screen(page, "#own-list-remove")
    page.keyboard.press("Escape")
    expect(page.locator("#totals")).to_contain_text("234 points")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    own_site.stop()
    page.reload()
    expect(page.locator("#totals")).to_contain_text("234 points")
    page.click("#to-play")
    expect(page.locator("#setup option:checked")).to_contain_text(["course", "lexicon.dat"])
    page.click("#open-own-list")
    page.click("#own-list-remove")
    expect(page.locator("#own-list-said")).to_have_text("It has been removed.")
    page.reload()
    expect(page.locator("#setup option:checked")).to_contain_text(["course", "family"])


def test_a_list_is_read_in_each_form_and_a_bad_one_changes_nothing(open_page):
    page = open_page("#/solve?board=ca/té&rules=classic")
    choose(page, "#board-form", dictionary="Your own list…")
    text, words = "cat\r\ncaté\r\ndog\r\n", page.locator("#solve-words .chip")
    said = page.locator("#own-list-said")
    for files in (
        {"a_txt": text.encode("utf-16")},
        {"b_txt": text.encode("cp1252")},
        {"c_gz": gzip.compress(text.encode())},
        {"d_xlsx": workbook(*text.split())},
        {"e_json": json.dumps(text.split()).encode()},
        {"f_aff": "SET UTF-8\nSFX A Y 1\nSFX A 0 é .\n".encode(), "f_dic": b"2\ncat/A\ndog\n"},
    ):
        open_files(page, **files)
        expect(page.locator("#own-list-name")).to_have_text(list(files)[-1].replace("_", "."))
        expect(said).to_contain_text("It has 3 words.")
        expect(said).not_to_contain_text("--")
        expect(words).to_contain_text(["cat", "cat"])
    for files, cause in (
        ({"g_pdf": b"%PDF-1.4"}, '"g.pdf" is not text but a PDF document.'),
        ({"h_txt": b""}, '"h.txt" has no words.'),
        ({"i_txt": b"cat", "j_txt": b"dog"}, "Choose one file"),
    ):
        open_files(page, **files)
        expect(page.locator("#own-list-error")).to_contain_text(cause)
    expect(page.locator("#own-list-name")).to_have_text("f.dic")
    open_files(page, k_txt="tacé\nacte\n".encode())
    expect(words).to_have_count(1)
    page.keyboard.press("Escape")
    choose(page, "#board-form", dictionary="Your own list…")
    page.select_option("#own-list-language", label="French")
    expect(words).to_have_count(2)


def test_a_game_takes_the_list_that_is_opened_from_it_and_is_asked_before_it_goes(open_page):
    page = open_page("#/rooms")
    page.fill("#host-form [name=name]", "Ann")
    page.click("#host-dice")
    choose(page, "#settings-form", seconds="No timer", dictionary="Your own list…")
    open_files(page, words_txt=b"hoorb\nboot\n")
    expect(page.locator("#room-about")).to_contain_text("custom list")
    page.keyboard.press("Escape")
    start(page)
    page.get_by_label("Ann", exact=True).fill("hoorb")
    page.click("#paper-done")
    expect_standings(page, [("Ann", 1, 2, 2)])
    page.click("#to-play")
    page.click("#open-own-list")
    for answer, is_kept in (("no", True), ("yes", False)):
        page.click("#own-list-remove")
        page.click(f"#confirm-{answer}")
        expect(page.locator("#own-list-name")).to_be_visible(visible=is_kept)
    page.keyboard.press("Escape")
    page.click("#to-rooms")
    expect_standings(page, [("Ann", 1, 2, 2)])
    page.click("#to-history")
    expect(page.locator("#history-figures dd")).to_have_text(["1", "67%", "67%"])


def test_an_own_list_of_version_1_opens(open_page, site, samples):
    page = open_page("licences.txt")
    page.evaluate(PUT_LIST, json.loads((samples / "own-list-1.json").read_text("utf-8")))
    page.goto(f"{site.url}#/solve?v=1&board=coe/sru&dictionary=*")
    expect(page.locator("#solve-words .chip")).to_have_text([re.compile("cœur")])
    expect(page.locator("#board-form option:checked")).to_contain_text(["course", "mots.txt"])


def test_one_phone_keeps_the_score_for_an_evening_through_reloads(open_page, check_screen):
    page = open_page("#/rooms", **PHONE)
    page.fill("#host-form [name=name]", "Ann")
    page.press("#host-form [name=name]", "Enter")
    for name in ("Gran", "ann"):
        page.fill("#paper-player-form input", name)
        page.press("#paper-player-form input", "Enter")
        expect(page.locator("#room-standings bdi")).to_have_text(["Ann", "Gran"])
    expect(page.locator("#room-error")).to_have_text('The name "ann" is taken: choose another.')
    choose(page, "#settings-form", rules="course")
    expect(page.locator("#room-about")).to_contain_text("course rules")
    expect(page.locator(".room-links > :visible")).to_have_text(["Other games", "Leave"])
    check_screen(page, "#next-start")
    start(page, "r b o\no i t\nr o x")
    page.click("#room-pause")
    page.reload()
    expect(page.locator("#room-paused")).to_be_visible()
    stop(page)
    page.get_by_label("Gran", exact=True).fill("1. Boot\n2. hoorb\n3. orbit")
    page.get_by_label("Ann", exact=True).fill("boot, riot")
    page.reload()
    expect(page.locator(".list-remark")).to_have_count(2)
    expect(page.get_by_label("Ann", exact=True)).to_have_value("boot, riot")
    page.click("#paper-done")
    expect_standings(page, [("Gran", 2, 2, 2), ("Ann", 2, 1, 1)])
    page.click("#correct-board")
    start(page)
    page.get_by_label("hoorb").check()
    expect_standings(page, [("Gran", 3, 4, 4), ("Ann", 2, 1, 1)])
    page.locator("#room-words [data-word=boot]").first.click()
    expect(page.locator("#room-meaning")).to_contain_text(re.compile("Ann and Gran have it. noun"))
    page.click("#room-settings summary")
    choose(page, "#settings-form", seconds="No timer")
    expect(page.locator("#next-start")).to_have_text("Go to the lists")
    start(page)
    page.get_by_label("Ann", exact=True).fill("robot booth")
    page.get_by_label("Gran", exact=True).fill("toot")
    page.click("#paper-done")
    expect_standings(page, totals := [("Ann", 2, 4, 5), ("Gran", 0, 0, 4)])
    page.goto(page.url.partition("#")[0])
    page.click("#to-history")
    expect(page.locator("#history-figures dd").first).to_have_text("2")
    page.click("#to-rooms")
    page.click("#own-room-list button")
    expect_standings(page, totals)
    page.click("#room-leave")
    page.click("#confirm-yes")
    expect(page.locator("#host-form")).to_be_visible()
    expect(page.locator("#own-rooms")).to_be_hidden()


def test_a_game_of_version_1_opens_whole(open_page, site, samples):
    page, stored = open_page("licences.txt"), (samples / "scorekeeper-1.json").read_text("utf-8")
    (code,) = json.loads(stored)["games"]
    seat = {
        "token": "this device",
        "name": "Ann",
        "joined": 0,
        "round": 0,
        "unsent": [],
        "drafts": {},
    }
    seats = json.dumps({"version": 2, "seats": {code: seat}})
    for key, text in (("scorekeeper", stored), ("seats", seats)):
        page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"bogglekit.{key}", text]
        )
    page.goto(f"{site.url}#/rooms?code={code}")
    expect_standings(page, [("Gran", 3, 4, 5), ("Ann", 2, 1, 3)])
