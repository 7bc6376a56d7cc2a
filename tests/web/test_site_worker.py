"""The Python of the page with no server, run here without a browser."""

import json
import os

import pytest
from web.room_actions import BOARD, make_room

from bogglekit.web.site.worker import Site

EVENING = [
    ("paper-players", {"name": "Gran"}),
    ("paper-players", {"name": "Bo"}),
    ("settings", {"rules": {"min_length": 4, "points": {"4": 2, "5": 7}}, "computer": "easy"}),
    ("rounds", {"board": "rbo/oit/rox"}),
    ("pause", {"is_paused": True}),
    ("stop", {}),
    ("lists", {"player": 2, "text": "1. Boot\n2. hoorb\n3. orbit"}),
    ("lists", {"text": "boot riot"}),
    ("finish", {}),
    ("board", {"board": BOARD}),
    ("rulings", {"word": "HOORB", "counts": True}),
    ("removals", {"player": 3}),
    ("settings", {"host_plays": False, "seconds": None}),
    ("rounds", {"board": "ca/ts"}),
    ("lists", {"player": 2, "text": "cats"}),
    ("finish", {}),
]


@pytest.fixture(scope="module")
def ask():
    site = Site()
    return lambda name, body: json.loads(site.respond(name, json.dumps(body)))


def comparable(value):
    """Return a room without its times, its code, and what differs by design."""
    left_out = "now", "seconds_left", "started", "ended", "code", "meaning", "is_here"
    if isinstance(value, dict):
        return {key: comparable(each) for key, each in value.items() if key not in left_out}
    return list(map(comparable, value)) if isinstance(value, list) else value


def test_the_scorekeeper_does_what_a_servers_room_does(ask, room_server):
    def act(stored, action, body):
        return ask("scorekeeper", {"code": "1", "stored": stored, "action": action, "body": body})

    made = {"real_dice": True, "dictionary": "family", "rules": "course", "allows_solve": False}
    (host,) = make_room(room_server, **made)
    outcome = act(None, "make", made | {"name": "Ann"})["reply"]
    for action, body in EVENING:
        reply, outcome = host.do(action, **body), act(outcome["stored"], action, body)["reply"]
        assert comparable(outcome["read"] or outcome["room"]) == comparable(reply), action
    assert "on one device" in act(outcome["stored"], "words", {"word": "cats"})["detail"]


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        ("deal", {"seed": "lucky"}, 'the seed must be a whole number, not "lucky"'),
        ("solve", {"board": "ab/c"}, "not equally long"),
        ("round", {"round": {"board": "ab/cd", "moves": [{"action": "cheat"}]}}, "may be damaged"),
        ("round", {"round": {"board": 7}}, "may be damaged"),
    ],
)
def test_a_bad_request_gets_a_sentence_and_the_worker_goes_on(ask, name, body, cause):
    assert cause in ask(name, body)["detail"]
    assert ask("solve", {"board": BOARD})["reply"]["score"] == 16


def test_nothing_but_a_look_up_reads_the_meanings(ask, monkeypatch):
    from bogglekit import data
    from bogglekit.vocabulary import senses

    monkeypatch.setattr(senses, "_mapped_file", lambda: open(data.path("meanings", "xx")))  # noqa: SIM115
    saved = {"board": BOARD, "dictionary": "huge", "moves": [{"action": "finish"}]}
    assert ask("round", {"round": saved})["reply"]["summary"]["missed"]
    assert ask("practice", {"words": ["boot"]})["reply"]["words"] == ["boot"]
    assert ask("deal", {"day": "2027-03-01"})["reply"]["board"]
    assert ask("define", {"word": "boot"}) == {"needs": os.path.join("meanings", "xx.tsv")}
