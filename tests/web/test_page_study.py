"""Solve and Explore, in a real browser."""

import re

import pytest
from playwright.sync_api import expect
from web.page_actions import (
    BOARD,
    LANDSCAPE,
    PHONE,
    centre,
    choose,
    hold_requests,
    tile,
    type_board,
)

pytestmark = pytest.mark.both_homes


def test_solve_follows_the_typing_and_filters_by_tile(open_page):
    page = open_page(f"#/solve?{BOARD}")
    expect(page.locator("#totals")).to_have_text("8 words, 11 points")
    page.locator("#solve .chip", has_text="booth").hover()
    expect(page.locator("#study-board .on")).to_have_count(5)
    page.locator("#study-board .tile").nth(8).click()
    expect(page.locator("#solve-words .chip")).to_have_text(["booth 2", "both 1"])
    page.check("#heat")
    expect(page.locator("#study-board .worth").nth(8)).to_have_text("3")
    page.fill("#board-form [name=board]", "rbo/oi")
    expect(page.locator("#board-error")).to_contain_text("not equally long")
    page.fill("#board-form [name=board]", "ja/?z")
    page.locator("#solve .chip", has_text="jazz ?z").hover()
    expect(page.locator("#study-board .tile").nth(2)).to_contain_text("?z")


def test_bonuses_are_set_by_tapping(open_page):
    page = open_page("#/solve?v=1&board=ox/**&rules=ruzzle&dictionary=common")
    expect(page.locator("#totals")).to_have_text("1 word, 9 points")
    page.check("#paint")
    page.locator("#study-board .tile").nth(1).click()
    expect(page.locator("#totals")).to_have_text("1 word, 17 points")
    expect(page).to_have_url(re.compile("bonuses=-D/--"))


def test_a_student_sees_the_search_mark_prune_and_backtrack(open_page):
    page = open_page("#/solve?v=1&board=oxq/&rules=ruzzle&dictionary=common")
    page.click("#show-steps")
    for event, calls in (
        ("mark", ["o"]),
        ("mark", ["o", "ox"]),
        ("word", ["o", "ox"]),
        ("prune", ["o", "ox"]),
        ("backtrack", ["o", "ox"]),
        ("backtrack", ["o"]),
    ):
        page.click("#step")
        expect(page.locator("#code [aria-current]")).to_have_attribute("data-event", event)
        expect(page.locator("#calls li")).to_have_text(calls)
    page.click("#step-run")
    expect(page.locator("#step-explanation")).to_have_text("Every path has been tried.")


def test_explore_ranks_the_board_and_searches_until_stopped(open_page):
    page = open_page("#/explore?v=1&board=pers/latg/sine/ters")
    expect(page.locator("#standing")).to_contain_text("it beats all 20,000 rolls")
    expect(page.locator("#histogram .marker")).to_contain_text("This board")
    page.click("#search")
    expect(page.locator("#best-board .tile")).to_have_count(16)
    page.click("#search")
    expect(page.locator("#best-status")).to_contain_text("Stopped. This is the best found")
    score = page.text_content("#best-score")
    page.click("#study-best")
    expect(page.locator("#totals")).to_contain_text(score)


def test_the_best_words_come_first_where_points_do_not_follow_length(open_page):
    page = open_page(
        "#/solve?v=1&board=zati/oers/nlet/sdia&rules=ruzzle&bonuses=T3--/2---/---D/----"
        "&dictionary=english"
    )
    first = page.locator("#solve-words .chip").first
    expect(first).to_contain_text("209")
    page.select_option("#order", label="Longest first")
    expect(first).to_contain_text("36")


def test_the_points_shown_are_those_of_the_path_shown(open_page):
    page = open_page(
        "#/solve?v=1&board=oses/shem/ayar/tnns&rules=ruzzle&bonuses=2T3-/---D/2--3/TT--"
    )
    sayer = page.locator("#solve-words [data-word=sayer]")
    expect(sayer).to_have_text("sayer 53")
    tile(page, 15).click()
    expect(sayer).to_have_text("sayer 29")
    sayer.click()
    expect(tile(page, 15)).to_contain_class("first")


def test_a_word_through_a_picked_tile_has_its_best_path_through_it(open_page):
    page = open_page(
        "#/solve?v=1&board=clrc/stst/ekeo/evua&rules=ruzzle&bonuses=2--D/--TD/--3-/----"
        "&dictionary=english"
    )
    tile(page, 12).click()
    expect(page.locator("#filter")).to_contain_text("words through E")
    expect(page.locator("#solve-words [data-word=ekes]")).to_have_text("ekes 30")


