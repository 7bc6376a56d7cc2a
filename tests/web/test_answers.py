"""One plain function answers the page, and the server's routes describe it truly."""

import json
from typing import get_type_hints

import pytest
from pydantic import TypeAdapter
from web.room_actions import make_room

from bogglekit.web.answers import HANDLERS

BOARD = "rbo/oit/roh"
MOVES = [
    {"action": "word", "word": "boot", "path": [[0, 1], [1, 0], [2, 1], [1, 2]]},
    {"action": "hint"},
]
SAVED = {"version": 1, "board": "rb?/oit/roh", "wildcard": True, "seconds": 9.0, "moves": MOVES}
REQUESTS = {
    "options": None,
    "solve": {"board": BOARD, "rules": {"min_length": 3, "points": {"3": 2, "5": 7}}},
    "inspect": {"board": BOARD, "heat": True},
    "through": {"board": BOARD, "cells": [[0, 1]]},
    "steps": {"board": BOARD},
    "standing": {"board": BOARD},
    "deal": {"rules": "ruzzle", "day": "2027-03-01"},
    "practice": {"words": ["boot"]},
    "suitable": {"words": ["boot"]},
    "define": {"word": "boot"},
    "qr": {"text": "http://boggle.test/"},
    "round": {"round": SAVED, "now": 1},
    "moves": {"key": None, "moves": [{"action": "word", "word": "root", "at": 2.0}], "now": 3},
    "best": {"size": 2, "seed": 1, "seconds": 2},
}
WITH_NO_SERVER = """
import json, sys
sys.modules.update(dict.fromkeys(["fastapi", "starlette", "pydantic", "rich", "numpy"]))
from bogglekit import Lexicon, Rules
from bogglekit.documents import json_line
from bogglekit.support.deadline import Deadline
from bogglekit.web.answers import answer
from bogglekit.web.workspace import Workspace
from bogglekit.web.catalog import Catalog

catalog = Catalog(
    Lexicon.load("family"),
    "family",
    Rules.load("course"),
    is_bundled=True,
    players_rules=Rules.load("classic"),
    edit=lambda lexicon: lexicon,
)
for name, body in json.loads(sys.argv[1]).items():
    sys.stdout.write(json_line(answer(name, body, Workspace(catalog, Deadline(60)))))
"""


@pytest.fixture(scope="module")
def replies(server):
    def first_line(name, body):
        if name == "moves":
            body["key"] = server.post("round", **REQUESTS["round"]).json()["key"]
        reply = server.client.request("POST" if body else "GET", f"/api/{name}", json=body)
        return reply.raise_for_status().text.split("\n")[0]

    return {name: first_line(name, body) for name, body in REQUESTS.items()}


@pytest.mark.parametrize("name", HANDLERS)
def test_a_route_replies_as_its_description_says(server, replies, name):
    reply_type = get_type_hints(HANDLERS[name])["return"]
    TypeAdapter(reply_type).validate_json(replies[name], strict=True)
    (route,) = server.client.get("/openapi.json").json()["paths"][f"/api/{name}"].values()
    (content,) = route["responses"]["200"]["content"].values()
    assert content["schema"]["$ref"].endswith(f"/{reply_type.__name__}")


def test_with_no_server_and_no_heavy_library_the_replies_are_the_same(run, replies):
    result = run("python", "-c", WITH_NO_SERVER, json.dumps(REQUESTS), env={"PYTHONUTF8": "1"})
    assert (result.status, result.err) == (0, "")
    alone = dict(zip(REQUESTS, result.out.splitlines(), strict=True))
    assert json.loads(alone.pop("practice"))["words"] == ["boot"]  # on a new board each time
    assert alone == {name: replies[name] for name in alone}


def test_a_round_that_is_sent_a_few_moves_at_a_time_goes_as_it_does_when_sent_whole(server):
    actions = ["boot", "hint", "hint", "boot", "pause", "xyz", "hint", "root", "riot"]
    moves = [
        {"action": each, "at": 2 * at} if each in ("hint", "pause") else
        {"action": "word", "word": each, "at": 2 * at}
        for at, each in enumerate(actions)
    ]  # fmt: skip
    saved = {"version": 2, "board": BOARD, "seconds": 13}
    state = server.post("round", round=saved).json()
    for count, move in enumerate(moves, 1):
        now = move["at"] + 0.5
        reply = server.post("moves", key=state["key"], moves=[move], now=now).json()
        state = reply | {"plays": state["plays"] + reply["plays"]}
        whole = server.post("round", round=saved | {"moves": moves[:count]}, now=now).json()
        assert state | {"key": ""} == whole | {"key": ""}
    assert (state["plays"][-1]["verdict"], state["summary"]["score"]) == ("too-late", 2)


def test_a_key_serves_once_and_only_the_latest_rounds_stay_open(server):
    def status(key):
        return server.post("moves", key=key, moves=[]).status_code

    rounds = ({"version": 2, "board": BOARD, "started": number} for number in range(201))
    first, second, *_ = (server.post("round", round=each).json()["key"] for each in rounds)
    assert [status(first), status(second), status(second)] == [409, 200, 409]


def test_an_open_round_gives_no_hint_once_a_room_plays_its_board(own_server):
    server = own_server()
    key = server.post("round", round={"version": 2, "board": BOARD}).json()["key"]
    make_room(server, allows_solve=False)[0].do("rounds", board=BOARD)
    assert server.post("moves", key=key, moves=[{"action": "hint"}]).status_code == 403
