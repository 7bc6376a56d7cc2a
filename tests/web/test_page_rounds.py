"""No round is lost in a real browser: reloads, links, tabs, stored formats and a server away."""

import re
import signal
import time

import pytest
from playwright.sync_api import expect
from web.page_actions import (
    BOARD,
    BOOT,
    PHONE,
    ROBOT,
    ROUND,
    WORDS,
    centres,
    enter,
    finish,
    found,
    hold_requests,
    tile,
    touch_swipe,
)

pytestmark = pytest.mark.both_homes


def test_a_round_survives_a_reload(open_page):
    page = open_page(f"{ROUND}&seconds=600")
    enter(page, "boot", "riot")
    page.reload()
    expect(found(page)).to_have_text(["riot 1", "boot 1"])
    expect(page.locator("#timer")).to_have_text(re.compile(r"9:\d\d"))


def test_two_tabs_lose_none_of_each_other_s_words(open_page, home):
    first = open_page(ROUND)
    enter(first, "boot")
    second = first.context.new_page()
    second.goto(home.url)
    expect(found(second)).to_have_text(["boot 1"])
    enter(first, "riot")
    expect(found(first)).to_have_count(2)
    enter(second, "robot")
    expect(found(second)).to_have_count(3)
    first.reload()
    expect(found(first)).to_have_text(["robot 2", "riot 1", "boot 1"])


def test_a_link_made_with_another_server_s_list_says_so(open_page):
    page = open_page("#/play?v=1&board=rbo/oit/roh&dictionary=*")
    expect(page.locator("#notice")).to_contain_text("a word list that is not here")


def test_a_link_shares_the_exact_board_and_rules(open_page):
    page = open_page()
    page.select_option("#setup [name=rules]", label="ruzzle")
    page.click("#start")
    page.click("#share-round")
    other = open_page(page.input_value("#link"))
    expect(other.locator("#play-board .tile")).to_have_text(
        page.locator("#play-board .tile").all_text_contents()
    )
    expect(other.locator("#play-board .bonus")).to_have_count(5)
    expect(other.locator("#round-rules")).to_contain_text("ruzzle")


def test_a_saved_round_of_version_1_opens(open_page, samples):
    page = open_page("#/solve")
    page.evaluate(
        "text => localStorage.setItem('bogglekit.round', text)",
        (samples / "round-1.json").read_text("utf-8"),
    )
    page.click("#to-play")
    page.reload()
    expect(found(page)).to_have_text(["bit 8", "robot 21"])


def test_a_link_of_version_1_opens(open_page, samples):
    page = open_page((samples / "link-1.txt").read_text("utf-8").strip())
    expect(page.locator("#play-board .tile")).to_have_text(
        ["RDW1", "B10", "O1", "O1", "ITL1", "T1", "Th2", "?", "·"]
    )
    enter(page, "rob")
    expect(found(page)).to_have_text(["rob 25"])
    expect(page.locator("#score-bars")).to_contain_text("Computer (hard)")
    expect(page.locator("#timer")).to_have_text(re.compile(r"[45]:\d\d"))


def test_a_later_version_is_refused_and_kept(open_page):
    page = open_page("#/play?v=2&board=ab/cd")
    expect(page.locator("#notice")).to_contain_text("This link has version 2")
    page.evaluate("localStorage.setItem('bogglekit.round', '{\"version\":3}')")
    page.evaluate("history.replaceState(null, '', '#/play')")
    page.reload()
    expect(page.locator("#notice")).to_contain_text("Your saved round has version 3")
    page.click("#start")
    expect(page.locator("#score")).to_be_visible()
    assert page.evaluate("localStorage.getItem('bogglekit.round.unread')") == '{"version":3}'


def test_words_are_kept_while_the_server_is_down(open_page, own_server):
    page = open_page(ROUND, on=(server := own_server()))
    enter(page, "boot")
    expect(found(page)).to_have_text(["boot 1"])
    server.stop()
    enter(page, "robot")
    expect(page.locator("#offline")).to_be_visible()
    expect(found(page)).to_have_text(["robot waiting", "boot 1"])
    finish(page)
    expect(page.locator("#word")).to_be_disabled()
    server.start()
    expect(page.locator("#score")).to_have_text("3")
    expect(page.locator("#offline")).to_be_hidden()


def test_a_link_asks_before_it_ends_a_round_in_progress(open_page, home):
    page = open_page(ROUND)
    enter(page, "boot")
    other = f"{home.url}#/play?v=1&board=abc/def/ghi"
    page.goto(other)
    page.click("#confirm-no")
    expect(found(page)).to_have_text(["boot 1"])
    expect(page).to_have_url(f"{home.url}#/play")
    page.goto(other)
    page.click("#confirm-yes")
    expect(tile(page, 0, "#play-board")).to_have_text("A")
    page.goto(home.url + ROUND)
    expect(page.locator("#summary-words")).to_contain_text("You found 1 word")