@pytest.mark.parametrize(
    ("width", "height", "query"),
    [
        (390, 844, ""),
        (390, 664, "board=pers/latg/sine/ters"),
        (360, 740, "board=clrc/stst/ekeo/evua&rules=ruzzle&bonuses=2--D/--TD/--3-/----"),
        (360, 740, "board=rscls/deiae/gntrp/iaeso/lmidc&rules=big"),
    ],
)
def test_a_phone_shows_the_board_its_score_and_words_at_once(open_page, width, height, query):
    page = open_page(f"#/solve?{query}", **PHONE | {"viewport": {"width": width, "height": height}})
    for part in ("#solve-words .chip", "#totals", "#study-board", "#board-text"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=1)


def test_solve_follows_the_choices_of_play_but_a_link_keeps_its_own(open_page, home):
    page = open_page("#/solve")
    chosen = page.locator("#board-form option:checked")
    expect(chosen).to_have_text(["classic", "family", "4 × 4"])
    page.click("#to-play")
    choose(page, "#setup-form", rules="big", dictionary="common")
    page.reload()
    page.click("#to-solve")
    expect(page.locator("#study-board .tile")).to_have_count(25)
    expect(chosen).to_have_text(["big", "common", "5 × 5"])
    choose(page, "#board-form", dictionary="english")
    page.click("#to-play")
    choose(page, "#setup-form", rules="ruzzle")
    page.click("#to-solve")
    expect(chosen).to_have_text(["ruzzle", "english", "4 × 4"])
    page.goto(f"{home.url}#/solve?{BOARD}")
    expect(page.locator("#totals")).to_have_text("8 words, 11 points")


def test_a_link_is_not_undone_by_a_change_that_comes_just_after_it(open_page):
    page = open_page("#/solve?v=1&board=ca/ts")
    expect(page.locator("#study-board .tile")).to_have_count(4)
    page.evaluate(
        """(link) => {
            location.hash = link;
            document.getElementById("board-form").dispatchEvent(new Event("change"));
        }""",
        f"#/solve?{BOARD}",
    )
    expect(page.locator("#totals")).to_have_text("8 words, 11 points")


def test_a_search_of_a_tiny_board_redraws_less_often_than_it_runs_and_stops(open_page):
    page = open_page("#/explore?v=1&board=ca/ts")
    page.evaluate(
        """() => {
            window.redraws = 0;
            const count = (changes) => { window.redraws += changes.length; };
            new MutationObserver(count).observe(window["best-status"], { childList: true });
        }"""
    )
    page.click("#search")
    expect(page.locator("#best-status")).to_contain_text(re.compile(r"run (\d{4}|[3-9]\d\d)"))
    page.click("#search")
    expect(page.locator("#best-status")).to_contain_text("Stopped. This is the best found")
    assert page.evaluate("redraws") < 150


def test_half_typed_text_reaches_neither_a_roll_nor_a_link(open_page):
    page = open_page("#/solve?v=1&board=eeca/alep/hnbo")
    expect(page.locator("#share-board")).to_be_enabled()
    type_board(page, "eeca/alep/hnbo/qtt")
    expect(page.locator("#board-error")).to_contain_text("not equally long")
    expect(page.locator("#share-board")).to_be_disabled()
    type_board(page, "e")
    expect(page.locator("#study-board .tile")).to_have_count(1)
    type_board(page, "")
    page.click("#roll")
    expect(page.locator("#study-board .tile")).to_have_count(16)
    choose(page, "#board-form", size="5 × 5")
    page.click("#roll")
    expect(page.locator("#study-board .tile")).to_have_count(25)


def start_search(page):
    page.click("#search")
    expect(page.locator("#best-status")).to_contain_text("Searching, run")


def test_a_search_keeps_its_label_and_stops_when_the_settings_change(open_page):
    start_search(page := open_page(f"#/explore?{BOARD}"))
    choose(page, "#board-form", rules="classic")
    expect(page.locator("#best-status")).to_contain_text("Stopped, since the settings changed.")
    expect(page.locator("#best-label")).to_have_text("3 × 3, the dice, course rules, common list")
    start_search(page)
    type_board(page, "ab/cd")
    expect(page.locator("#best-status")).to_contain_text("Stopped, since the settings changed.")
    expect(page.locator("#best-label")).to_have_text("3 × 3, the dice, classic rules, common list")


