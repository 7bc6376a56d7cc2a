import json
import mimetypes
import shlex
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from platforms import press_ctrl_c

from bogglekit import rolls, score_board, solve
from bogglekit.web import request_limits

BOARD = "rbo/oit/roh"
ENDLESS = {"board": "????/" * 4, "wildcard": True, "rules": "ruzzle", "bonuses": "2" + "-" * 15}


@pytest.mark.parametrize(
    ("body", "flags"),
    [
        ({}, ""),
        ({"rules": "classic", "dictionary": "huge"}, "-r classic -d huge"),
        ({"rules": "ruzzle", "bonuses": "2T-/---/--D"}, "-r ruzzle --bonuses 2T-/---/--D"),
        ({"board": "r?o/oit/roh", "wildcard": True, "min_length": 6}, "--wildcard --min-length 6"),
    ],
)
def test_api_solve_gives_the_same_json_as_the_command(server, boggle, body, flags):
    body = {"board": BOARD} | body
    assert (
        server.post("solve", **body).text
        == boggle("solve", body["board"], "--json", *flags.split()).out
    )


def test_the_servers_list_and_rules_are_the_defaults(own_server, write):
    server = own_server("-d", write("w.txt", "rob\nboot"), "-r", write("r.toml", "min_length = 3"))
    assert [word["word"] for word in server.post("solve", board=BOARD).json()["words"]] == [
        "boot",
        "rob",
    ]
    assert (
        server.post("solve", board=BOARD, rules="course", dictionary="common").json()["score"] > 2
    )
    house = server.client.get("/api/options").json()["rules"][0]["value"]
    assert server.post("solve", board=BOARD, rules=house).json()["score"] == 2


def test_a_request_can_never_open_a_path(own_server, write, tmp_path):
    files = {"dictionary": write("words", "boot"), "rules": write("house", "min_length = 3")}
    write("botos", "boot")
    server = own_server()
    for key, name in files.items():
        for path in (name, f"./{name}", str(tmp_path / name), f"../words/{name}"):
            reply = server.post("solve", board=BOARD, **{key: path})
            assert (reply.status_code, "built-in" in reply.json()["detail"]) == (422, True)
    assert '"botos"' in server.post("solve", board="botos").json()["detail"]
    assert server.client.get("/page/%2e%2e/routes.py").status_code == 404


@pytest.mark.parametrize(
    ("route", "body", "status", "message"),
    [
        ("solve", {"board": "abc/de"}, 422, "not equally long"),
        ("solve", {"board": "a\ud800/cd"}, 422, "board"),
        ("solve", {"board": 5}, 422, "the board must be text"),
        ("solve", {}, 422, "the board is missing"),
        ("solve", {"board": BOARD, "rule": "x"}, 422, '"rule" is not a known part'),
        ("solve", {"board": BOARD, "rules": {"min_length": 0}}, 422, "min_length must be"),
        ("solve", {"board": BOARD, "bonuses": "2--------"}, 422, "such as ruzzle"),
        ("solve", {"board": "a" * 33**2}, 422, "limit is 32 x 32"),
        ("solve", {"board": "????/????/????", "wildcard": True}, 422, "limit is 50,000"),
        ("solve", {"board": "a" * 300_000}, 413, "limit of 256 KB"),
        ("deal", {"size": 4000}, 422, "limit is 32 x 32"),
        ("deal", {"seed": -1}, 422, "a seed must be"),
        ("deal", {"day": "soon"}, 422, 'a date such as 2025-12-31, not "soon"'),
        ("solve", {"board": BOARD, "rules": {"points": {"x": 1}}}, 422, "a length in points"),
        ("best", {"size": "wide"}, 422, "not a size"),
        ("best", {"seconds": 1e6}, 422, "must be at most 60"),
        ("round", {"round": {"board": BOARD, "version": 3}}, 422, "version of the round"),
    ],
)
def test_a_bad_request_gets_a_sentence(server, route, body, status, message):
    headers = {"Content-Type": "application/json"}
    reply = server.client.post(f"/api/{route}", content=json.dumps(body), headers=headers)
    assert (reply.status_code, message in reply.json()["detail"]) == (status, True), reply.text


