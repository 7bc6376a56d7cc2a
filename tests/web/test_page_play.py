"""Playing a round in a real browser: words, hints, stray taps and the setup screen."""

import re

import pytest
from playwright.sync_api import expect
from web.page_actions import (
    BOOT,
    LANDSCAPE,
    PHONE,
    RIOT,
    ROBOT,
    ROUND,
    centre,
    centres,
    choose,
    enter,
    finish,
    found,
    swipe,
    tile,
    touch_swipe,
)

from bogglekit import roll

pytestmark = pytest.mark.both_homes


def test_a_round_can_be_played_with_a_mouse(open_page):
    page = open_page()
    page.select_option("#setup [name=level]", '"perfect"')
    page.select_option("#setup [name=rules]", label="course")
    page.select_option("#setup [name=dictionary]", label="common")
    page.click("#custom-board summary")
    page.fill("#setup [name=board]", "R B O\nO I T\nR O H")
    page.click("#start")
    expect(page.locator("#timer")).to_have_text(re.compile(r"[23]:\d\d"))
    swipe(page, centres(page, BOOT))
    expect(page.locator("#feedback")).to_have_text("boot: +1 point")
    for point in centres(page, RIOT):
        page.mouse.click(*point)
    page.click("#enter")
    swipe(page, centres(page, [1, 4, 5]))
    expect(page.locator("#feedback")).to_have_text("bit: it has 3 letters, and a word needs 4.")
    for said in ("Words left: ", "starts at the", "Try "):
        page.click("#hint")
        expect(page.locator("#feedback")).to_contain_text(said)
    finish(page)
    expect(page.locator("#result")).to_have_text("The computer wins")
    expect(page.locator("#share")).to_contain_text("You got 18% of the possible 11 points")
    page.locator("#summary .chip", has_text="robot").hover()
    expect(page.locator("#play-board .on")).to_have_text(list("RBOOT"))
    page.click("#again")
    expect(page.locator("#score")).to_have_text("0")


def test_a_sloppy_diagonal_is_a_diagonal_and_moving_back_undoes_a_tile(open_page):
    page = open_page(ROUND)
    r, b, i, o, t = centres(page, [0, 1, 4, 2, 5])
    pitch = b[0] - r[0]
    inside_b = r[0] + 0.66 * pitch, r[1] + 0.34 * pitch
    swipe(page, [r, inside_b, i, o, b, o], release=False)
    expect(page.locator("#word")).to_have_value("rio")
    page.mouse.move(*t)
    page.mouse.up()
    expect(found(page)).to_have_text(["riot 1"])


def test_a_round_can_be_played_by_touch_on_a_rotated_board(open_page):
    page = open_page(ROUND, **PHONE)
    before = centres(page, [2, 8])
    page.tap("#rotate")
    assert centres(page, [0, 2]) == before
    touch_swipe(page, centres(page, ROBOT))
    for point in centres(page, [1, 3, 4, 4, 7, 5]):
        page.touchscreen.tap(*point)
    page.tap("#enter")
    expect(found(page)).to_have_text(["boot 1", "robot 2"])
    page.tap("#finish")
    page.tap("#confirm-yes")
    page.locator("#summary .chip", has_text="riot").tap()
    expect(page.locator("#play-board .on")).to_have_count(4)
    expect(page.locator("#play-board")).to_be_in_viewport(ratio=1)