def test_a_search_can_be_stopped_while_the_board_s_text_is_invalid(open_page):
    start_search(page := open_page(f"#/explore?{BOARD}"))
    type_board(page, "rbo/oi")
    expect(page.locator("#board-error")).to_contain_text("not equally long")
    page.click("#search")
    expect(page.locator("#best-status")).to_contain_text("Stopped. ")


@pytest.mark.parametrize("how", ["kill", "terminate"])
def test_a_search_says_when_its_server_has_stopped(open_page, own_server, how):
    server = own_server()
    start_search(page := open_page(f"#/explore?{BOARD}", on=server))
    getattr(server.process, how)()
    expect(page.locator("#best-status")).to_contain_text("The server stopped.")


def test_heat_can_be_read_on_a_phone_and_a_path_neither_hides_it_nor_sticks(open_page):
    page = open_page("#/solve?v=1&board=pers/latg/sine/ters", **PHONE)
    page.check("#heat")
    worth = page.locator("#study-board .worth")
    assert worth.first.evaluate("each => parseFloat(getComputedStyle(each).fontSize)") >= 14
    colours = "tiles => tiles.map(each => getComputedStyle(each).backgroundColor)"
    before = page.locator("#study-board .tile").evaluate_all(colours)
    page.locator("#solve-words .chip").first.tap()
    expect(page.locator("#study-board .on")).not_to_have_count(0)
    assert page.locator("#study-board .tile").evaluate_all(colours) == before
    page.tap("#study-clear-path")
    expect(page.locator("#study-board .on")).to_have_count(0)


@pytest.mark.parametrize("device", [PHONE, LANDSCAPE, {}])
def test_a_filtered_list_starts_at_its_first_word(open_page, device):
    page = open_page("#/solve?v=1&board=pers/latg/sine/ters", **device)
    chips = page.locator("#solve-words .chip")
    chips.last.scroll_into_view_if_needed()
    page.mouse.click(*centre(tile(page, 5)))
    expect(page.locator("#filter")).to_contain_text("words through A")
    expect(chips.first).to_be_in_viewport()
    assert chips.first.evaluate(
        "(each, [x, y]) => each.contains(document.elementFromPoint(x, y))", centre(chips.first)
    )


@pytest.mark.server_only
def test_quick_taps_on_a_bonus_tile_all_count(open_page):
    page = open_page("#/solve?v=1&board=ox/**&rules=ruzzle&dictionary=common")
    page.check("#paint")
    expect(page.locator("#totals")).to_have_text("1 word, 9 points")
    release = hold_requests(page, "inspect")
    for _ in range(4):
        page.mouse.click(*centre(tile(page, 1)))
    release()
    expect(page.locator("#totals")).to_have_text("1 word, 27 points")


def test_back_undoes_a_roll_and_the_current_tab_adds_no_history(open_page):
    page = open_page(f"#/solve?{BOARD}")
    expect(page.locator("#totals")).to_have_text("8 words, 11 points")
    page.click("#roll")
    expect(page.locator("#study-board .tile")).to_have_count(16)
    page.click("#to-solve")
    page.go_back()
    expect(page.locator("#totals")).to_have_text("8 words, 11 points")
    page.go_forward()
    expect(page.locator("#study-board .tile")).to_have_count(16)


def test_a_reload_keeps_the_heat_map_and_the_stepper(open_page):
    page = open_page(f"#/solve?{BOARD}")
    page.check("#heat")
    page.click("#show-steps")
    page.click("#step-word")
    explanation = page.locator("#step-explanation")
    expect(explanation).to_contain_text("Keep it")
    said = explanation.text_content()
    page.reload()
    expect(explanation).to_have_text(said)
    expect(page.locator("#study-board .worth")).to_have_count(9)


@pytest.mark.server_only
def test_old_words_are_dimmed_while_a_new_board_is_awaited(open_page):
    page = open_page(f"#/solve?{BOARD}")
    expect(page.locator("#totals")).to_have_text("8 words, 11 points")
    release = hold_requests(page, "inspect")
    type_board(page, "pla/xet")
    for part in ("#solve", "#study-board"):
        expect(page.locator(part)).to_have_css("opacity", re.compile(r"^0\.[0-6]"))
    release()
    expect(page.locator("#solve-words")).to_contain_text("plate")
    expect(page.locator("#solve")).to_have_css("opacity", "1")


def explanations(page, count):
    said = []
    page.click("#show-steps")
    for number in range(1, count + 1):
        page.click("#step")
        expect(page.locator("#step-count")).to_contain_text(f"Step {number},")
        expect(page.locator("#step-explanation")).not_to_have_text("…")
        said.append(page.text_content("#step-explanation"))
    return said


