"""Measures the server as it solves boards for many clients."""

import asyncio
import json
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle
from statistics import median

from bench import workloads
from bench.harness import Figure, Harness, Table, require_equal
from bench.serving import Connection, Server, running_server
from bogglekit import rolls, score_boards, solve

CONNECTIONS = 32
SECONDS = 5


def measure(harness: Harness) -> Table:
    boards = [board.line() for board in rolls(2000, seed=1)]
    cases = cycle(zip(boards, score_boards(boards, harness.lexicon).tolist(), strict=True))
    with running_server(harness) as server:
        rounds = [
            (asyncio.run(_send_requests(server, cases)), server.megabytes)
            for _ in range(harness.rounds + 1)  # the first warms it up
        ]
        waits = asyncio.run(_play_a_long_round(server, harness))
    statuses = [status for each, _ in rounds[1:] for status in each]
    yield "The server", "Result"
    yield (
        f"Solves of 4x4 rolls a second, over {CONNECTIONS} connections",
        Figure(len(statuses) / SECONDS / harness.rounds, "", at_least=300),
    )
    yield "Errors", Figure(sum(status != 200 for status in statuses), "", at_most=0)
    yield "Memory at the end, of its two processes", Figure(rounds[-1][1], " MB")
    yield (
        f"That memory, over the memory after {SECONDS} s",
        Figure(rounds[-1][1] / rounds[0][1], at_most=1.1),
    )
    first, last = median(waits[:50]), median(waits[-50:])
    yield "A solo round's first words, each", Figure(1000 * first, " ms")
    yield (
        f"Time for its {len(waits):,}th word, over that for its first ones",
        Figure(last / first, at_most=1.5),
    )


async def _play_a_long_round(server: Server, harness: Harness) -> list[float]:
    """Return the seconds that each of a thousand words takes to score."""
    board, waits = workloads.RECORDS[4], []
    with closing(Connection(server)) as connection:
        state = await connection.json(
            "round", {"round": {"version": 2, "board": board, "rules": "classic"}}
        )
        for word in solve(board, harness.lexicon, rules="classic").words[:1000]:
            start, moves = time.perf_counter(), [{"action": "word", "word": word}]
            state = await connection.json("moves", {"key": state["key"], "moves": moves})
            waits.append(time.perf_counter() - start)
    return waits


async def _send_requests(server: Server, cases: Iterator[tuple[str, int]]) -> list[int]:
    """Keep the connections busy for `SECONDS`, and return the status of each request."""
    end, statuses = time.monotonic() + SECONDS, []

    async def client() -> None:
        with closing(Connection(server)) as connection:
            while time.monotonic() < end:
                board, score = next(cases)
                status, reply = await connection.call("solve", {"board": board})
                statuses.append(status)
                if status == 200:
                    require_equal(board, json.loads(reply)["score"], score)

    await asyncio.gather(*(client() for _ in range(CONNECTIONS)))
    return statuses
