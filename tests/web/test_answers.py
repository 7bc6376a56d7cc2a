"""One plain function answers the page, and the server's routes describe it truly."""

import json
from typing import get_type_hints

import pytest
from pydantic import TypeAdapter

from bogglekit.web.answers import HANDLERS

BOARD = "rbo/oit/roh"
MOVES = [
    {"action": "word", "word": "boot", "path": [[0, 1], [1, 0], [2, 1], [1, 2]]},
    {"action": "hint"},
]
SAVED = {"version": 1, "board": "rb?/oit/roh", "wildcard": True, "seconds": 9, "moves": MOVES}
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
    "round": {"round": SAVED, "now": 10},
    "best": {"size": 2, "seed": 1, "seconds": 2},
}
WITH_NO_SERVER = """
import json, sys
sys.modules.update(dict.fromkeys(["fastapi", "starlette", "pydantic", "rich", "numpy"]))
from bogglekit import Lexicon, Rules
from bogglekit.documents import json_line
from bogglekit.support.deadline import Deadline
from bogglekit.web.answers import Workspace, answer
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
    result = run("python", "-c", WITH_NO_SERVER, json.dumps(REQUESTS))
    assert (result.status, result.err) == (0, "")
    alone = dict(zip(REQUESTS, result.out.splitlines(), strict=True))
    assert json.loads(alone.pop("practice"))["words"] == ["boot"]  # on a new board each time
    assert alone == {name: replies[name] for name in alone}
