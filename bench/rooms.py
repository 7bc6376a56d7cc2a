"""Measures a school's load on rooms: every player follows the events, and plays words."""

import asyncio
import json
import random
import time
from contextlib import closing
from statistics import quantiles
from typing import NamedTuple

from bench.harness import Figure, Harness, Table, require_equal
from bench.serving import Connection, Server, running_server
from bogglekit import Lexicon, solve
from bogglekit.web.request_limits import SEARCHES

ROOMS, PLAYERS = 20, 30
WORD_SECONDS = 3  # between one player's words
ROUND_SECONDS = 24
WRONG_SHARE = 0.3  # of the words, which cost more than right ones

_LARGE_BOARD = "/".join(["perslatgsineters" * 2, "dretainsomalecir" * 2] * 16)
# What Solve is asked meanwhile, by as many clients as the server will search for.
LOADS: dict[str, tuple[str, dict[str, object]] | None] = {
    "Rooms alone": None,
    "With searches in C++": (
        "solve",
        {"board": "????/" * 4, "wildcard": True, "rules": "ruzzle", "bonuses": "2" + "-" * 15},
    ),
    "With searches in Python": ("steps", {"board": _LARGE_BOARD, "first": 10**9}),
    "With replies of 28,000 words": ("solve", {"board": "???/???", "wildcard": True}),
}


class Room(NamedTuple):
    path: str
    players: list[Connection]  # the host is first


class Played(NamedTuple):
    waits: list[float]  # for each verdict, from when its word was due
    lost: int


def measure(harness: Harness) -> Table:
    with running_server(harness) as server:
        rows = asyncio.run(_play_under_each_load(server, harness))
    title = f"{ROOMS} rooms of {PLAYERS}, a word from each player every {WORD_SECONDS} s"
    yield title, "Median verdict", "99% within", "Words lost", "Memory, last round to first"
    yield from rows


async def _play_under_each_load(server: Server, harness: Harness) -> list[list[str | Figure]]:
    rng = random.Random(1)
    rooms = [await _make_room(server) for _ in range(ROOMS)]
    listeners = [
        asyncio.create_task(_listen(server, room.path, player.token))
        for room in rooms
        for player in room.players
    ]
    rows: list[list[str | Figure]] = []
    for name, load in LOADS.items():
        searches = [asyncio.create_task(_search(server, *load)) for _ in range(SEARCHES) if load]
        played, memory = [], []
        for _ in range(2 if load else harness.rounds):
            played += await asyncio.gather(*(_round(room, harness.lexicon, rng) for room in rooms))
            memory.append(server.megabytes)
        for search in searches:
            search.cancel()
        percentiles = quantiles((1000 * wait for each in played for wait in each.waits), n=100)
        rows.append(
            [
                name,
                Figure(percentiles[49], " ms"),
                Figure(percentiles[98], " ms", at_most=200),
                Figure(sum(each.lost for each in played), "", at_most=0),
                "" if load else Figure(memory[-1] / memory[0], at_most=1.1),
            ]
        )
    require_equal("the streams that ended", sum(each.done() for each in listeners), 0)
    return rows


async def _make_room(server: Server) -> Room:
    with closing(Connection(server)) as door:
        seats = [await door.json("rooms", {"name": "Host", "rules": "classic"})]
        path = f"rooms/{seats[0]['code']}"
        seats += [await door.json(f"{path}/players", {"name": f"P{n}"}) for n in range(1, PLAYERS)]
    return Room(path, [Connection(server, seat["token"]) for seat in seats])


async def _listen(server: Server, path: str, token: str) -> None:
    with closing(Connection(server, token)) as connection:
        reader = await connection.send(f"{path}/events")
        require_equal("a stream's status", (await reader.readline()).split()[1], b"200")
        while await reader.read(2**16):
            pass


async def _search(server: Server, route: str, body: dict[str, object]) -> None:
    with closing(Connection(server)) as connection:
        while True:
            await connection.call(route, body)
            await asyncio.sleep(0.05)


async def _round(room: Room, lexicon: Lexicon, rng: random.Random) -> Played:
    """Play one round, and count the words that were valid and are not in its results."""
    host, waits = room.players[0], []
    await asyncio.sleep(rng.uniform(0, WORD_SECONDS))
    board = (await host.json(f"{room.path}/rounds", {}))["round"]["board"]
    words, start = solve(board, lexicon, rules="classic").words, time.monotonic()

    async def play(player: Connection) -> set[str]:
        first, sent = start + rng.uniform(0, WORD_SECONDS), set()
        for turn in range(ROUND_SECONDS // WORD_SECONDS):
            due, word = first + turn * WORD_SECONDS, rng.choice(words)
            word = word[::-1] + "e" if rng.random() < WRONG_SHARE else word
            await asyncio.sleep(due - time.monotonic())
            await player.call(f"{room.path}/words", {"word": word})
            waits.append(time.monotonic() - due)
            sent.add(word)
        player.close()  # as the server would, between rounds
        return sent.intersection(words)

    sent = await asyncio.gather(*map(play, room.players))
    _, reply = await host.call(f"{room.path}/finish", {})
    host.close()
    kept = {each["player"]: each["words"] for each in json.loads(reply)["results"]["lists"]}
    return Played(waits, sum(len(own.difference(kept.get(n, ()))) for n, own in enumerate(sent, 1)))
