"""Rooms through a killed server, a full disk and a damaged file, and their expiry."""

import asyncio
import re
import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest
from fastapi import HTTPException
from web.room_actions import BOARD, Player, make_room, refusal

from bogglekit import Lexicon, solve
from bogglekit.game.rooms.room import Room
from bogglekit.game.rooms.rounds import Settings
from bogglekit.web import request_limits
from bogglekit.web.server.rooms import open_room
from bogglekit.web.server.rooms.database import Database
from bogglekit.web.server.rooms.registry import Registry

RICH_BOARD = "pers/latg/sine/ters"
RICH_WORDS = solve(RICH_BOARD, Lexicon.load("common")).words[:150]


def spellings(player):
    return [each["spelling"] for each in player.see()["your_words"]]


def test_nothing_is_made_until_the_first_room_and_no_token_is_stored(own_server):
    server = own_server()
    assert (server.post("rooms/NOPE/players", name="Bo").status_code, server.data.exists()) == (
        404,
        False,
    )
    ann, bo = make_room(server, "Bo")
    stored = b"".join(path.read_bytes() for path in server.data.iterdir())
    assert [text.encode() in stored for text in ("Bo", ann.token, bo.token)] == [True, False, False]
    assert server.stop() == ""


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME is for Linux")
def test_rooms_are_in_the_users_data_folder_by_default(start, tmp_path):
    server = start("boggle", "serve", "--no-browser", "--port", 0, env={"XDG_DATA_HOME": tmp_path})
    url = server.stdout.readline().split()[2].decode()
    httpx.post(f"{url}api/rooms", json={"name": "Ann"}, trust_env=False).raise_for_status()
    assert (tmp_path / "bogglekit/rooms.sqlite").exists()


def test_every_acknowledged_word_survives_a_kill_and_the_round_goes_on(own_server):
    server = own_server()
    players = make_room(server, "Bo", "Cy")
    players[0].do("rounds", board=RICH_BOARD, seconds=600)

    def play_until_killed(player):
        acknowledged = []
        with suppress(httpx.TransportError):
            for word in RICH_WORDS:
                player.play(word)
                acknowledged.append(word)
                if len(acknowledged) == 60:
                    server.process.kill()
        return acknowledged

    with ThreadPoolExecutor(3) as pool:
        acknowledged = list(pool.map(play_until_killed, players))
    server.stop()
    server.start()
    for player, words in zip(players, acknowledged, strict=True):
        assert spellings(player)[: len(words)] == words
    assert 0 < players[0].see()["seconds_left"] < 600
    assert players[1].play(RICH_WORDS[-1]) == ["valid"]