def test_a_link_that_is_opened_after_its_time_gives_the_result(open_page, home):
    page = open_page(link := f"{ROUND}&seconds=60")
    enter(page, "robot")
    expect(page.locator("#score")).to_have_text("2")
    context = page.context
    page.close()
    context.clock.set_system_time(time.time() + 3600)
    (page := context.new_page()).goto(home.url + link)
    expect(page.locator("#share")).to_contain_text("You got 18%")


def test_a_link_keeps_its_clock_and_one_with_another_timer_is_another_round(open_page, home):
    page = open_page(link := f"{ROUND}&seconds=600")
    expect(page.locator("#timer")).to_contain_text(":")
    page.clock.set_system_time(time.time() + 300)
    page.goto("about:blank")
    page.goto(home.url + link)
    expect(page.locator("#timer")).to_have_text(re.compile(r"^(5:00|4:\d\d)"))
    page.goto(f"{home.url}{ROUND}&seconds=120")
    page.click("#confirm-yes")
    expect(page.locator("#timer")).to_have_text(re.compile(r"^(2:00|1:\d\d)"))


def test_a_round_whose_words_are_all_found_is_no_longer_being_played(open_page, home):
    page = open_page(ROUND)
    enter(page, " ".join(WORDS))
    expect(page.locator("#share")).to_contain_text("You got 100%")
    page.click("#change")
    expect(page.locator("#earlier-rounds")).to_contain_text("11 points")
    expect(page.locator("#resume")).to_be_hidden()
    page.goto(f"{home.url}#/play?v=1&board=abc/def/ghi")
    expect(tile(page, 0, "#play-board")).to_have_text("A")


def test_an_older_tab_can_reach_the_round_of_a_newer_one(open_page, home):
    older = open_page(ROUND)
    finish(older)
    expect(older.locator("#result")).to_be_visible()
    newer = older.context.new_page()
    newer.goto(f"{home.url}#/play?v=1&board=pla/xet&dictionary=common")
    enter(newer, "plate")
    older.click("#other-round")
    expect(found(older)).to_have_text(["plate 2"])


def test_a_round_that_another_list_scores_differently_says_so(open_page, own_server, tmp_path):
    (words := tmp_path / "words.txt").write_text("boot\nrobot\nriot\n")
    server = own_server("-d", str(words))
    page = open_page("#/play?v=1&board=rbo/oit/roh&dictionary=*", on=server)
    enter(page, "boot", "robot")
    expect(page.locator("#score")).to_have_text("3")
    server.stop()
    words.write_text("boot\nriot\n")
    server.start()
    page.reload()
    expect(page.locator("#notice")).to_contain_text("You had 3 points, and now have 1.")


def test_the_offline_banner_does_not_move_the_board(open_page, own_server):
    page = open_page(ROUND, on=(server := own_server()), **PHONE)
    points = centres(page, ROBOT)
    server.stop()
    touch_swipe(page, centres(page, BOOT))
    expect(page.locator("#offline")).to_be_visible()
    assert centres(page, ROBOT) == points
    server.start()
    expect(page.locator("#offline")).to_be_hidden()
    assert centres(page, ROBOT) == points


def test_with_the_server_away_no_old_verdict_stays_and_no_hint_queues(open_page, own_server):
    page = open_page(ROUND, on=(server := own_server()))
    enter(page, "boot")
    expect(page.locator("#feedback")).to_have_text("boot: +1 point")
    server.stop()
    enter(page, "riot")
    expect(page.locator("#feedback")).to_have_text("riot: kept until the server is back.")
    for _ in range(3):
        page.click("#hint")
    expect(page.locator("#feedback")).to_have_text("No hint: the server is not answering.")
    server.start()
    expect(page.locator("#offline")).to_be_hidden()
    page.click("#hint")
    expect(page.locator("#feedback")).to_contain_text("Words left: ")


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="a process cannot be frozen")
def test_a_frozen_server_gets_a_banner_before_the_request_times_out(open_page, own_server):
    page = open_page(ROUND, on=(server := own_server()))
    expect(page.locator("#word")).to_be_visible()
    timed_out = []
    page.on("requestfailed", lambda request: timed_out.append(request.url))
    server.process.send_signal(signal.SIGSTOP)
    enter(page, "boot")
    expect(page.locator("#offline")).to_be_visible()
    assert f"{server.url}api/moves" not in timed_out
    server.process.send_signal(signal.SIGCONT)
    expect(found(page)).to_have_text(["boot 1"])
    expect(page.locator("#offline")).to_be_hidden()


