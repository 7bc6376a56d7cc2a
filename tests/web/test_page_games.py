"""Each game's own rules, the game of the day, pauses and practice, in a real browser."""

import json
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect
from web.page_actions import (
    PHONE,
    RIOT,
    ROUND,
    centres,
    choose,
    enter,
    finish,
    found,
    tile,
    touch_swipe,
)

pytestmark = pytest.mark.both_homes

MIEN = (
    "#/play?v=1&board=lsot/eaen/mief/aeun&bonuses=DD--/--23/T---/----"
    "&rules=ruzzle&dictionary=english"
)


def saved_round(page):
    expect(page.locator("#word")).to_be_visible()
    return json.loads(page.evaluate("localStorage['bogglekit.round']"))


def shared_line(page):
    finish(page)
    page.click("#share-result")
    expect(page.locator("#link")).to_have_value(re.compile("^bogglekit "))
    return page.input_value("#link")


@pytest.mark.parametrize(
    ("rules", "timer", "tiles"),
    [("word-hunt", "80 seconds", 16), ("ruzzle", "2 minutes", 16), ("super-big", "4 minutes", 36)],
)
def test_a_game_brings_its_own_size_and_timer(open_page, rules, timer, tiles):
    choose(page := open_page(), "#setup", rules=rules)
    expect(page.locator("#setup [name=seconds] option:checked")).to_have_text(timer)
    page.click("#start")
    expect(page.locator("#play-board .tile")).to_have_count(tiles)


def test_a_swipe_scores_its_own_path_and_a_typed_word_the_best(open_page):
    page = open_page(MIEN, **PHONE)
    expect(page.locator("#word")).to_be_visible()
    touch_swipe(page, centres(page, [8, 9, 10, 15]))
    expect(found(page)).to_have_text(["mien 12"])
    page.reload()
    finish(page)
    expect(page.locator("#summary [data-word=mien]")).to_have_text("mien 12")
    enter(page := open_page(MIEN), "mien")
    expect(found(page)).to_have_text(["mien 72"])


def test_the_game_of_the_day_is_the_same_whatever_was_chosen_and_from_a_link(open_page):
    first, second = open_page(), open_page()
    choose(second, "#setup", rules="ruzzle", dictionary="huge", seconds="No timer")
    games = []
    for page in (first, second):
        page.click("#daily")
        games.append(saved_round(page) | {"started": 0})
    assert games[0] == games[1]
    first.click("#share-round")
    friend = open_page(first.input_value("#link"))
    assert saved_round(friend)["day"] == games[0]["day"]
    assert "first try" not in shared_line(friend)
    friend.goto(friend.url.replace("play", "history"))
    expect(friend.locator("#history-streak")).to_have_text("Your streak is 1 day.")

    peeker = open_page(f"#/play?v=1&board={games[0]['board']}")
    finish(peeker)
    peeker.click("#change")
    peeker.click("#daily")
    assert "not a first try" in shared_line(peeker)


def test_the_days_button_gives_the_languages_size_and_follows_midnight(open_page):
    page = open_page()
    page.clock.install(time=datetime(2027, 3, 1, 23, 58))
    page.reload()
    choose(page, "#setup", dictionary="spanish")
    expect(page.locator("#daily-date")).to_have_text("1 March 2027 · 5 × 5")
    expect(page.locator("#loading")).to_be_hidden()  # or the site's download would time out
    page.clock.fast_forward("03:00")
    expect(page.locator("#daily-date")).to_have_text("2 March 2027 · 5 × 5")
    page.click("#daily")
    expect(page.locator("#play-board .tile")).to_have_count(25)


def test_a_pause_hides_the_board_and_holds_the_clock_through_a_reload(open_page, check_screen):
    page = open_page(f"{ROUND}&seconds=60", **PHONE)
    expect(page.locator("#word")).to_be_visible()
    page.clock.install()
    page.click("#pause")
    clock = page.locator("#timer").text_content()
    page.clock.fast_forward("10:00")
    page.reload()
    check_screen(page, "#play-paused")
    expect(tile(page, 0, "#play-board")).to_be_hidden()
    expect(page.locator("#timer")).to_have_text(clock)
    page.click("#pause")
    enter(page, "robot")
    expect(page.locator("#score")).to_have_text("2")
    page.clock.fast_forward("01:00")
    expect(page.locator("#result")).to_be_visible()