def test_the_stepper_says_when_a_word_is_too_short(open_page):
    said = explanations(open_page("#/solve?v=1&board=team/&dictionary=common"), 4)
    assert said[2] == "Mark: “tea” is a word, but too short: one needs 4 letters to count."


def test_the_stepper_keeps_a_word_only_once(open_page):
    page = open_page("#/solve?v=1&board=ox/x*&rules=ruzzle&dictionary=common")
    assert [line for line in explanations(page, 8) if line.startswith("“ox”")] == [
        "“ox” is a word. Keep it, and go on: a longer one may start with it.",
        "“ox” was found before, by another path. It counts only once.",
    ]


def test_the_stepper_shows_a_wildcard_s_letter(open_page):
    page = open_page("#/solve?v=1&board=ja?z/&dictionary=common")
    page.click("#show-steps")
    page.click("#step-word")
    expect(page.locator("#study-board .on")).to_have_text(["J", "A", "?z", "Z"])


def test_the_board_s_field_explains_qu_and_a_bonus_grid_that_the_rules_lack(open_page):
    page = open_page("#/solve?v=1&board=ab/cd&rules=classic")
    expect(page.locator("#board-help")).to_contain_text("Write Qu as [qu]")
    type_board(page, "[qu]i/ta")
    expect(tile(page, 0)).to_have_text("Qu")
    type_board(page, "zati\noers\nnlet\nsdia\n\nT3--\n2---\n---D\n----")
    expect(page.locator("#board-error")).to_contain_text("ruzzle")
    choose(page, "#board-form", rules="ruzzle")
    expect(page.locator("#study-board .bonus")).to_have_text(["TL", "TW", "DW", "DL"])


def test_the_bonus_field_takes_a_phone_s_dashes(open_page):
    page = open_page("#/solve?v=1&board=zati/oers/nlet/sdia&rules=ruzzle")
    page.fill("#board-form [name=bonuses]", "T3—/2—-/—-D/——")
    expect(page.locator("#study-board .bonus")).to_have_text(["TL", "TW", "DW", "DL"])
    expect(page.locator("#board-error")).to_have_text("")


@pytest.mark.parametrize("device", [PHONE, LANDSCAPE, {}])
@pytest.mark.server_only
def test_neither_a_slow_histogram_nor_the_heat_map_moves_a_control(open_page, device):
    page = open_page(f"#/solve?{BOARD}", **device)
    expect(page.locator("#totals")).to_have_text("8 words, 11 points")

    def top_of(selector):
        return page.locator(selector).evaluate("each => each.getBoundingClientRect().y + scrollY")

    before = top_of("#heat")
    page.check("#heat")
    expect(page.locator("#study-board .worth")).to_have_count(9)
    assert top_of("#heat") == before
    release = hold_requests(page, "standing")
    page.click("#to-explore")
    expect(page.locator("#standing")).to_have_text("Rolling the dice…")
    before = top_of("#search")
    release()
    expect(page.locator("#histogram svg")).to_be_visible()
    assert top_of("#search") == before


def test_the_board_is_solved_again_when_the_server_has_another_list(
    open_page, own_server, tmp_path
):
    (words := tmp_path / "words.txt").write_text("boot\nriot\n")
    server = own_server("-d", str(words))
    page = open_page("#/solve?v=1&board=rbo/oit/roh&dictionary=*", on=server)
    expect(page.locator("#totals")).to_have_text("2 words, 2 points")
    server.stop()
    words.write_text("boot\nriot\nrobot\n")
    server.start()
    tile(page, 1).click()
    expect(page.locator("#totals")).to_have_text("3 words, 4 points")


@pytest.mark.server_only
def test_back_returns_to_a_typed_board_that_the_server_never_read(open_page):
    page = open_page(f"#/solve?{BOARD}")
    expect(page.locator("#totals")).to_have_text("8 words, 11 points")
    hold_requests(page, "inspect")
    type_board(page, "pla/xet")
    page.click("#to-play")
    page.go_back()
    expect(page.locator("#board-text")).to_be_visible()
    expect(page.locator("#board-text")).to_have_value("pla/xet")


def test_a_board_from_solve_is_played_against_the_computer_that_was_chosen(open_page):
    page = open_page()
    choose(page, "#setup-form", level="perfect: finds everything")
    page.click("#to-solve")
    expect(page.locator("#totals")).to_contain_text("point")
    page.click("#play-this")
    expect(page.locator("#score-bars")).to_contain_text("Computer (perfect)")