def test_a_round_can_be_played_with_the_keyboard(open_page):
    page = open_page(ROUND)
    expect(page.locator("#word")).to_be_focused()
    page.keyboard.type("robot\n")
    for key in "Shift+Tab ArrowRight Space ArrowLeft ArrowDown Space ArrowDown ArrowRight".split():  # noqa: SIM905
        page.keyboard.press(key)
    for key in ("Space", "ArrowUp", "ArrowRight", "Space", "Enter"):
        page.keyboard.press(key)
    page.keyboard.type("riot\n")
    expect(found(page)).to_have_text(["riot 1", "boot 1", "robot 2"])
    for key in ["Tab"] * 7 + ["Enter", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#result")).to_be_focused()
    for key in ["Tab"] * 5 + ["ArrowRight"]:
        page.keyboard.press(key)
    expect(page.locator("#summary .shown")).to_have_text("boot 1")


def test_the_timer_ends_the_round(open_page):
    page = open_page(f"{ROUND}&seconds=1")
    expect(page.locator("#result")).to_have_text("The computer wins")


def test_several_words_at_once_each_get_an_answer(open_page):
    enter(page := open_page(ROUND), "xxxx boot")
    expect(page.locator("#feedback")).to_have_text(
        "xxxx: it is not in the word list. · boot: +1 point"
    )
    expect(found(page)).to_have_text(["boot 1"])


def test_a_new_round_uses_family_and_a_tap_on_any_word_gives_its_meaning(open_page):
    page = open_page()
    page.click("#custom-board summary")
    page.fill("#setup [name=board]", "gr/ye")
    page.click("#start")
    expect(page.locator("#round-rules")).to_contain_text("family list")
    enter(page, "grey")
    page.locator("#found button").click()
    expect(page.locator("#found-meaning")).to_contain_text("black and white")
    finish(page)
    page.locator("#summary .chip", has_text="grey").click()
    expect(page.locator("#play-meaning")).to_contain_text("black and white")
    page.click("#study-round")
    page.locator("#solve .chip", has_text="grey").click()
    expect(page.locator("#study-meaning")).to_contain_text("black and white")


def test_french_may_be_typed_with_its_ligatures_and_short_words_are_not_called_common(open_page):
    page = open_page("#/play?v=1&board=coe/sru&dictionary=french")
    page.fill("#word", "Cœur")
    expect(page.locator("#play-board .on")).to_have_count(5)
    expect(page.locator("#play-board")).to_have_attribute("data-tone", "plain")
    finish(page)
    expect(page.locator("#summary-words")).to_contain_text("short words")
    expect(page.locator("#summary-words")).not_to_contain_text("common")


def test_a_round_can_be_started_on_a_short_phone_without_scrolling(open_page):
    page = open_page(**PHONE | {"viewport": {"width": 360, "height": 640}})
    expect(page.locator("#start")).to_be_in_viewport(ratio=1)


def test_a_double_tap_on_start_does_not_end_the_round(open_page):
    page = open_page(**PHONE)
    expect(page.locator("#start")).to_be_enabled()
    page.touchscreen.tap(*centre(page.locator("#start"), across=0.9))
    page.wait_for_function("() => document.querySelector('#finish').offsetParent")
    page.touchscreen.tap(*centre(page.locator("#finish")))
    expect(page.locator("#finish")).to_be_enabled()
    expect(page.locator("#confirm")).to_be_hidden()
    expect(page.locator("#summary")).to_be_hidden()


def test_finish_asks_first_and_a_double_tap_does_not_answer(open_page):
    page = open_page(ROUND, **PHONE)
    page.tap("#finish")
    page.touchscreen.tap(*centre(page.locator("#confirm-yes")))
    page.tap("#confirm-no")
    enter(page, "boot")
    expect(page.locator("#feedback")).to_have_text("boot: +1 point")


def test_taps_that_go_on_after_the_time_is_up_do_not_replace_the_summary(open_page):
    page = open_page(f"{ROUND}&seconds=1", **PHONE)
    page.wait_for_function("() => document.querySelector('#again').offsetParent")
    for _ in range(10):  # for longer than the first pause
        page.touchscreen.tap(*centre(page.locator("#again")))
        page.wait_for_timeout(200)
    expect(page.locator("#again")).to_be_enabled()
    expect(page.locator("#result")).to_be_visible()


@pytest.mark.parametrize(
    "device", [PHONE, LANDSCAPE, LANDSCAPE | {"viewport": {"width": 932, "height": 430}}]
)
def test_a_new_round_has_its_timer_and_its_whole_board_on_the_screen(open_page, device):
    page = open_page("#/play?v=1&board=pers/latg/sine/ters&seconds=600", **device)
    for _ in range(2):
        expect(page.locator("#timer")).to_contain_text(":")
        for part in ("#timer", "#play-board", "#word"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        finish(page)
        expect(page.locator("#result")).to_be_visible()
        page.locator("#summary .chip").last.scroll_into_view_if_needed()
        page.tap("#again")


def test_a_seed_takes_the_place_of_a_typed_board(open_page):
    page = open_page()
    page.click("#custom-board summary")
    page.fill("#setup [name=board]", "rbo/oit/roh")
    page.click("#start")
    finish(page)
    page.click("#change")
    page.click("#custom-board summary")
    page.fill("#setup [name=seed]", "13")
    expect(page.locator("#setup [name=board]")).to_have_value("")
    page.click("#start")
    tiles = [letters for row in roll(seed=13).rows for letters in row]
    expect(page.locator("#play-board .tile")).to_have_text(tiles, ignore_case=True)


def test_hints_and_paths_turn_with_the_board(open_page):
    page = open_page(ROUND)
    page.fill("#word", "ro")
    for said in ("Words left: ", "starts at the"):
        page.click("#hint")
        expect(page.locator("#feedback")).to_contain_text(said)
    expect(page.locator("#word")).to_have_value("ro")
    hinted = page.locator("#play-board .hinted")
    letter = hinted.text_content()
    page.click("#rotate")
    expect(hinted).to_have_text(letter)
    expect(tile(page, 0, "#play-board")).to_have_accessible_description("row 1, column 3")
    finish(page)
    page.locator("#summary .chip", has_text="robot").click()
    page.click("#rotate")
    expect(page.locator("#play-board .on")).to_have_count(5)


def test_a_new_player_starts_on_the_game_in_the_box_and_rules_bring_their_board(open_page):
    page = open_page()
    chosen = page.locator("#setup option:checked")
    expect(chosen).to_contain_text(["classic", "family", "3 minutes", "4 × 4", "easy"])
    expect(page.locator("#rules-about")).to_contain_text("The game in the box")
    choose(page, "#setup", rules="big")
    expect(chosen).to_contain_text(["big", "family", "3 minutes", "5 × 5", "easy"])
    choose(page, "#setup", rules="super-big", dictionary="common")
    page.reload()
    expect(chosen).to_contain_text(["super-big", "common", "4 minutes", "6 × 6", "easy"])
    page.click("#start")
    expect(page.locator("#play-board .tile")).to_have_count(36)


def test_the_board_of_the_day_shows_its_local_date(open_page):
    page = open_page("#/solve", timezone_id="Pacific/Auckland")
    page.clock.set_system_time("2027-03-04T20:00:00Z")
    page.click("#to-play")
    expect(page.locator("#daily")).to_contain_text("5 March 2027")
    page.click("#daily")
    expect(page.locator("#round-rules")).to_contain_text("The board of 5 March 2027")


def test_ruzzle_tiles_show_their_values_and_the_bonuses_are_explained(open_page):
    page = open_page("#/play?v=1&board=za/ti&rules=ruzzle&bonuses=T3/--")
    expect(page.locator("#play-board .value")).to_have_text(["10", "1", "1", "1"])
    expect(page.locator("#bonus-key")).to_be_visible()
    expect(page.locator("#bonus-key")).to_contain_text("TW triples the word")


def test_a_swipe_goes_on_from_tapped_tiles(open_page):
    page = open_page("#/play?v=1&board=pla/xet&dictionary=common", **PHONE)
    for point in centres(page, [0, 1]):
        page.touchscreen.tap(*point)
    touch_swipe(page, centres(page, [2, 5, 4]))
    expect(found(page)).to_have_text(["plate 2"])


def test_a_six_digit_score_fits_on_one_line_of_a_narrow_phone(open_page):
    link = "#/play?v=1&board=pers/latg/sine/ters&rules=word-hunt&level=perfect"
    page = open_page(link, **PHONE | {"viewport": {"width": 320, "height": 568}})
    finish(page)
    score = page.locator("#computer-score")
    expect(score).to_have_text(re.compile(r"^\d{3},\d{3}$"))
    assert score.bounding_box()["height"] == page.locator("#score").bounding_box()["height"]
    assert score.evaluate("each => each.scrollWidth <= each.clientWidth")


def test_nonsense_in_a_link_reaches_neither_the_timer_nor_the_menus(open_page):
    page = open_page(f"{ROUND}&seconds=Infinity")
    expect(page.locator("#timer")).to_have_text("Off")
    page = open_page("#/play?v=1&board=ab/cd&rules=clas")
    expect(page.locator("#setup-error")).to_contain_text("classic")
    expect(page.locator("#setup [name=rules] option")).to_have_count(6)
    page.click("#start")
    expect(page.locator("#round-rules")).to_contain_text("classic rules")


def test_the_reason_that_a_round_did_not_start_is_on_the_screen(open_page):
    page = open_page("#/play?v=1&board=pers/latg/sine/te", **PHONE)
    expect(page.locator("#setup-error")).to_contain_text("not equally long")
    expect(page.locator("#setup-error")).to_be_in_viewport(ratio=0.9)
    page.click("#custom-board summary")
    page.fill("#setup [name=seed]", "x")
    page.click("#start")
    expect(page.locator("#setup-error")).to_contain_text("The seed must be")
    expect(page.locator("#setup-error")).to_be_in_viewport(ratio=0.9)
    page.click("#custom-board summary")
    page.click("#start")
    expect(page.locator("#play-board .tile")).to_have_count(16)


@pytest.mark.parametrize("device", [PHONE, LANDSCAPE, {}])
def test_a_long_hint_is_shown_whole(open_page, device):
    page = open_page("#/play?v=1&board=pers/latg/sine/ters&rules=classic", **device)
    page.click("#hint")
    hint = page.locator("#feedback")
    expect(hint).to_have_text(re.compile(r"^Words left: \d+ with 3 letters, \d+ with 4, "))
    assert hint.evaluate("each => each.scrollHeight <= each.clientHeight + 1")


def test_the_share_dialog_closes_when_the_view_changes(open_page):
    page = open_page("#/solve")
    page.click("#to-play")
    page.click("#start")
    page.click("#share-round")
    expect(page.locator("#sharing")).to_be_visible()
    page.go_back()
    expect(page.locator("#sharing")).to_be_hidden()


def test_a_summary_does_not_lead_to_solve_if_that_is_off(open_page, own_server):
    page = open_page(ROUND, on=own_server("--no-solve"))
    finish(page)
    expect(page.locator("#result")).to_be_visible()
    page.mouse.move(0, 0)  # off the list, where it would pick a word
    expect(page.locator("#play-meaning")).to_contain_text("Pick a word")
    expect(page.locator("#study-round")).to_be_hidden()
