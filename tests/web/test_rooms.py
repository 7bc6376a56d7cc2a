"""Rooms through their routes, on a real server."""

import json
import os
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

import psutil
import pytest
from platforms import press_ctrl_c
from web.room_actions import BOARD, Player, make_room, refusal

from bogglekit import define
from bogglekit.web import request_limits

ANSWERS = "boor", "boot", "booth", "both", "orbit", "riot", "robot", "root"


@pytest.fixture
def server(room_server):
    return room_server


def until(states, is_reached):
    return next(filter(is_reached, states))


def test_shared_words_are_struck_out_and_totals_run_on(server):
    ann, bo = make_room(server, "Bo")
    ann.do("rounds", board=BOARD)
    assert ann.do("words", word=" ROBOT ")["points"] == 2
    assert ann.play("boot", "boot", "toot") == ["valid", "already-found", "reuses-tile"]
    assert bo.play("boot", "riot") == ["valid", "valid"]
    ann.do("finish")
    assert (bo.play("root"), bo.totals()) == (["too-late"], {"Ann": 2, "Bo": 1})
    results = bo.see()["results"]
    assert {each["word"]: (each["status"], each["meaning"]) for each in results["words"]} == {
        "robot": ("scores", define("robot")),
        "boot": ("shared", define("boot")),
        "riot": ("scores", define("riot")),
    }
    assert [each["word"] for each in results["missed"]] == [
        "booth",
        "orbit",
        "boor",
        "both",
        "root",
    ]
    ann.do("settings", strikes_shared=False)
    ann.do("rounds", board=BOARD)
    cy = ann.invite("Cy")
    assert [each.play("booth") for each in (ann, cy)] == [["valid"]] * 2
    assert ann.totals() == {"Ann": 2, "Bo": 1, "Cy": 0}
    ann.do("finish")
    assert ann.totals() == {"Ann": 4, "Bo": 1, "Cy": 2}


def test_the_host_accepts_and_strikes_out_words_and_the_scores_follow(server):
    ann, bo = make_room(server, "Bo")
    ann.do("rounds", board=BOARD)
    assert bo.play("hoorb", "boot", "zzzz")[0] == "not-in-dictionary"
    assert ann.post("rulings", word="hoorb", counts=True).status_code == 409
    ann.do("finish")
    ann.do("rulings", word="HOORB", counts=True)
    assert bo.totals()["Bo"] == 3
    ann.do("rulings", word="boot", counts=False)
    assert bo.totals()["Bo"] == 2
    assert ann.post("rulings", word="zzzz", counts=True).status_code == 422


def test_nothing_gives_away_words_answers_or_tokens_before_the_end(server):
    ann, bo = make_room(server, "Bo", computer="perfect")
    with ann.events() as pushed, ann.events("screen") as shown:
        replies = [ann.do("rounds", board=BOARD)]
        bo.play("robot", "hoorb")
        replies += [ann.do("settings", size=5), ann.see()]
        for states in (pushed, shown):
            replies.append(until(states, lambda room: room["players"][2]["word_count"] == 1))
        seen = set(re.findall(r"[\w-]+", json.dumps(replies)))
        assert seen.isdisjoint([*ANSWERS, "hoorb", ann.token, bo.token])
        assert {each["score"] for each in replies[-1]["players"]} == {None}
        ann.do("finish")
        assert "hoorb" in json.dumps(until(pushed, lambda room: room["results"]))
        assert "hoorb" not in json.dumps(until(shown, lambda room: room["results"]))


def test_the_server_keeps_the_clock_and_pushes_each_phase(server):
    ann, bo = make_room(server, "Bo")
    with bo.events() as states:
        assert next(states)["phase"] == "lobby"
        hidden = ann.do("rounds", seconds=1, countdown=1)
        assert (hidden["phase"], hidden["round"]) == ("countdown", None)
        shown = until(states, lambda room: room["round"])
        over = until(states, lambda room: room["phase"] == "results")
    assert over["now"] >= shown["round"]["started"] / 1000 + 0.999
    assert shown["round"] == ann.see()["round"]


def test_a_word_that_is_sent_many_times_at_once_counts_once(server):
    (ann,) = make_room(server)
    ann.do("rounds", board=BOARD)
    with ThreadPoolExecutor(8) as pool:
        verdicts = [verdict for (verdict,) in pool.map(ann.play, ["robot", "hoorb"] * 8)]
    assert (verdicts.count("valid"), len(ann.see()["your_words"])) == (1, 2)