@pytest.mark.slow
def test_a_restart_leaves_a_room_just_as_it_was(own_server):
    server = own_server()
    ann, bo, cy = make_room(server, "Bo", "Cy", rules="ruzzle", computer="easy")
    for _ in range(2):
        ann.do("rounds", board=BOARD, bonuses="2T-/---/--D")
        bo.play("robot", "hoorb")
        ann.do("finish")
        ann.do("rulings", word="hoorb", counts=True)
    cy.do("removals", player=cy.see()["you"])
    before = bo.see()
    server.stop()
    server.start()
    after = bo.see()
    for room in (before, after):
        room["results"]["words"].sort(key=lambda each: each["word"])
    assert after | {"now": 0} == before | {"now": 0}


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk_refuses_a_word_whole_and_the_room_goes_on_when_there_is_space(own_server):
    import resource

    server = own_server()
    (ann,) = make_room(server)
    ann.do("rounds", board=BOARD)
    ann.play("boot")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    status, message = refusal(ann.post("words", word="robot"))
    assert (status, "the disk is full" in message, spellings(ann)) == (503, True, ["boot"])
    assert server.post("round", round={"version": 1, "board": BOARD}).status_code == 200
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert ann.play("robot") == ["valid"]
    assert server.stop() == f"boggle: {message}\n"


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database" * 100), "it is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "it is damaged"),
        (lambda path: run_sql(path, "DROP TABLE rooms"), "it is damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 3"), "it has format version 3"),
        (lambda path: run_sql(path, "PRAGMA application_id = 0"), "another program"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_left_alone(
    own_server, samples, tmp_path, spoil, cause
):
    path = tmp_path / "rooms.sqlite"
    shutil.copyfile(samples / "rooms-1.sqlite", path)
    spoil(path)
    spoiled, server = path.read_bytes(), own_server(data=tmp_path)
    status, message = refusal(server.post("rooms", name="Ann"))
    assert (status, str(path) in message, cause in message) == (503, True, True), message
    assert server.post("round", round={"version": 1, "board": BOARD}).status_code == 200
    assert path.read_bytes() == spoiled


def test_a_folder_that_cannot_be_made_is_named_and_can_be_mended_while_serving(
    own_server, tmp_path
):
    (tmp_path / "file").touch()
    server = own_server(data=tmp_path / "file" / "rooms")
    status, message = refusal(server.post("rooms", name="Ann"))
    cause = "" if sys.platform == "win32" else "not a directory)"  # Windows has its own words
    assert (status, f"its folder cannot be written ({cause}" in message) == (503, True)
    (tmp_path / "file").unlink()
    assert make_room(server)[0].totals() == {"Ann": 0}


@pytest.mark.slow
def test_a_second_server_on_one_folder_says_so(own_server):
    first = own_server()
    make_room(first)
    status, message = refusal(own_server(data=first.data).post("rooms", name="Ann"))
    assert (status, "another server is using it" in message) == (503, True)


def test_the_sample_of_version_1_opens_whole(own_server, samples, tmp_path):
    shutil.copyfile(samples / "rooms-1.sqlite", tmp_path / "rooms.sqlite")
    run_sql(tmp_path / "rooms.sqlite", "UPDATE rooms SET changed = 0 + strftime('%s')")  # not idle
    server = own_server(data=tmp_path)
    bo = Player(server, {"code": "BCDFGH", "token": "token-of-bo"})
    room = bo.see()
    assert bo.totals() == {"Ann": 2, "Computer": 2, "Bo": 5}
    assert (room["round"]["number"], room["round"]["board"]) == (2, BOARD)
    assert room["settings"]["rules"]["name"] == "ours"
    assert {each["word"]: each["status"] for each in room["results"]["words"]} == {
        "boot": "shared",
        "hoorb": "scores",
        "riot": "struck",
        "root": "scores",
    }
    ann = Player(server, {"code": "JKLMNP", "token": "token-of-ann"})
    assert ann.see()["your_lists"] == [{"player": 2, "text": "Robot, toot"}]
    ann.do("finish")
    assert ann.totals() == {"Cy": 2}


def test_the_sample_of_version_2_opens_whole(own_server, samples, tmp_path):
    shutil.copyfile(samples / "rooms-2.sqlite", tmp_path / "rooms.sqlite")
    run_sql(tmp_path / "rooms.sqlite", "UPDATE rooms SET changed = 0 + strftime('%s')")
    server = own_server(data=tmp_path)
    ann = Player(server, {"code": "BCDFGH", "token": "token-of-ann"})
    assert (ann.totals(), ann.see()["removed"]) == ({"Ann": 1, "Bo": 1}, [{"id": 3, "name": "Cy"}])
    ann.do("late-words", round=1, player=2, word="robot", counts=True)
    assert ann.totals() == {"Ann": 1, "Bo": 3}
    keeper = Player(server, {"code": "JKLMNP", "token": "token-of-ann"}).see()
    assert (keeper["phase"], keeper["seconds_left"]) == ("paused", 150)
    assert keeper["players"][0]["is_done"]


def test_a_room_that_was_stored_under_the_default_of_1_1_keeps_that_list(
    own_server, samples, tmp_path
):
    shutil.copyfile(samples / "rooms-1-no-list.sqlite", tmp_path / "rooms.sqlite")
    run_sql(tmp_path / "rooms.sqlite", "UPDATE rooms SET changed = 0 + strftime('%s')")
    server = own_server(data=tmp_path)
    ann = Player(server, {"code": "KCJKLD", "token": "SMqlWU-uD6D9sQtHHJvieHmd_ANdAaMl"})
    (new,) = make_room(server, dictionary=None)
    new.do("rounds", board="ber/lat/des")
    server.stop()
    server.start()
    assert ann.play("late", "artel", "tsar") == ["already-found", "valid", "not-in-dictionary"]
    assert new.play("artel", "tsar") == ["not-in-dictionary", "valid"]


def test_a_projector_is_shown_no_offensive_word_and_the_computer_plays_none(room_server):
    (ann,) = make_room(room_server, dictionary=None, computer="perfect")
    ann.do("rounds", board="ra/pe/s*")
    assert ann.play("rape") == ["valid"]
    assert "rapes" not in str(ann.do("finish")["results"])
    with ann.events("screen") as screens:
        assert not re.search(r"\brapes?\b", str(next(screens)))


def test_an_idle_room_expires_and_a_host_who_is_away_can_be_replaced(tmp_path, monkeypatch):
    start = open_room.now()

    async def live_through_a_day():
        registry = Registry(None, tmp_path)
        room = Room.create("Ann", "hash", Settings("course"), has_real_dice=False)
        idle, busy = (registry.add(room, "here") for _ in range(2))
        assert not busy.is_host_away
        monkeypatch.setattr(open_room, "_latest", start + request_limits.IDLE_SECONDS - 60)
        assert busy.is_host_away
        busy.change(busy.room.join("Bo", "other"))
        assert await registry.by_code(idle.code, "here") is idle
        monkeypatch.setattr(open_room, "_latest", start + request_limits.IDLE_SECONDS + 60)
        with pytest.raises(HTTPException, match="after 24 hours"):
            await registry.by_code(idle.code, "here")
        kept = {busy.code, registry.add(room, "here").code}
        monkeypatch.setattr(request_limits, "ROOMS", 2)
        with pytest.raises(HTTPException, match="limit of 2 rooms"):
            registry.add(room, "here")
        registry.close()
        return kept

    kept = asyncio.run(live_through_a_day())
    with closing(Database(tmp_path)) as database:
        assert database.codes() == kept
