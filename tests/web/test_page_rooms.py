"""Rooms and the scorekeeper, in a real browser against the real server."""

import re

import pytest
from playwright.sync_api import expect
from web.page_actions import BOOT, LANDSCAPE, PHONE, centre, choose, tile, touch_swipe
from web.room_actions import BOARD, Player, make_room
from web.room_page_actions import enter, expect_standings, join, own_words, start, stop

MARKUP = "<img src=x onerror=alert(1)>"
COUNT_SOUNDS = """
    window.sounds = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { window.sounds++; start.call(this, when); };
"""


@pytest.fixture
def server(room_server):
    return room_server


def host(page, name="Ann", kind="#host-screens"):
    """Make a room, and return its link."""
    page.click("#to-rooms")
    page.fill("#host-form [name=name]", name)
    page.click(kind)
    expect(page.locator("#room")).to_be_visible()
    choose(page, "#settings-form", rules="course", dictionary="common")
    page.check("[name=allows_solve]")  # since other tests play the same board on this server
    expect(page.locator("#room-about")).to_contain_text(
        re.compile("course rules, common list.*is open")
    )
    return page.url


def test_three_play_two_rounds_over_plain_http_through_a_reload_and_a_killed_server(
    open_page, own_server
):
    server = own_server("--host", "0.0.0.0")
    ann = open_page(server.insecure_url, on=server)
    link = host(ann)
    assert (
        ann.evaluate("[isSecureContext, !!crypto.randomUUID, !!navigator.clipboard]") == [False] * 3
    )
    expect(ann.locator("#lobby-invitation a")).to_have_text(link)
    expect(ann.locator("#lobby-invitation svg")).to_be_visible()
    bo = join(open_page(link, on=server, **PHONE), "Bo")
    cy = open_page(f"{server.insecure_url}#/rooms", on=server, **PHONE)
    cy.fill("#join-form [name=code]", link[-6:].lower())
    join(cy, "Cy")

    ann.check("[name=typesBoard]")
    start(ann)
    enter(ann, "robot", "riot")
    expect(bo.locator("#room-word")).to_be_visible()
    touch_swipe(bo, [centre(tile(bo, index, "#room-board")) for index in BOOT])
    enter(cy, "boot", "orbit", "hoorb")
    expect_standings(bo, [("Ann", 2, 0), ("Bo", 1, 0), ("Cy", 2, 0)])
    assert not re.search("robot|riot|orbit", bo.locator("#rooms").text_content())
    bo.reload()
    expect(own_words(bo)).to_have_text(["boot 1"])
    stop(ann)
    expect_standings(cy, [("Ann", 2, 3, 3), ("Cy", 2, 2, 2), ("Bo", 1, 0, 0)])
    expect(bo.locator("#room-words .void").first).to_have_text("boot shared")
    bo.locator("#room-words [data-word=robot]").click()
    expect(bo.locator("#room-meaning")).to_contain_text("a machine")
    ann.get_by_label("hoorb").check()
    expect(bo.locator("#room-title")).to_have_text("Cy wins round 1")

    start(ann)
    enter(bo, "booth")
    expect(own_words(bo)).to_have_text(["booth 2"])
    expect(cy.locator("#room-word")).to_be_visible()
    server.stop()
    enter(cy, "root")
    expect(cy.locator("#room-feedback")).to_have_text("root: kept until the server is back.")
    server.start()
    expect(own_words(cy)).to_have_text(["root 1"])
    enter(bo, "booth", "both")
    expect_standings(ann, [("Cy", 1, 4), ("Ann", 0, 3), ("Bo", 2, 0)])
    stop(ann)
    for page in (ann, bo, cy):
        expect_standings(page, [("Cy", 1, 1, 5), ("Ann", 0, 0, 3), ("Bo", 2, 3, 3)])
    cy.click("#to-history")
    expect(cy.locator("#history-rounds")).to_have_text("2")
    cy.click("#to-rooms")
    expect(cy.locator("#room-title")).to_have_text("Bo wins round 2")


