"""Reading a board from a picture, through the route and in a real browser."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from web.page_actions import PHONE, choose, choose_file

pytest.importorskip("cv2")

from PIL import Image
from pydantic import TypeAdapter
from vision.drawn_pictures import draw, saved, smudged

from bogglekit import Board
from bogglekit.web import request_limits
from bogglekit.web.pictures import PictureReading

LINE = "tamz/win[qu]/edos/hylk"
GIVE = """([type, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "photo.png", { type: "image/png" }));
    const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
    document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""


def post(server, content, kind="image/png"):
    return server.client.post("/api/picture", content=content, headers={"Content-Type": kind})


def test_the_route_reads_a_large_picture_keeps_nothing_and_counts_as_a_search(own_server):
    server = own_server()
    picture = saved(draw(LINE).resize((1500, 1500)), compress_level=0)
    assert len(picture) > 20 * request_limits.BODY_BYTES
    assert TypeAdapter(PictureReading).validate_json(post(server, picture).text)["board"] == LINE
    refusals = (
        post(server, picture, "text/plain"),
        post(server, iter([bytes(2**20)] * 33)),
        post(server, b"rbo/oit/roh"),
    )
    assert [each.status_code for each in refusals] == [415, 413, 422]
    with ExitStack() as stack:
        for _ in range(request_limits.SEARCHES):
            stack.enter_context(server.client.stream("POST", "/api/best", json={"size": 6}))
        assert post(server, picture[:100]).status_code == 429
    assert (server.data.exists(), server.stop()) == (False, "")


@pytest.mark.parametrize(("theme", "device"), [("light", {}), ("dark", PHONE)])
def test_a_screenshot_of_our_own_page_is_read_with_its_bonuses(open_page, theme, device):
    bonuses = "2T3-/---D/2--3/TT--"
    link = f"#/play?v=1&board=oses/shem/ayar/tnns&rules=ruzzle&bonuses={bonuses}"
    page = open_page(link, color_scheme=theme, **device)
    expect(page.locator("#word")).to_be_visible()
    board = Board.from_picture(page.screenshot(), bonuses=True)
    assert board == Board.parse("oses/shem/ayar/tnns").with_bonuses(bonuses)
    assert Board.from_picture(page.screenshot()).bonuses is None


def test_solve_shows_a_doubtful_tile_which_a_tap_or_typing_corrects(open_page, check_screen):
    page = open_page("#/solve?board=ab/cd", **PHONE)
    choose_file(page, "#board-camera", saved(smudged(draw(LINE, as_dice=True), 2, 1)))
    doubtful = page.locator("#reading-tiles .unsure")
    expect(doubtful).to_have_accessible_name("Row 3, column 2")
    check_screen(page, "#reading-alternatives button")
    other = page.locator("#reading-alternatives button").last
    other.tap()
    expect(page.get_by_label("Row 3, column 2")).to_have_value(other.get_attribute("value"))
    expect(doubtful).to_have_count(0)
    page.get_by_label("Row 3, column 2").tap()
    page.keyboard.type("th\n")
    expect(page.locator("#board-text")).to_have_value("tamz/win[qu]/e[th]os/hylk")


def test_what_is_typed_over_a_tile_is_kept_or_refused_and_never_made_a_hole(open_page):
    page = open_page("#/solve?board=ab/cd", **PHONE)
    choose_file(page, "#board-camera", saved(draw(LINE)))
    box = page.get_by_label("Row 1, column 2")
    for typed in ("0", "", "a*", "o?", "-", "a b", "[", "\N{COMBINING ACUTE ACCENT}"):
        box.fill(typed)
        page.click("#reading-use")
        found = f"has “{typed}”" if typed else "is empty"
        expect(page.locator("#reading-error")).to_contain_text(f"Row 1, column 2 {found}.")
        expect(box).to_be_focused()
    box.fill("?")
    page.get_by_label("Row 1, column 3").fill("*")
    page.get_by_label("Row 1, column 4").fill("é")
    page.click("#reading-use")
    expect(page.locator("#board-text")).to_have_value("t?*é/win[qu]/edos/hylk")
    expect(page.locator("#study-board .tile").nth(1)).to_have_text("?")


def test_back_undoes_a_photo_and_its_bonuses_wait_for_rules_that_have_them(open_page):
    link = "#/play?v=1&board=oses/shem/ayar/tnns&rules=ruzzle&bonuses=2T3-/---D/2--3/TT--"
    game = open_page(link)
    expect(game.locator("#word")).to_be_visible()
    page = open_page("#/solve?board=ab/cd&rules=classic")
    choose_file(page, "#board-camera", game.screenshot())
    page.click("#reading-use")
    expect(page.locator("#study-board .tile")).to_have_count(16)
    expect(page.locator("#board-help")).to_contain_text("choose the rules ruzzle")
    page.go_back()
    expect(page.locator("#board-text")).to_have_value("ab/cd")
    page.go_forward()
    expect(page.locator("#study-board .tile")).to_have_count(16)
    page.reload()
    expect(page.locator("#study-board .tile")).to_have_count(16)
    choose(page, "#board-form", rules="ruzzle")
    bonuses = ["DW", "TL", "TW", "DL", "DW", "TW", "TL", "TL"]
    expect(page.locator("#study-board .bonus")).to_have_text(bonuses)


def test_the_scorekeeper_takes_a_dropped_a_pasted_or_a_large_picture(open_page, room_server):
    page = open_page("#/rooms", on=room_server)
    page.fill("#host-form [name=name]", "Ann")
    page.click("#host-dice")
    expect(page.locator("#next-camera")).to_be_visible()
    page.evaluate(GIVE, ["paste", list(saved(Image.new("RGB", (300, 300))))])
    expect(page.locator("#reading-message")).to_contain_text("No board was found")
    page.evaluate(GIVE, ["drop", list(saved(draw("pers/latg/sine/ters")))])
    page.get_by_label("Row 1, column 1").fill("?")
    expect(page.locator("#reading-error")).to_contain_text("Type a letter, or * for a hole")
    page.get_by_label("Row 1, column 1").fill("p")
    page.click("#reading-use")
    expect(page.locator("#next-form [name=board]")).to_have_value("pers/latg/sine/ters")
    choose_file(page, "#next-camera", saved(draw(LINE).resize((3000, 3000)), compress_level=0))
    page.click("#reading-use")
    expect(page.locator("#next-form [name=board]")).to_have_value(LINE)
