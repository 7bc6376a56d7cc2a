"""A room as a class uses it, in a real browser against the real server."""

import re

import pytest
from playwright.sync_api import expect
from web.page_actions import PHONE, centre, tile, touch_swipe
from web.room_actions import BOARD, make_default_room, make_room
from web.room_page_actions import enter, expect_standings, join, own_words, seated

CLASS = [
    "Amelia",
    "Oliver",
    "Isla",
    "Noah",
    "Ava",
    "Muhammad",
    "Freya",
    "George",
    "Lily",
    "Arthur",
    "Florence",
    "Leo",
    "Willow",
    "Harry",
    "Ivy",
    "Oscar",
    "Sienna",
    "Archie",
    "Elizabeth",
    "Theodore",
    "Charlotte",
    "Sebastian",
    "Evelyn",
    "Alexander",
    "Christopher",
]
NAMES_AS_SHOWN = """names => names.map((name) => ({
    size: parseFloat(getComputedStyle(name).fontSize),
    isWhole: name.getClientRects().length === 1 &&
        name.getBoundingClientRect().right <= name.parentElement.getBoundingClientRect().right + 1,
}))"""


@pytest.fixture
def server(room_server):
    return room_server


def try_to_join(page, name):
    page.fill("#join-form [name=name]", name)
    page.click("#join")
    return page.locator("#join-error")


def test_a_rude_name_is_refused_and_one_removed_on_the_projector_stays_out(open_page, server):
    ann, _ = make_room(server, "Cassie", host_plays=False)
    projector = seated(open_page, ann, "projector")
    pupil = open_page(f"#/rooms?code={ann.code}", **PHONE)
    expect(try_to_join(pupil, "Big Sh1t")).to_contain_text("choose another")
    expect(try_to_join(pupil, "Cassie\u3164")).to_contain_text("is taken")
    join(pupil, "Hancock")
    projector.get_by_label("Remove Hancock").click()
    projector.click("#confirm-yes")
    expect(pupil.locator("#join-error")).to_have_text("The host removed you from this room.")
    expect(projector.locator("#projector bdi")).to_have_text(["Cassie"])
    pupil.reload()
    expect(try_to_join(pupil, "Somebody else")).to_contain_text("ask them to let you back in")
    projector.click("#projector-back")
    projector.click("#room-removed summary")
    projector.get_by_text("Let Hancock back in").click()
    expect(projector.locator("#room-removed")).to_be_hidden()
    join(pupil, "Hancock")


def test_during_a_round_solve_and_play_refuse_its_board_and_take_any_other(open_page, own_server):
    (ann,) = make_default_room(server := own_server())
    ann.do("rounds", board="pers/latg/sine/ters")
    page = open_page("#/solve?v=1&board=pers/latg/sine/terx", on=server)
    expect(page.locator("#study")).to_contain_text("A room is playing this board")
    page.goto(f"{server.url}#/play?v=1&board=pers/latg/sine/ters/abcd")
    expect(page.locator("#setup-error")).to_contain_text("A room is playing this board")
    page.goto(f"{server.url}#/solve?v=1&board={BOARD}")
    expect(page.locator("#solve-words")).to_contain_text("robot")


def test_removing_the_winner_works_the_round_out_again_and_counts_follow_rulings(open_page, server):
    ann, bo, cy = make_room(server, "Bo", "Cy", host_plays=False)
    ann.do("rounds", board=BOARD)
    bo.play("robot", "booth", "boot")
    cy.play("boot", "riot", "hoorb")
    ann.do("finish")
    teacher, projector = seated(open_page, ann), open_page(f"#/projector?code={ann.code}")
    expect(projector.locator("#projector-title")).to_have_text("Bo wins round 1")
    teacher.get_by_label("Remove Bo").click()
    teacher.click("#confirm-yes")
    expect(projector.locator("#projector-title")).to_have_text("Cy wins round 1")
    expect_standings(teacher, [("Cy", 2, 2, 2)])
    teacher.get_by_label("hoorb").check()
    expect_standings(teacher, [("Cy", 3, 4, 4)])


def test_words_that_were_kept_count_when_the_server_is_back_after_the_end(open_page, own_server):
    ann, bo = make_room(server := own_server(), "Bo")
    page = seated(open_page, bo, **PHONE)
    expect(page.locator("#room")).to_be_visible()
    ann.do("rounds", board=BOARD, seconds=12)
    expect(page.locator("#room-word")).to_be_visible()
    server.stop()
    enter(page, "robot", "toot", "riot")
    expect(page.locator("#room-feedback")).to_contain_text("Time is up. Your words are kept")
    server.start()
    expect(page.locator("#notice")).to_contain_text("has now counted robot and riot")
    expect_standings(page, [("Bo", 2, 3, 3), ("Ann", 0, 0, 0)])