@pytest.mark.parametrize(
    ("content", "kind", "status"),
    [
        (b"{", "application/json", 422),
        (b'{"board": "ab/cd"}', "text/plain", 415),
        (iter([b" " * 200_000] * 2), "application/json", 413),
    ],
)
def test_a_body_that_is_not_json_or_is_too_large_is_refused(server, content, kind, status):
    reply = server.client.post("/api/solve", content=content, headers={"Content-Type": kind})
    assert (reply.status_code, list(reply.json())) == (status, ["detail"])


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1", 200),
        ("[::1]:8000", 200),
        ("boggle.example", 400),
        ("localhost.boggle.example", 400),
        ("boggle.example@localhost", 400),
        ("[", 400),
    ],
)
def test_a_foreign_host_is_refused_and_every_reply_has_the_policy(server, host, status):
    reply = server.client.get("/", headers={"Host": host})
    assert (reply.status_code, server.url.startswith("http://127.0.0.1:")) == (status, True)
    assert reply.headers["Content-Security-Policy"].startswith(
        "default-src 'none'; script-src 'self';"
    )


def test_a_tile_is_worth_what_the_board_loses_without_it(server):
    worth = server.post("inspect", board=BOARD, heat=True).json()["worth"]
    assert worth[0][1] == score_board(BOARD) - score_board("r*o/oit/roh") > 0


def test_a_word_goes_through_a_tile_if_any_of_its_paths_does(server):
    words = server.post("through", board="cat/tsx", rules="classic", cells=[[1, 0]]).json()["words"]
    assert {
        "word": "cat",
        "points": 1,
        "path": [[0, 0], [0, 1], [1, 0]],
        "spellings": ["cat"],
    } in words
    assert all([1, 0] in word["path"] for word in words)


def test_the_batches_of_steps_make_up_the_whole_recursion(server):
    board, steps, more = "pers/latg/sine/xxxx", [], True
    while more:
        reply = server.post("steps", board=board, first=len(steps)).json()
        steps, more = steps + reply["steps"], reply["more"]
    assert len(steps) > request_limits.STEPS
    assert {step["letters"] for step in steps if step["event"] == "word"} == set(solve(board).words)
    path = []
    for step in steps:
        if step["event"] == "mark":
            path.append(step["path"][-1])
        entered = step["path"][:-1] if step["event"] == "prune" else step["path"]
        assert entered == path
        if step["event"] == "backtrack":
            path.pop()
    assert path == []


def test_a_search_sends_each_better_board_and_little_else(server):
    reply = server.post("best", size=2, seconds=1, seed=1)
    lines = [json.loads(line) for line in reply.text.splitlines()]
    scores = [line["score"] for line in lines]
    assert scores == sorted(scores)
    assert len(lines) <= len(set(scores)) + 4 + 1  # four a second, and the last


def test_a_standing_counts_the_rolls_that_score_less(server):
    standing = server.post("standing", board="tsae/rnil/dote/mpcx", dictionary="common").json()
    assert sum(count for _, _, count in standing["bins"]) == standing["rolls"] == 20_000
    below = sum(count for _, most, count in standing["bins"] if most < standing["score"])
    within = sum(count for least, _, count in standing["bins"] if least < standing["score"])
    assert 0 < below <= standing["beats"] * 20_000 <= within


def test_many_solves_at_once_each_get_their_own_answer(server):
    boards = [board.line() for board in rolls(200, seed=1)]
    with ThreadPoolExecutor(32) as pool:
        scores = list(
            pool.map(lambda board: server.post("solve", board=board).json()["score"], boards)
        )
    assert scores == list(map(score_board, boards))


def start_search(server, stack):
    reply = stack.enter_context(server.client.stream("POST", "/api/best", json={"size": 6}))
    return reply.status_code


def eventually_has_room_for_searches(server):
    """Return whether all the slots come free soon. A search left running holds one for a minute."""
    for _ in range(30):
        with ExitStack() as stack:
            if all(start_search(server, stack) == 200 for _ in range(request_limits.SEARCHES)):
                return True
        time.sleep(0.1)
    return False