def test_a_word_that_was_held_up_does_not_land_in_the_next_round(server):
    (ann,) = make_room(server)
    for route in ("rounds", "finish", "rounds"):
        ann.do(route, **{"board": BOARD} if route == "rounds" else {})
    assert ann.do("words", word="boot", round=1)["verdict"] == "too-late"


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("rounds", {}),
        ("finish", {}),
        ("stop", {}),
        ("host", {}),
        ("settings", {"size": 5}),
        ("removals", {"player": 1}),
        ("rulings", {"word": "boot", "counts": False}),
        ("freed-seats", {"player": 1}),
        ("readmissions", {"player": 1}),
        ("late-words", {"round": 1, "player": 2, "word": "boot", "counts": True}),
        ("pause", {"is_paused": True}),
        ("paper-players", {"name": "Cy"}),
        ("board", {"board": BOARD}),
    ],
)
def test_only_the_host_can_do_the_hosts_actions(server, route, body):
    ann, bo = make_room(server, "Bo", real_dice=True)
    (stranger,) = make_room(server)
    assert bo.post(route, **body).status_code == 403
    assert (
        Player(server, vars(ann) | {"token": stranger.token}).post(route, **body).status_code == 401
    )
    assert server.client.post(f"{ann.path}/{route}", json=body or None).status_code == 401


def test_a_removed_player_is_cut_off_and_can_be_kept_out(server):
    ann, bo = make_room(server, "Bo")
    with bo.events() as states:
        ann.do("removals", player=next(states)["you"])
        assert all(len(room["players"]) == 2 for room in states)
    assert refusal(bo.get()) == (401, "the host removed you from this room")
    ann.do("settings", allows_joining=False)
    assert server.post(f"rooms/{ann.code}/players", name="Cy").status_code == 403


def test_the_room_outlives_its_host(server):
    ann, bo = make_room(server, "Bo")
    ann.do("rounds", board=BOARD)
    ann.do("removals", player=1)
    bo.play("robot")
    assert (bo.do("finish")["host_name"], bo.totals()) == ("Bo", {"Bo": 2})


def test_a_host_may_run_a_room_without_playing(server):
    ann, _ = make_room(server, "Bo", host_plays=False)
    ann.do("rounds")
    assert (ann.totals(), ann.post("words", word="boot").status_code) == ({"Bo": 0}, 403)


def test_no_setting_takes_words_out_of_a_round(server):
    (ann,) = make_room(server, computer="perfect")
    ann.do("rounds", board=BOARD)
    changes = {"host_plays": False}, {"computer": None}, {"computer": "easy"}
    assert [ann.post("settings", **each).status_code for each in changes] == [409, 409, 200]


def test_on_a_family_safe_server_only_the_host_sees_another_players_swearing(own_server):
    ann, bo, cy = make_room(own_server("--family-safe"), "Bo", "Cy")
    ann.do("rounds", board="sh/it")
    bo.play("shit", "this")
    ann.do("finish")
    assert ["shit" in each.get().text for each in (ann, bo, cy)] == [True, True, False]
    assert cy.see()["results"]["lists"][0]["words"] == ["this"]


def test_the_size_and_the_timer_follow_the_rules_and_a_list_brings_its_language(server):
    (ann,) = make_room(server, rules="super-big")
    played = ann.do("rounds")["round"]
    assert (len(played["tiles"]), played["seconds"]) == (6, 240)
    (ann,) = make_room(server, rules={"min_length": 3, "points": {3: 7}}, dictionary="french")
    ann.do("rounds", board="et/ex")
    assert [ann.do("words", word=word)["points"] for word in ("ete", "ÉTÉ")] == [7, 0]


def test_a_scorekeeper_takes_lists_from_one_phone_or_several_and_a_corrected_board(server):
    ann, bo = make_room(server, "Bo", real_dice=True)
    ann.do("paper-players", name="Cy")
    assert refusal(ann.post("rounds")) == (422, "enter the board first")
    ann.do("rounds", board="rbo/oit/rox")
    assert ann.do("stop")["phase"] == "listing"
    read = ann.do("lists", text="Cy:\n1. boot\n2. Riot\n", player=3)
    assert read == {"word_count": 2, "notes": ['Cy: skipped 1 label ("Cy:")']}
    bo.do("lists", text="boot, booth")
    assert [ann.post("lists", text="", player=2).status_code, "booth" in ann.get().text] == [
        403,
        False,
    ]
    ann.do("finish")
    assert bo.post("lists", text="orbit").status_code == 403
    assert bo.totals() == {"Ann": 0, "Bo": 0, "Cy": 1}
    ann.do("board", board=BOARD)
    ann.do("lists", text="orbit")
    assert bo.totals() == {"Ann": 2, "Bo": 2, "Cy": 1}