def test_a_phone_that_loses_the_network_and_reloads_keeps_its_words(open_page, server):
    (ann,) = make_room(server)
    ann.do("rounds", board=BOARD)
    page = join(open_page(f"#/rooms?code={ann.code}", **PHONE), "Bo")
    page.route("**/words", lambda route: route.abort())
    enter(page, "robot", "boot")
    page.reload()
    expect(own_words(page)).to_have_text(["boot waiting", "robot waiting"])
    page.unroute("**/words")
    expect(own_words(page)).to_have_text(["boot 1", "robot 2"])
    page.route("**/words", lambda route: route.abort())
    enter(page, "riot")
    ann.do("finish")
    expect(page.locator("#room-title")).to_have_text("Bo wins round 1")
    page.unroute("**/words")
    expect(page.locator("#notice")).to_contain_text("over before the server got riot")


def test_a_room_can_be_made_played_and_ruled_on_with_the_keyboard_alone(open_page):
    page = open_page("#/rooms")

    def go_to(selector):
        expect(page.locator(selector)).to_be_visible()
        for _ in range(60):
            if page.locator(selector).evaluate("each => each === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab does not reach {selector}")

    def press(selector, key="Enter"):
        go_to(selector)
        page.keyboard.press(key)

    go_to("#host-form [name=name]")
    page.keyboard.type("Ann\n")
    press("[name=typesBoard]", "Space")
    go_to("#next-form [name=board]")
    page.keyboard.type(BOARD)
    press("#next-start")
    expect(page.locator("#room-word")).to_be_focused()
    page.keyboard.type("robot\n")
    expect(own_words(page)).to_have_count(1)
    press("#room-stop")
    press("#confirm-yes")
    expect(page.locator("#room-title")).to_be_focused()
    go_to("#room-words [data-word=robot]")
    page.keyboard.press("Delete")
    expect_standings(page, [("Ann", 0, 0, 0)])
    expect(page.locator("#room-words [data-word=robot]")).to_be_focused()


def test_names_stay_text_and_a_removed_player_is_told(open_page, server):
    ann = open_page()
    link = host(ann, MARKUP)
    bo = open_page(link)
    bo.fill("#join-form [name=name]", MARKUP.upper())
    bo.click("#join")
    expect(bo.locator("#join-error")).to_contain_text("is taken")
    expect(join(bo, "Bo").locator("#room-title")).to_have_text(f"Waiting for {MARKUP} to start")
    expect(ann.locator("#lobby-invitation")).to_contain_text("boggle serve --host 0.0.0.0")
    expect(bo.locator("#room-about")).to_contain_text("Solve is open to everyone")
    ann.uncheck("[name=allows_solve]")
    expect(bo.locator("#room-about")).to_contain_text("Solve refuses the board")
    ann.get_by_label("Remove Bo").click()
    ann.click("#confirm-yes")
    expect(bo.locator("#join-error")).to_have_text("The host removed you from this room.")
    expect(bo.locator("main img")).to_have_count(0)


def test_a_lost_seat_is_handed_back_and_a_winner_who_leaves_has_still_won(open_page, server):
    ann = open_page()
    link = host(ann)
    lost = Player(server, server.post(f"rooms/{link[-6:]}/players", name="Bo").json())
    ann.check("[name=typesBoard]")
    start(ann)
    enter(ann, "riot")
    lost.play("robot")
    ann.click("#room-settings summary")
    ann.click("#free-seat")
    expect(ann.locator("#notice")).to_contain_text("The seat is free")
    bo = join(open_page(link), "bo")
    expect(own_words(bo)).to_have_text(["robot 2"])
    assert lost.get().status_code == 401
    stop(ann)
    expect(bo.locator("#room-title")).to_have_text("Bo wins round 1")
    bo.click("#room-leave")
    bo.click("#confirm-yes")
    expect_standings(ann, [("Ann", 1, 1, 1)])
    expect(ann.locator("#room-title")).to_have_text("Bo wins round 1")


