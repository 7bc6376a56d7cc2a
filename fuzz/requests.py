"""Fuzzes the page's requests, as the server takes them: checked against a type, and then answered.

An input is a request's name, a space, and its body.
"""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, get_type_hints

from pydantic import TypeAdapter, ValidationError

from bogglekit import Lexicon, Rules
from bogglekit.documents import json_line
from bogglekit.support.deadline import Deadline
from bogglekit.web.answers import HANDLERS, answer
from bogglekit.web.catalog import Catalog
from bogglekit.web.workspace import Workspace

_CATALOG = Catalog(
    Lexicon(["boot", "root", "robot", "côté"]),
    "own",
    Rules(),
    is_bundled=False,
    players_rules=Rules.load("classic"),
    edit=lambda lexicon: lexicon,
)


def seeds() -> Iterator[bytes]:
    board = {"board": "rb?/oit/roh", "wildcard": True}
    moves = [
        {"action": "word", "word": "boot", "path": [[0, 1], [1, 0], [2, 1], [1, 2]], "at": 1.5},
        *({"action": each, "at": 2} for each in ("hint", "pause", "resume", "finish")),
    ]
    bodies: list[tuple[str, Any]] = [
        ("solve", board | {"rules": {"min_length": 3, "points": {"3": 2}, "q": "qu"}}),
        ("solve", {"board": [["b", "o"], ["o", "t"]], "rules": "ruzzle", "bonuses": "2-/-T"}),
        ("inspect", board | {"heat": True, "min_length": 2}),
        ("through", board | {"cells": [[0, 1]]}),
        ("steps", board | {"first": 3}),
        ("standing", {"board": "bo/ot"}),
        ("deal", {"rules": "ruzzle", "day": "2027-03-01"}),
        ("deal", {"size": 3, "seed": 7}),
        ("practice", {"words": ["boot"]}),
        ("suitable", {"words": ["boot", "côté"]}),
        ("define", {"word": "boot"}),
        ("qr", {"text": "http://boggle.test/"}),
        ("round", {"round": board | {"version": 2, "seconds": 9, "moves": moves}, "now": 3}),
        ("moves", {"key": "none", "moves": moves, "now": 3}),
        ("best", {"size": 2, "seed": 1, "seconds": 0.01}),
    ]
    return (f"{name} {json.dumps(body)}".encode() for name, body in bodies)


def check(data: bytes, folder: Path) -> None:
    name, _, text = data.decode(errors="replace").partition(" ")
    if name not in HANDLERS:
        return
    try:
        body = _type_of(name).validate_python(json.loads(text))
    except (ValidationError, json.JSONDecodeError, RecursionError):
        return
    json_line(answer(name, body, Workspace(_CATALOG, Deadline(0.2)))).encode()


@cache
def _type_of(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(HANDLERS[name])["body"])