@pytest.mark.slow
def test_searches_are_limited_block_nothing_and_stop_when_their_clients_leave(own_server):
    server = own_server()
    with ExitStack() as stack:
        assert [start_search(server, stack) for _ in range(5)] == [200] * 4 + [429]
        assert server.post("solve", board=BOARD).status_code == 200
        assert "4 searches at once" in server.post("solve", **ENDLESS).json()["detail"]
    assert eventually_has_room_for_searches(server)
    assert server.stop() == ""


@pytest.mark.slow
def test_a_long_solve_stops_when_its_client_leaves_or_its_time_is_up(own_server):
    server = own_server()
    with pytest.raises(httpx.ReadTimeout):
        server.client.post("/api/solve", json=ENDLESS, timeout=1)
    assert eventually_has_room_for_searches(server)
    reply = server.post("solve", **ENDLESS)
    assert (reply.status_code, "time limit of 5 seconds" in reply.text) == (422, True)


@pytest.mark.slow
def test_ctrl_c_stops_the_server_quietly_even_during_a_search(own_server):
    server = own_server()
    with ExitStack() as stack:
        start_search(server, stack)
        press_ctrl_c(server.process)
        assert (server.process.wait(30), server.stop()) == (130, "")


def test_a_port_in_use_is_named(boggle):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, err = boggle("serve", "--no-browser", "--port", port)
    assert (status, err) == (
        2,
        f"boggle: port {port} is already in use: choose another with --port\n",
    )


def test_serve_opens_the_page_in_the_browser(start, write, tmp_path):
    opener = write("opener.py", "import sys; print('opened', sys.argv[1])")
    server = start(
        "boggle",
        "serve",
        "--port",
        0,
        env={"BROWSER": f"{shlex.quote(sys.executable)} {opener} %s"},
    )
    assert server.stdout.readline().split()[2] == server.stdout.readline().split()[1]