def test_two_tabs_of_one_player_keep_each_others_waiting_words(open_page, server):
    (ann,) = make_room(server)
    ann.do("rounds", board=BOARD)
    first = join(open_page(f"#/rooms?code={ann.code}"), "Bo")
    second = first.context.new_page()
    second.goto(first.url)
    first.context.route("**/words", lambda route: route.abort())
    enter(first, "robot")
    enter(second, "riot")
    first.close()
    second.context.unroute("**/words")
    expect(second.locator("#room-points")).to_have_text("3")


def test_a_projector_needs_only_the_code_and_shows_nobodys_words(open_page, server):
    ann, bo = make_room(server, "Bo", host_plays=False)
    page = open_page("#/rooms")
    page.fill("#join-form [name=code]", ann.code)
    page.click("#watch")
    expect(page.locator("#projector-invitation")).to_contain_text(ann.code)
    ann.do("rounds", board=BOARD, seconds=90)
    bo.play("robot")
    expect(page.locator("#projector-board")).to_have_attribute("aria-label", "R B O, O I T, R O H")
    expect(page.locator("#projector-timer")).to_have_text(re.compile(r"1:\d\d"))
    ann.do("finish")
    expect_standings(page, [("Bo", 1, 2, 2)], "#projector-standings")
    assert "robot" not in page.locator("#projector").text_content()


@pytest.mark.server_only
def test_a_late_reply_to_the_host_loses_neither_the_next_action_nor_the_next_name(open_page):
    ann, held = open_page(), []
    host(ann, kind="#host-dice")
    ann.route("**/paper-players", lambda route: held.append((route, route.fetch())))
    name = ann.locator("#paper-player-form input")
    name.fill("Gran")
    name.press("Enter")
    expect(ann.locator("#room-standings bdi")).to_have_text(["Ann", "Gran"])
    name.fill("Gramps")
    start(ann, "r b o\no i t\nr o x")
    expect(ann.locator("#room-timer")).to_have_text(re.compile(r"[23]:\d\d"))
    [(route, reply)] = held
    route.fulfill(response=reply)
    expect(ann.locator("#next-start")).to_have_attribute("aria-busy", "false")
    expect(name).to_have_value("Gramps")


def test_the_scorekeeper_rings_takes_lists_and_keeps_totals(open_page, server):
    ann = open_page(**PHONE)
    ann.evaluate(COUNT_SOUNDS + "; null")
    bo = join(open_page(host(ann, kind="#host-dice"), **PHONE), "Bo")
    ann.fill("#paper-player-form input", "Gran")
    ann.press("#paper-player-form input", "Enter")
    expect(ann.locator("#room-standings bdi")).to_have_text(["Ann", "Bo", "Gran"])
    start(ann, "r b o\no i t\nr o x")
    expect(bo.locator("#room-timer")).to_have_text(re.compile(r"[23]:\d\d"))
    assert ann.evaluate("sounds") == 0
    stop(ann)
    ann.get_by_label("Gran", exact=True).fill("1. Boot\n2. hoorb\n3. orbit")
    assert ann.evaluate("sounds") > 0
    bo.get_by_label("Bo", exact=True).fill("boot, booth, toot")
    expect(bo.locator(".list-remark")).to_have_text("Saved 3 words.")
    bo.reload()
    expect(bo.get_by_label("Bo", exact=True)).to_have_value("boot, booth, toot")
    ann.get_by_label("Ann", exact=True).fill("riot")
    ann.click("#paper-done")
    expect(ann.locator("#confirm-detail")).to_contain_text("Bo has finished typing")
    bo.route("**/lists", lambda route: route.abort())
    bo.get_by_label("Bo", exact=True).fill("boot, booth, toot, root")
    ann.click("#confirm-yes")
    expect(bo.locator("#notice")).to_contain_text("before the end of your list arrived")
    expect_standings(bo, [("Gran", 2, 2, 2), ("Ann", 1, 1, 1), ("Bo", 1, 0, 0)])
    ann.click("#correct-board")
    start(ann, BOARD)
    ann.get_by_label("hoorb").check()
    ann.click("#correct-lists")
    ann.get_by_label("Ann", exact=True).fill("riot root")
    ann.click("#paper-done")
    expect_standings(bo, [("Gran", 3, 4, 4), ("Ann", 2, 2, 2), ("Bo", 2, 2, 2)])
    ann.click("#room-settings summary")
    choose(ann, "#settings-form", seconds="No timer")
    expect(ann.locator("#next-start")).to_have_text("Go to the lists")
    start(ann)
    expect(ann.get_by_label("Ann", exact=True)).to_have_value("")
    ann.get_by_label("Ann", exact=True).fill("robot booth")
    ann.click("#paper-done")
    expect(ann.locator("#confirm-detail")).to_contain_text("from Bo and Gran")
    ann.click("#confirm-yes")
    expect_standings(bo, [("Ann", 2, 4, 6), ("Gran", 0, 0, 4), ("Bo", 0, 0, 2)])