@pytest.mark.parametrize(
    ("route", "body", "status", "message"),
    [
        ("players", {"name": "ann"}, 409, "is taken"),
        ("players", {"name": "B\ud800"}, 422, "name"),
        ("words", {"word": "boot"}, 409, "has not started"),
        ("words", {"word": "b" * 201}, 422, "limit of 200"),
        ("finish", {}, 409, "has not started"),
        ("lists", {"text": "boot"}, 409, "real dice"),
        ("rounds", {"board": "abc/de"}, 422, "not equally long"),
        ("rounds", {"board": "a" * 121}, 422, "limit is 10 x 10"),
        ("rounds", {"seconds": 0}, 422, "more than 0"),
        ("rounds", {"seconds": float("nan")}, 422, "seconds"),
        ("settings", {"dictionary": "/etc/passwd"}, 422, "built-in"),
        ("settings", {"rules": {"name": "\ud800"}}, 422, "name"),
        ("settings", {"computer": "clever"}, 422, "not a level"),
        ("removals", {"player": 9}, 409, "not in the room"),
    ],
)
def test_a_bad_request_gets_a_sentence_and_changes_nothing(server, route, body, status, message):
    (ann,) = make_room(server)
    before = ann.see()
    headers = ann.headers | {"Content-Type": "application/json"}
    reply = server.client.post(f"{ann.path}/{route}", content=json.dumps(body), headers=headers)
    assert (reply.status_code, message in reply.json()["detail"]) == (status, True), reply.text
    assert ann.see() | {"now": 0} == before | {"now": 0}


@pytest.mark.parametrize("word", ["", " ", "bo ot", "\x00", "'; DROP TABLE lists;--", "<b>", "?"])
def test_any_text_gets_a_verdict(server, word):
    (ann,) = make_room(server)
    ann.do("rounds", board=BOARD)
    assert (ann.do("words", word=word)["points"], ann.see()["your_words"]) == (0, [])


def test_a_code_may_be_typed_in_any_case_and_with_a_gap(server):
    (ann,) = make_room(server)
    typed = f"{ann.code[:3].lower()} {ann.code[3:]}"
    assert server.post(f"rooms/{typed}/players", name="Bo").json()["code"] == ann.code


def first_refusal(send, most):
    """Return how many requests got through before one was refused as too many, and that one."""
    replies = enumerate(send() for _ in range(most))
    return next((count, reply) for count, reply in replies if reply.status_code == 429)


def test_one_players_flood_of_words_holds_up_no_other(server):
    ann, bo = make_room(server, "Bo")
    ann.do("rounds", board=BOARD)
    count, reply = first_refusal(lambda: bo.post("words", word="boot"), 5000)
    assert (count >= request_limits.ACTIONS.at_once, reply.headers["Retry-After"]) == (True, "1")
    assert ann.play("boot") == ["valid"]


@pytest.mark.slow
def test_guessing_codes_is_stopped_but_players_go_on(own_server):
    server = own_server()
    (ann,) = make_room(server)
    assert refusal(server.post("rooms/NOPE/players", name="Bo"))[0] == 404
    count, reply = first_refusal(lambda: server.post("rooms/NOPE/players", name="Bo"), 5000)
    assert (count >= request_limits.WRONG_CODES.at_once - 1, "wrong codes" in reply.text) == (
        True,
        True,
    )
    assert ann.do("rounds")["phase"] == "playing"
    count, reply = first_refusal(lambda: server.post("rooms", name="Bo"), 5000)
    assert (count >= request_limits.NEW_ROOMS.at_once - 1, "new rooms" in reply.text) == (
        True,
        True,
    )


def test_solve_can_be_off_for_the_whole_server(own_server):
    server = own_server("--no-solve")
    assert refusal(server.post("solve", board=BOARD)) == (403, "Solve is turned off on this server")
    assert make_room(server)[0].do("rounds")["phase"] == "playing"


def test_ctrl_c_stops_the_server_quietly_while_players_listen(own_server):
    server = own_server()
    with make_room(server)[0].events() as states:
        next(states)
        press_ctrl_c(server.process)
        assert (server.process.wait(30), server.stop()) == (130, "")


def workers(server):
    """Return the server's living workers, and not the launchers that Windows puts above them."""
    descendants = psutil.Process(server.process.pid).children(recursive=True)
    living = [each for each in descendants if each.status() != psutil.STATUS_ZOMBIE]
    return [each for each in living if not each.children() and "worker" in " ".join(each.cmdline())]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux gives each thread a priority")
def test_a_search_has_low_priority_only_while_rooms_are_in_use(own_server):
    def priorities_in_a_search():
        seen = set()
        with ThreadPoolExecutor() as pool:
            search = pool.submit(server.post, "best", seconds=1.5)
            while not wait([search], 0.01).done:
                with suppress(ProcessLookupError):  # a thread may end meanwhile
                    seen |= {os.getpriority(os.PRIO_PROCESS, t.id) for t in worker.threads()}
        return seen

    server, usual = own_server(), os.nice(0)
    (worker,) = workers(server)
    assert priorities_in_a_search() == {usual}
    make_room(server)
    assert max(priorities_in_a_search()) > usual


def test_a_worker_that_is_killed_is_replaced_and_the_next_ends_with_the_server(own_server):
    def answer():
        return server.post("solve", board=BOARD, dictionary="huge")

    server = own_server("--add", "hoorb")
    before = answer().text
    (first,) = workers(server)
    first.suspend()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(answer)
        time.sleep(0.5)
        first.kill()
    assert waiting.result().status_code in (503, 200)  # 200 if it arrived after the kill
    assert (answer().text, "hoorb" in before) == (before, True)
    assert server.stop() == ""  # which waits until no process has the pipe open