def test_serve_without_the_web_extra_says_how_to_install_it(boggle, monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    status, _, err = boggle("serve")
    assert (status, "bogglekit[web]" in err) == (2, True)


def connect(server, stack, data):
    connection = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
    connection.sendall(data)
    return connection


def request_bytes(body):
    data = json.dumps(body).encode()
    head = "POST /api/solve HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    return f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data


@pytest.mark.slow
def test_work_that_waits_for_a_thread_is_dropped_when_its_client_leaves(own_server):
    server = own_server()
    with ExitStack() as stack:  # their first tries alone would take two minutes
        for _ in range(900):
            connect(server, stack, request_bytes(ENDLESS))
    assert server.client.post("/api/solve", json={"board": BOARD}, timeout=40).status_code == 200
    assert server.stop() == ""


@pytest.mark.slow
def test_a_request_that_is_half_sent_is_closed(own_server):
    server, whole = own_server(), request_bytes({"board": BOARD})
    with ExitStack() as stack:
        parts = b"", whole[:20], whole[:-3], whole + whole[:-3]
        connections = [connect(server, stack, part) for part in parts]
        replies = [b"".join(iter(lambda c=c: c.recv(2**16), b"")) for c in connections]
    assert [reply.count(b"200 OK") for reply in replies] == [0, 0, 0, 1]
    assert server.stop() == ""


@pytest.mark.parametrize(
    "body",
    [b'{"board": "\xff"}', b"[" * 100_000, b'{"min_length": ' + b"9" * 5000 + b"}"],
    ids=range(3),
)
def test_a_body_that_cannot_be_parsed_is_bad_input(server, body):
    headers = {"Content-Type": "application/json"}
    reply = server.client.post("/api/solve", content=body, headers=headers)
    assert (reply.status_code, reply.json()) == (422, {"detail": "the request is not valid JSON"})


def test_a_letter_with_thousands_of_marks_is_refused(server):
    reply = server.post("solve", board="a" + "\u0316\u0301" * 10_000)
    assert (reply.status_code, "100 combining marks" in reply.text) == (422, True)


def test_the_page_and_the_routes_start_on_family(server):
    assert server.client.get("/api/options").json()["dictionaries"][0]["value"] == "family"
    assert "grey" in server.post("solve", board="gr/ye").text
    assert "grey" not in server.post("solve", board="gr/ye", dictionary="english").text


@pytest.mark.parametrize("is_safe", [True, False])
def test_by_default_solve_is_exact_and_nothing_offensive_is_volunteered(
    server, own_server, is_safe
):
    server, board = server if is_safe else own_server("--no-family-safe"), "ra/pe/s*"
    assert '"rape"' in server.post("solve", board=board).text
    moves = [{"action": "word", "word": "rape"}, {"action": "finish"}]
    state = server.post("round", round={"version": 1, "board": board, "moves": moves}).json()
    assert state["score"] == 1
    words = ["rapes", "pears"]
    assert [
        "rapes" in [each["word"] for each in state["summary"]["missed"]],
        server.post("define", word="rapes").json()["meaning"] is not None,
        "rapes" in server.post("practice", words=words).json()["words"],
        "rapes" in server.post("suitable", words=words).json()["words"],
    ] == [not is_safe] * 4


def test_with_the_flag_even_solve_lists_no_offensive_word_but_a_round_scores_a_typed_one(
    own_server,
):
    server, board = own_server("--family-safe"), "ra/pe/s*"
    for dictionary in (None, "huge"):
        words = [
            each["word"]
            for each in server.post("solve", board=board, dictionary=dictionary).json()["words"]
        ]
        assert ("pear" in words, "rape" in words) == (True, False)
    moves = [{"action": "word", "word": "rape"}, {"action": "finish"}]
    state = server.post("round", round={"version": 1, "board": board, "moves": moves}).json()
    assert state["score"] == 1
    assert "rapes" not in [each["word"] for each in state["summary"]["missed"]]


def test_a_word_through_a_tile_has_the_points_of_the_path_that_it_is_given(server):
    question = {"board": "oses/shem/ayar/tnns", "bonuses": "2T3-/---D/2--3/TT--", "rules": "ruzzle"}
    words = server.post("through", **question, cells=[[3, 3]]).json()["words"]
    (sayer,) = (each for each in words if each["word"] == "sayer")
    assert (sayer["points"], sayer["path"][0]) == (29, [3, 3])
    best = {each["word"]: each for each in server.post("solve", **question).json()["words"]}
    assert all(each == best[each["word"]] for each in words if [3, 3] in best[each["word"]]["path"])


def test_steps_say_which_words_are_too_short_or_were_found_before(server):
    steps = server.post("steps", board="tea/xmm", dictionary="common").json()["steps"]
    remarks = [(step["letters"], step["remark"]) for step in steps if step["event"] != "backtrack"]
    assert ("tea", "too-short") in remarks
    assert [remark for letters, remark in remarks if letters == "team"].count("found-before") == 1


def test_players_start_on_the_game_in_the_box_unless_the_server_is_given_rules(server, own_server):
    options = server.client.get("/api/options").json()
    assert (options["players_rules"], options["rules"][0]["value"]) == ("classic", "course")
    games = {each["name"]: (each["side"], each["seconds"]) for each in options["rules"]}
    assert (games["big"], games["super-big"]) == ((5, 180), (6, 240))
    options = own_server("-r", "big", "--min-length", "5").client.get("/api/options").json()
    assert options["players_rules"] == options["rules"][0]["value"]
    assert "5 letters" in options["rules"][0]["about"]


def test_the_page_keeps_its_types_whatever_the_system_says(monkeypatch):
    from bogglekit.web.server.app import create_app

    for extension in (".css", ".svg", ".js"):
        mimetypes.guess_type(f"a{extension}")  # which reads the system's table
        monkeypatch.setitem(mimetypes.types_map, extension, "text/plain")
    assert mimetypes.guess_type("a.css")[0] == "text/plain"
    create_app(None, None, None, local_only=True)
    types = [mimetypes.guess_type(name)[0] for name in ("a.css", "a.svg", "a.js")]
    assert types == ["text/css", "image/svg+xml", "text/javascript"]