def test_a_folder_that_cannot_be_written_is_named_and_solo_play_goes_on(
    open_page, own_server, tmp_path
):
    (tmp_path / "file").touch()
    page = open_page("#/rooms", on=own_server(data=tmp_path / "file"))
    page.fill("#host-form [name=name]", "Ann")
    page.click("#host-screens")
    expect(page.locator("#host-error")).to_contain_text("its folder cannot be written")
    page.click("#to-play")
    page.click("#start")
    expect(page.locator("#word")).to_be_visible()


@pytest.mark.parametrize("name", ["seats-1.json", "seats-2.json"])
def test_the_sample_of_seats_opens_and_its_words_are_sent(open_page, server, samples, name):
    (ann,) = make_room(server)
    ann.do("rounds", board=BOARD)
    stored = (samples / name).read_text("utf-8")
    page = open_page()
    page.evaluate(
        "text => localStorage.setItem('bogglekit.seats', text)",
        stored.replace("BCDFGH", ann.code).replace("token-of-ann", ann.token),
    )
    page.click("#to-rooms")
    page.click("#own-room-list button")
    expect(own_words(page)).to_have_text(["robot 2"])


@pytest.mark.parametrize(
    ("theme", "device"), [("dark", PHONE), ("light", LANDSCAPE), ("light", {})]
)
def test_every_screen_of_a_room_fits_and_axe_finds_nothing_serious(
    open_page, server, check_screen, theme, device
):
    page = open_page("#/rooms", color_scheme=theme, **device)
    check_screen(page, "#join-form")
    link = host(page, "W" * 30)
    choose(page, "#settings-form", computer="perfect: finds everything")
    page.check("[name=typesBoard]")
    check_screen(page, "#next-start:not([aria-disabled])")
    start(page)
    enter(page, "boot", "hoorb")
    check_screen(page, "#room-stop:not([aria-disabled])")
    stop(page)
    page.click("#room-words [data-word=hoorb]")
    check_screen(page, "#next-start:not([aria-disabled])")
    page.goto(link.replace("rooms", "projector"))
    check_screen(page, "#projector-next:not([aria-disabled])")
    page.goto(f"{server.url}#/history")
    check_screen(page, "#history-chart svg")
    page.goto(f"{server.url}#/rooms")
    host(page, kind="#host-dice")
    choose(page, "#settings-form", seconds="No timer")
    expect(page.locator("#next-start")).to_have_text("Go to the lists")
    start(page)
    check_screen(page, "#paper-done:not([aria-disabled])")


def test_a_room_explains_its_board_as_a_solo_round_does_and_leads_to_solve(open_page, server):
    rules = {"diagonals": False, "min_length": 3, "letter_points": {"b": 3}}
    (ann,) = make_room(server, rules=rules)
    ann.do("rounds", board="bo/to")
    ann.play("boot")
    page = join(open_page(f"#/rooms?code={ann.code}"), "Bo")
    expect(page.locator("#room-feedback")).to_have_text("Words need 3 letters, with no diagonals.")
    expect(page.locator("#room-bonus-key")).to_be_visible()
    expect(page.locator("#room-rivals")).to_have_text("Ann has 1 word")
    ann.do("finish")
    page.click("#room-solve")
    expect(page.locator("#solve-words .chip > span")).to_contain_text(["boot"])
    expect(page.locator("#study-meaning")).to_contain_text("Pick a word")
