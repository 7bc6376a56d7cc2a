"""Whatever a person types in the page, the answer is worded for a player."""

import re
import tomllib
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect
from web.page_actions import type_board
from web.room_actions import make_room

JARGON = re.compile(
    r"`|--[a-z]|\b[A-Z][a-z]+\.[a-z]|\*\*|[a-z]_[a-z]|\b(input|parse|string|integer|swapped)\b"
)
BOARDS = [
    "board.txt",
    "my/photos.png",
    "rb/oi\nab/cd",
    "rb/oi,,x\nab/cd,x,",
    "2\nab\ncd\n\nef\ngh",
    "cat\nboot\nbooth\ndog\norbits\nriot\nrun",
    "a?/cd",
    "a" * 33**2,
    "a" * 300_000,
]


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from strings_in(each)


def jargon_in(replies):
    """Return the messages that have jargon outside their quotations of what was typed."""
    documents = [reply.json() for reply in replies]
    said = [text for each in documents for text in (each.get("detail", ""), *each.get("notes", ()))]
    assert any(said)
    return [text for text in said if JARGON.search(re.sub('"[^"]*"', "", text))]


@pytest.mark.slow
def test_no_text_in_a_box_gets_a_message_for_a_programmer(room_server):
    inputs = tomllib.loads((Path(__file__).parents[1] / "formats/inputs.toml").read_text("utf-8"))
    texts = [*BOARDS, *strings_in(inputs)]
    post = room_server.post
    assert jargon_in(post("inspect", board=text, wildcard=True) for text in texts) == []
    assert (
        jargon_in(post("inspect", board="ab/cd", rules="ruzzle", bonuses=text) for text in texts)
        == []
    )
    assert jargon_in(post("deal", seed=text) for text in [*texts, "-1", "9" * 20, "1.5"]) == []
    assert jargon_in([post("inspect", board="????/????/????", wildcard=True)]) == []
    hosts = (make_room(room_server, real_dice=True)[0] for _ in BOARDS)
    started = (host.post("rounds", board=text) for host, text in zip(hosts, BOARDS, strict=True))
    assert jargon_in(started) == []
    (host,) = make_room(room_server, real_dice=True)
    host.do("rounds", board="ab/cd")
    host.do("stop")
    assert jargon_in(host.post("lists", text=text) for text in ("a " * 10_001, "a" * 300)) == []


@pytest.mark.filterwarnings("ignore:Using `httpx`")
def test_a_missing_extra_is_explained_in_the_terminal_and_not_in_the_page(monkeypatch):
    from fastapi.testclient import TestClient

    from bogglekit import extras
    from bogglekit.web.server import responses
    from bogglekit.web.server.app import create_app

    monkeypatch.setitem(extras.MODULES, "vision", ("a_module_that_is_missing",))
    monkeypatch.setattr(responses, "note", (notes := []).append)
    client = TestClient(create_app(None, None, None, local_only=False))
    for _ in range(2):
        reply = client.post("/api/picture", headers={"Content-Type": "image/png"})
        assert (reply.status_code, "pip" in reply.text) == (422, False)
    assert ["bogglekit[vision]" in each for each in notes] == [True]


def test_the_page_says_what_is_wrong_in_a_player_s_words(open_page, server):
    page = open_page("#/solve?board=ab/cd")
    error = page.locator("#board-error")
    type_board(page, "board.txt")
    expect(error).to_have_text('"board.txt" names a file: paste what is in it.')
    type_board(page, "rb/oi\nab/cd")
    expect(error).to_have_text(
        re.compile(r"^The board has both a / and a line .* one at a time\.$")
    )
    page.goto(f"{server.url}#/solve?board=ab/cd&rules=" + quote('{"min_length": "x"}'))
    expect(error).to_have_text('The min length of the rules must be a whole number, not "x".')
    page.click("#to-play")
    page.locator("#setup-form summary").first.click()
    page.fill("#setup-form [name=seed]", "lucky")
    page.click("#start")
    expect(page.locator("#setup-error")).to_have_text(
        'The seed must be a whole number, not "lucky".'
    )


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"seconds": 1e99}, 'the seconds of the round must be at most 10,000,000,000, not "1e+99"'),
        ({"day": "soon"}, 'the day of the round must be a date such as 2025-12-31, not "soon"'),
        ({"rules": {"Q": 1}}, '"Q" is not a known part of the rules of the round'),
        ({"rules": {"q": "x"}}, "these house rules have a mistake: q must be"),
        ({"moves": [{"action": "hint"}] * 5001}, "must have at most 5,000 items"),
    ],
)
def test_a_damaged_link_or_saved_round_gets_a_sentence(server, fields, message):
    reply = server.post("round", round={"version": 1, "board": "ab/cd"} | fields)
    assert message in reply.json()["detail"]