@pytest.mark.server_only
def test_a_proxy_s_error_page_gets_a_banner_and_loses_no_word(open_page):
    page = open_page(ROUND)
    expect(page.locator("#word")).to_be_visible()
    page.route("**/api/*", lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"))
    enter(page, "boot")
    expect(page.locator("#offline")).to_be_visible()
    page.unroute("**/api/*")
    expect(found(page)).to_have_text(["boot 1"])


def store(page, key, sample, storage="localStorage"):
    """Store a sample as an earlier release did, and start the page afresh."""
    page.evaluate(
        f"([key, text]) => {storage}.setItem(key, text)", [key, sample.read_text("utf-8")]
    )
    page.reload()


def test_earlier_rounds_of_version_1_open(open_page, samples):
    store(page := open_page(), "bogglekit.earlier-rounds", samples / "earlier-rounds-1.json")
    page.click("#earlier summary")
    page.click("#earlier-rounds button")
    expect(page.locator("#share")).to_contain_text(
        "You got 18% of the possible 11 points on the board of 24 December 2026"
    )
    expect(page.locator("#notice")).to_be_hidden()


def test_choices_of_version_1_open(open_page, samples):
    store(page := open_page(), "bogglekit.choices", samples / "choices-1.json")
    expect(page.locator("#setup option:checked")).to_contain_text(
        ["big", "huge", "No timer", "6 × 6", "hard"]
    )


def test_a_tab_s_settings_of_version_1_open(open_page, samples):
    page = open_page(f"#/solve?{BOARD}")
    expect(page.locator("#totals")).to_contain_text("8 words")
    store(page, "bogglekit.study", samples / "study-1.json", "sessionStorage")
    expect(page.locator("#step-count")).to_contain_text("Step 3,")
    expect(page.locator("#heat")).to_be_checked()
    expect(page.locator("#board-form [name=size]")).to_have_value("5")
    page.click("#show-words")
    expect(page.locator("#order option:checked")).to_have_text("A to Z")


@pytest.mark.server_only
def test_a_slow_start_does_not_replace_the_round_that_the_player_went_back_to(open_page):
    page = open_page(ROUND)
    finish(page)
    page.click("#change")
    release = hold_requests(page, "deal")
    page.click("#start")
    page.click("#earlier summary")
    with page.expect_event("requestfailed"):
        page.click("#earlier-rounds button")
    release()
    expect(page.locator("#result")).to_be_visible()
    expect(page.locator("#play-board .tile")).to_have_count(9)


@pytest.mark.server_only
def test_the_last_start_wins_over_one_that_still_waits(open_page):
    page = open_page(ROUND)
    finish(page)
    release = hold_requests(page, "deal")
    page.click("#again")
    page.click("#change")
    page.select_option("#setup [name=rules]", label="big")
    page.click("#start")
    release()
    expect(page.locator("#play-board .tile")).to_have_count(25)


def test_a_round_starts_when_the_server_is_back(open_page, own_server):
    page = open_page(on=(server := own_server()))
    expect(page.locator("#start")).to_be_enabled()
    server.stop()
    page.click("#start")
    expect(page.locator("#offline")).to_be_visible()
    server.start()
    expect(page.locator("#play-board .tile")).to_have_count(16)


def test_another_tab_s_round_is_not_offered_once_its_time_is_up(open_page, home):
    page = open_page()
    expect(page.locator("#start")).to_be_enabled()
    other = page.context.new_page()
    other.goto(f"{home.url}{ROUND}&seconds=600")
    expect(page.locator("#resume")).to_be_visible()
    other.close()
    page.clock.set_system_time(time.time() + 3600)
    expect(page.locator("#resume")).to_be_hidden()
    expect(page.locator("#earlier-rounds")).to_contain_text("0 points")


def test_with_storage_off_a_round_can_be_played_after_a_warning(open_page, home):
    page = open_page("#/solve")
    page.evaluate("Storage.prototype.setItem = () => { throw new Error('off') }; null")
    page.goto(home.url + ROUND)
    expect(page.locator("#notice")).to_contain_text("a reload would lose the round")
    enter(page, "boot")
    expect(found(page)).to_have_text(["boot 1"])


@pytest.mark.server_only
def test_a_hint_that_arrives_after_the_finish_is_not_counted(open_page):
    page = open_page(ROUND)
    expect(page.locator("#hint")).to_be_enabled()
    release = hold_requests(page, "moves")
    page.click("#hint")
    finish(page)
    release()
    expect(page.locator("#share")).to_contain_text("possible 11 points. ")
