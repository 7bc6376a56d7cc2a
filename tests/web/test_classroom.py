"""What keeps a room fair and safe for a class, through its routes on a real server."""

import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from web.room_actions import BOARD, make_default_room, make_room, refusal

from bogglekit.web import request_limits

CLASS_BOARD = "pers/latg/sine/ters"
COPIES = (
    CLASS_BOARD,
    "tslp/eiae/rntr/segs",
    f"{CLASS_BOARD}/abcd",
    "per/lat/sin",
    "pers/lxtg/sine/ters",
)
MIEN = {"board": "lsot/eaen/mief/aeun", "bonuses": "DD--/--23/T---/----"}


@pytest.fixture
def server(room_server):
    return room_server


def statuses(server, board):
    """Return the status of every way in which a visitor might ask for a board's words."""
    (visitor,), (keeper,) = make_room(server), make_room(server, real_dice=True)
    keeper.do("rounds", board="ab/cd")
    replies = [
        *(server.post(route, board=board) for route in ("solve", "inspect", "steps")),
        server.post("through", board=board, cells=[], rules="ruzzle", dictionary="common"),
        server.post("round", round={"version": 1, "board": board}),
        visitor.post("rounds", board=board),
        keeper.post("board", board=board),
    ]
    return {reply.status_code for reply in replies}


@pytest.mark.slow
def test_by_default_no_route_gives_away_a_rounds_words_even_after_a_restart(own_server):
    server = own_server()
    (teacher,) = make_default_room(server)
    teacher.do("rounds", board=CLASS_BOARD)
    assert [statuses(server, board) for board in COPIES] == [{403}] * len(COPIES)
    assert statuses(server, BOARD) == {200}
    server.stop()
    server.start()
    assert refusal(server.post("solve", board=COPIES[2]))[0] == 403
    teacher.do("settings", allows_solve=True)
    assert statuses(server, CLASS_BOARD) == {200}
    teacher.do("settings", allows_solve=False)
    teacher.do("finish")
    assert statuses(server, CLASS_BOARD) == {200}


@pytest.mark.slow
def test_a_server_that_has_only_solved_leaves_the_folder_to_another(own_server):
    first = own_server()
    make_room(first)
    first.stop()
    first.start()
    assert first.post("solve", board=BOARD).status_code == 200
    assert make_room(own_server(data=first.data))[0].totals() == {"Ann": 0}


def test_no_way_into_a_room_takes_an_obscene_name(server):
    (ann,) = make_room(server, real_dice=True)
    replies = [
        server.post("rooms", name="Shit"),
        server.post(f"rooms/{ann.code}/players", name="Shit"),
        ann.post("paper-players", name="Shit"),
    ]
    assert [each.status_code for each in replies] == [422] * 3


def test_a_removed_player_stays_out_until_the_host_lets_them_back_in(server):
    ann, bo, cy = make_room(server, "Bo", "Cy")
    assert ann.do("removals", player=2)["removed"] == [{"id": 2, "name": "Bo"}]
    assert "Bo" not in cy.get().text
    attempts = {"name": "bo\u3164"}, {"name": "Robert", "last_token": bo.token}
    join = f"rooms/{ann.code}/players"
    assert [server.post(join, **each).status_code for each in attempts] == [403, 403]
    ann.do("readmissions", player=2)
    assert server.post(join, **attempts[1]).status_code == 200


def test_a_room_closes_when_a_founder_who_does_not_play_leaves(server):
    ann, bo = make_room(server, "Bo", host_plays=False)
    ann.do("removals", player=1)
    assert bo.get().status_code == 404


def open_streams(stack, player, count, route="events"):
    """Open streams all at once, keep them open, and return how many were let in."""
    client = stack.enter_context(httpx.Client(trust_env=False, timeout=60, limits=httpx.Limits()))
    url = f"{player.server.url}{player.path[1:]}/{route}"

    def send(_):
        return client.send(client.build_request("GET", url, headers=player.headers), stream=True)

    with ThreadPoolExecutor(50) as pool:
        replies = list(pool.map(send, range(count)))
    assert {each.status_code for each in replies} <= {200, 429}
    return sum(each.status_code == 200 for each in replies)