def test_the_sample_of_a_round_of_version_2_opens_whole(open_page, samples):
    page = open_page()
    saved = (samples / "round-2.json").read_text("utf-8")
    page.evaluate("text => localStorage.setItem('bogglekit.round', text)", saved)
    page.reload()
    expect(found(page)).to_have_text([re.compile("boot"), re.compile("robot")])
    expect(page.locator("#practice-words li")).to_have_text(["robot found", "booth to find"])


def test_history_lists_rounds_and_clear_spares_the_one_in_progress(open_page):
    enter(page := open_page(ROUND), "robot")
    page.click("#to-history")
    page.set_input_files(
        "#history-file",
        {
            "name": "a.json",
            "mimeType": "application/json",
            "buffer": page.evaluate("localStorage['bogglekit.round']").encode(),
        },
    )
    page.click("#history-clear")
    page.click("#confirm-yes")
    page.click("#to-play")
    enter(page, "boot")
    finish(page)
    expect(page.locator("#result")).to_be_visible()
    page.click("#to-history")
    page.locator("#history-round-list summary", has_text="3 points, 27%").click()
    expect(page.locator("#history-round-list p")).to_contain_text("You found 2 words: robot, boot.")


def test_a_practice_round_says_what_to_find_and_when_it_is_found(open_page):
    page = open_page("#/play?v=1&board=bo/to&dictionary=common", **PHONE)
    finish(page)
    expect(page.locator("#result")).to_be_visible()
    page.click("#to-history")
    page.click("#practise")
    expect(page.locator("#feedback")).to_have_text("Practice: find boot.")
    enter(page, "boot")
    expect(page.locator("#practice-count")).to_have_text("1 of 1 found")


def test_a_true_hint_stays_when_another_word_scores(open_page):
    page = open_page(ROUND)
    for said in ("Words left", "starts at"):
        page.click("#hint")
        expect(page.locator("#feedback")).to_contain_text(said)
    enter(page, "riot")
    expect(page.locator("#feedback")).to_have_text(
        re.compile("riot: .1 point · A word of 5 letters")
    )
    expect(page.locator("#play-board .hinted")).to_have_count(1)
    enter(page, "booth", "orbit", "robot")
    expect(page.locator("#play-board .hinted")).to_have_count(0)


def test_a_stray_tap_does_not_join_the_next_swipe(open_page):
    page = open_page(ROUND, **PHONE)
    expect(page.locator("#word")).to_be_visible()
    page.touchscreen.tap(*centres(page, [1])[0])
    touch_swipe(page, centres(page, RIOT))
    expect(found(page)).to_have_text(["riot 1"])


@pytest.mark.server_only
def test_each_word_that_was_kept_gets_its_own_colour(open_page):
    page = open_page(ROUND)
    expect(page.locator("#word")).to_be_visible()
    page.route("**/api/moves", lambda route: route.abort())
    enter(page, "xxxx", "boot")
    page.unroute("**/api/moves")
    expect(page.locator("#feedback .good")).to_have_text("boot: +1 point")
    expect(page.locator("#feedback .bad")).to_contain_text("xxxx")


def test_french_promises_no_meanings_and_history_keeps_its_accents(open_page):
    page = open_page("#/play?v=1&board=co/et&rules=classic&dictionary=french")
    enter(page, "ôté")
    finish(page)
    expect(page.locator("#play-meaning")).to_have_text("Pick a word for its path.")
    page.click("#to-history")
    expect(page.locator("#history-best li")).to_have_text(["ôté 1"])
    expect(page.locator("#history-missed")).to_contain_text("côté")
    expect(page.locator("#history-words")).not_to_contain_text(re.compile("common", re.IGNORECASE))


def test_the_browser_is_asked_to_keep_the_history_and_an_old_one_asks_to_be_exported(
    open_page, samples
):
    page = open_page(ROUND)
    page.evaluate("navigator.storage.persist = async () => (window.wasAsked = true); null")
    finish(page)
    page.wait_for_function("() => window.wasAsked")
    exported = (samples / "exported-1.json").read_text("utf-8")
    page.evaluate(
        "text => localStorage.setItem('bogglekit.exported', text)",
        json.dumps(json.loads(exported) | {"time": 1}),
    )
    page.click("#to-history")
    expect(page.locator("#history-rounds")).to_have_text("1")
    expect(page.locator("#export-reminder")).to_be_hidden()
    page.clock.install(time=datetime.now() + timedelta(days=6))
    page.reload()
    expect(page.locator("#export-reminder")).to_contain_text("has been exported")
    with page.expect_download():
        page.click("#export-now")
    expect(page.locator("#export-reminder")).to_be_hidden()
    assert (
        json.loads(page.evaluate("localStorage['bogglekit.exported']")).keys()
        == json.loads(exported).keys()
    )
