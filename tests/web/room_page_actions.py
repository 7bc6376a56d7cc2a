"""What a user does in a room on the page."""

import json

from playwright.sync_api import expect
from web.room_actions import BOARD


def join(page, name):
    page.fill("#join-form [name=name]", name)
    page.press("#join-form [name=name]", "Enter")
    expect(page.locator("#room")).to_be_visible()
    return page


def start(page, board=BOARD):
    page.fill("#next-form [name=board]", board)
    page.click("#next-start")


def enter(page, *words):
    for word in words:
        page.fill("#room-word", word)
        page.press("#room-word", "Enter")


def stop(page):
    page.click("#room-stop")
    page.click("#confirm-yes")


def expect_standings(page, rows, table="#room-standings"):
    expect(page.locator(f"{table} bdi")).to_have_text([name for name, *_ in rows])
    expect(page.locator(f"{table} td")).to_have_text([str(n) for _, *each in rows for n in each])


def own_words(page):
    return page.locator("#room-found li")


def seated(open_page, player, view="rooms", **options):
    """Open a page that has the seat of a player who joined through the routes."""
    page = open_page(on=player.server, **options)
    seat = {"token": player.token, "name": "", "joined": 0, "round": 0, "unsent": [], "drafts": {}}
    stored = json.dumps({"version": 2, "seats": {player.code: seat}})
    page.evaluate("text => localStorage.setItem('bogglekit.seats', text)", stored)
    page.goto(f"{player.server.url}#/{view}?code={player.code}")
    return page