def test_no_burst_of_streams_passes_a_limit_or_locks_anyone_out(own_server):
    ann, bo, cy = make_room(own_server(), "Bo", "Cy")
    with ExitStack() as stack:
        assert open_streams(stack, bo, 50) == request_limits.PLAYER_STREAMS
        assert (
            open_streams(stack, bo, 300, "screen")
            == request_limits.SHARED_STREAMS - request_limits.PLAYER_STREAMS
        )
        assert (open_streams(stack, cy, 3), open_streams(stack, ann, 3)) == (1, 3)
    limit = time.monotonic() + 30
    while open_streams(stack := ExitStack(), bo, 1) == 0:
        stack.close()
        assert time.monotonic() < limit, "the server never saw the streams close"
    stack.close()


def wait_until(moment):
    time.sleep(max(0, moment - time.time()))


@pytest.mark.slow
@pytest.mark.parametrize("outage", ["killed", "asleep"])
def test_a_word_that_was_kept_while_the_server_was_away_counts_even_a_round_later(
    own_server, outage
):
    if outage == "asleep" and sys.platform == "win32":
        pytest.skip("needs SIGSTOP")
    server = own_server()
    ann, bo = make_room(server, "Bo")
    start = ann.do("rounds", board=BOARD, seconds=3)["now"]
    ann.play("boot")
    server.stop() if outage == "killed" else server.process.send_signal(signal.SIGSTOP)
    wait_until(start + 5)
    server.start() if outage == "killed" else server.process.send_signal(signal.SIGCONT)
    assert bo.do("words", word="robot", round=1, entered=start + 2)["verdict"] == "valid"
    assert bo.do("words", word="riot", round=1, entered=time.time() + 1)["verdict"] == "too-late"
    ann.do("rounds", board="ca/ts", countdown=10)
    server.stop()
    server.start()
    assert bo.do("words", word="boot", round=1, entered=start + 2)["verdict"] == "valid"
    assert bo.totals() == {"Ann": 0, "Bo": 2}


@pytest.mark.slow
def test_a_restart_after_a_round_has_ended_excuses_no_late_word(own_server):
    server = own_server()
    (ann,) = make_room(server)
    start = ann.do("rounds", board=BOARD, seconds=0.5)["now"]
    wait_until(start + 4)
    server.stop()
    server.start()
    assert ann.do("words", word="robot", round=1, entered=start)["verdict"] == "too-late"


def test_a_late_word_is_seen_by_its_player_and_the_host_who_may_accept_it(server):
    ann, bo, cy = make_room(server, "Bo", "Cy")
    start = ann.do("rounds", board=BOARD)["now"]
    cy.play("boot")
    ann.do("finish")
    for word in ("robot", "boot", "hoorb", "robot", "zzzz"):
        bo.do("words", word=word, round=1, entered=start)
    assert [len(each.see()["late_words"]) for each in (ann, bo, cy)] == [3, 3, 0]
    assert bo.totals() == {"Ann": 0, "Bo": 0, "Cy": 1}
    ann.do("late-words", round=1, player=2, word="robot", counts=True)
    ann.do("rounds")
    for word in ("boot", "hoorb"):
        ann.do("late-words", round=1, player=2, word=word, counts=True)
    assert bo.totals() == {"Ann": 0, "Bo": 4, "Cy": 0}
    ann.do("late-words", round=1, player=2, word="boot", counts=False)
    assert bo.totals() == {"Ann": 0, "Bo": 4, "Cy": 1}
    assert ann.post("late-words", round=1, player=3, word="boot", counts=True).status_code == 422


def test_each_player_scores_their_own_path(server):
    players = ann, bo, cy = make_room(
        server, "Bo", "Cy", rules="ruzzle", strikes_shared=False, dictionary="english"
    )
    ann.do("rounds", **MIEN)
    assert bo.do("words", word="mien", path=[[2, 0], [2, 1], [2, 2], [3, 3]])["points"] == 12
    best = ann.do("words", word="mien")["points"]
    for path in ([[2, 0], [2, 1], [3, 1], [3, 3]], [[2, 0], [2, 1], [2, 2], [3, -1]], [[9, 9]]):
        assert refusal(cy.post("words", word="mien", path=path)) == (
            422,
            'that path does not spell "mien"',
        )
    ann.do("finish")
    assert (best, players[0].totals()) == (72, {"Ann": 72, "Bo": 12, "Cy": 0})


def test_other_rules_bring_their_own_size_and_timer_unless_those_are_given(server):
    (ann,) = make_room(server, rules="classic", seconds=60)

    def after(**changes):
        settings = ann.do("settings", **changes)["settings"]
        return settings["size"], settings["seconds"]

    assert [after(rules="big"), after(rules="word-hunt"), after(rules="ruzzle", seconds=30)] == [
        (5, 60),
        (4, 80),
        (4, 30),
    ]
