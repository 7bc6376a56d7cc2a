"""What holds on every screen of the page, in a real browser."""

from functools import partial
from urllib.parse import quote

import pytest
from playwright.sync_api import expect
from web.page_actions import LANDSCAPE, PHONE, ROUND, enter

pytestmark = pytest.mark.both_homes


def test_markup_in_input_is_shown_as_text(open_page, home):
    markup = "<img/src=x/onerror=alert(1)>"
    page = open_page(ROUND)
    enter(page, markup)
    expect(page.locator("#feedback")).to_contain_text(markup)
    page.goto(f"{home.url}#/solve?board=ab/cd&rules={quote(markup)}")
    expect(page.locator("#board-error")).to_contain_text(markup)
    page.select_option("#board-form [name=rules]", label="course")
    page.fill("#board-form [name=board]", "a b\nd <i>")
    expect(page.locator("#board-error")).to_contain_text("<i>")
    expect(page.locator("main img, main .error *, #feedback :not(span)")).to_have_count(0)


@pytest.mark.parametrize(
    ("theme", "device"), [("light", PHONE), ("light", LANDSCAPE), ("dark", {})]
)
def test_every_view_fits_and_axe_finds_nothing_serious(
    open_page, home, check_screen, theme, device
):
    page = open_page(color_scheme=theme, **device)
    check = partial(check_screen, page)
    check("#start:not([aria-disabled])")
    page.goto(home.url + ROUND)
    enter(page, "boot", "toot")
    expect(page.locator("#hint")).to_be_enabled()
    check("#found li")
    page.click("#finish")
    check("#confirm-yes:not([aria-disabled])")
    page.click("#confirm-yes")
    check("#again:not([aria-disabled])")
    page.click("#change")
    page.click("#earlier summary")
    check("#start:not([aria-disabled])")
    page.goto(f"{home.url}#/solve?board=rbo/oit/ro*&rules=ruzzle&bonuses=2T3/D--/---")
    page.check("#heat")
    check(".worth")
    page.click("#show-steps")
    page.click("#step")
    check("#calls li")
    page.click("#to-explore")
    page.click("#search")
    expect(page.locator("#best-board")).to_be_visible()
    page.click("#search")
    check("#histogram svg")


def test_the_theme_can_be_chosen_and_is_remembered(open_page):
    page = open_page(color_scheme="light")
    page.click("#theme")
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 22, 30)")