def test_the_host_may_accept_the_words_of_a_phone_that_was_away_for_a_round(open_page, server):
    ann, bo = make_room(server, "Bo", host_plays=False)
    ann.do("rounds", board=BOARD)
    teacher, phone = seated(open_page, ann), seated(open_page, bo, **PHONE)
    phone.route("**/words", lambda route: route.abort())
    enter(phone, "robot", "riot")
    for route in ("finish", "rounds", "finish"):
        ann.do(route)
    phone.reload()
    expect(phone.locator("#room-title")).to_have_text("Nobody scored in round 2")
    phone.unroute("**/words")
    expect(phone.locator("#notice")).to_contain_text("robot and riot, which the host may accept")
    teacher.get_by_label("robot Bo, round 1").check()
    expect(phone.locator("#late-list li")).to_have_text(
        ["robot accepted, round 1", "riot late, round 1"]
    )
    expect_standings(phone, [("Bo", 0, 0, 2)])


def test_a_new_host_is_told_and_gets_the_hosts_controls(open_page, server):
    ann, bo, _ = make_room(server, "Bo", "Cy")
    page = seated(open_page, bo)
    expect(page.locator("#room-title")).to_have_text("Waiting for Ann to start")
    ann.do("removals", player=1)
    expect(page.locator("#notice")).to_contain_text("You are now the host")
    page.reload()
    expect(page.locator("#room-new-host")).to_be_visible()
    expect(page.get_by_label("Remove Cy")).to_be_visible()


def test_the_projector_starts_on_the_board_that_was_typed_in_another_tab(open_page, server):
    (ann,) = make_room(server)
    page = seated(open_page, ann)
    page.check("[name=typesBoard]")
    page.fill("#next-form [name=board]", BOARD)
    with page.context.expect_page() as opened:
        page.click("#room-projector")
    opened.value.click("#projector-next")
    board = opened.value.locator("#projector-board")
    expect(board).to_have_attribute("aria-label", "R B O, O I T, R O H")
    ann.do("finish")
    page.bring_to_front()
    expect(page.locator("#next-form [name=board]")).to_have_value("")


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1024, 768), (1920, 1080)])
def test_a_class_is_legible_and_all_on_the_projector(open_page, server, width, height):
    ann, *pupils = make_room(server, *CLASS, host_plays=False)
    page = seated(open_page, ann, "projector", viewport={"width": width, "height": height})

    def check(title):
        expect(page.locator("#projector-title")).to_contain_text(title)
        names = page.locator("#projector bdi")
        expect(names).to_have_count(len(CLASS))
        shown = names.evaluate_all(NAMES_AS_SHOWN)
        assert min(each["size"] for each in shown) >= 22
        assert all(each["isWhole"] for each in shown)
        for part in (*names.all(), page.locator("#projector-next")):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollHeight") <= height

    check("Waiting")
    ann.do("rounds", board="pers/latg/sine/ters")
    check("Round 1")
    pupils[-1].play("strange", "plates")
    ann.do("finish")
    check("Christopher wins")


def test_with_real_dice_a_player_moves_to_a_phone_and_says_when_done(open_page, server):
    (ann,) = make_room(server, real_dice=True)
    ann.do("paper-players", name="Gran")
    ann.do("rounds", board=BOARD, seconds=None)
    ann.do("lists", text="orbit")
    ann.do("lists", text="robot", player=2)
    host, gran = (
        seated(open_page, ann),
        join(open_page(f"#/rooms?code={ann.code}", **PHONE), "gran"),
    )
    expect(gran.get_by_label("Gran", exact=True)).to_have_value("robot")
    gran.get_by_label("Gran", exact=True).fill("robot riot")
    gran.get_by_text("I'm done").click()
    expect(host.locator("#room-standings")).to_contain_text("Gran done")
    host.click("#paper-done")
    expect_standings(gran, [("Gran", 2, 3, 3), ("Ann", 1, 2, 2)])


def test_the_scorekeepers_timer_can_be_paused_with_the_board_hidden(open_page, server):
    (ann,) = make_room(server, real_dice=True)
    ann.do("rounds", board=BOARD)
    page, projector = seated(open_page, ann, **PHONE), open_page(f"#/projector?code={ann.code}")
    page.click("#room-pause")
    expect(projector.locator("#projector-title")).to_have_text("Paused")
    for board in (tile(page, 0, "#room-board"), projector.locator("#projector-board")):
        expect(board).to_be_hidden()
    clock = page.locator("#room-timer").text_content()
    page.wait_for_timeout(1500)
    assert page.locator("#room-timer").text_content() == clock
    page.get_by_text("Go on").click()
    expect(tile(page, 0, "#room-board")).to_be_visible()
    expect(page.locator("#room-timer")).not_to_have_text(clock)


def test_a_swipe_in_a_room_scores_its_own_path_in_the_results_and_the_history(open_page, server):
    ann, bo = make_room(server, "Bo", rules="ruzzle", dictionary="english", strikes_shared=False)
    ann.do("rounds", board="lsot/eaen/mief/aeun", bonuses="DD--/--23/T---/----")
    ann.play("mien")
    page = seated(open_page, bo, **PHONE)
    expect(page.locator("#room-word")).to_be_visible()
    touch_swipe(page, [centre(tile(page, index, "#room-board")) for index in (8, 9, 10, 15)])
    expect(own_words(page)).to_have_text(["mien 12"])
    ann.do("finish")
    expect(page.locator("#room-words [data-word=mien]")).to_have_text(["mien 12", "mien 72"])
    page.click("#to-history")
    expect(page.locator("#history-best li")).to_have_text([re.compile("mien 12")])
