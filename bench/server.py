"""Measures the server under load, from a client that shares its cores."""

import asyncio
import json
import re
import subprocess
import time
from collections.abc import Iterator
from itertools import cycle

from bench.harness import Figure, Harness, Table, require_equal
from bogglekit import rolls, score_boards

CONNECTIONS = 32
SECONDS = 5


def measure(harness: Harness) -> Table:
    boards = [board.line() for board in rolls(2000, seed=1)]
    cases = cycle(zip(boards, score_boards(boards, harness.lexicon).tolist(), strict=True))
    command = [
        harness.bin_folder / "boggle",
        "serve",
        "--port",
        "0",
        "--no-browser",
        "-d",
        harness.words,
    ]
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            port = int(re.findall(r":(\d+)/", server.stdout.readline())[0])
            rounds = []
            for _ in range(harness.rounds + 1):  # the first warms it up
                rounds.append((asyncio.run(_send_requests(port, cases)), _megabytes(server.pid)))
        finally:
            server.terminate()
    statuses = [status for each, _ in rounds[1:] for status in each]
    yield f"`/api/solve` of 4x4 rolls, over {CONNECTIONS} connections", "Result"
    yield "Solves a second", Figure(len(statuses) / SECONDS / harness.rounds, "", at_least=300)
    yield "Errors", Figure(sum(status != 200 for status in statuses), "", at_most=0)
    yield "Memory at the end", Figure(rounds[-1][1], " MB")
    yield f"Against that after {SECONDS} s", Figure(rounds[-1][1] / rounds[0][1], at_most=1.1)


async def _send_requests(port: int, cases: Iterator[tuple[str, int]]) -> list[int]:
    """Keep the connections busy for `SECONDS`, and return the status of each request.

    The HTTP is written by hand, because a library would take more time than the server does.
    """
    end, statuses = time.monotonic() + SECONDS, []

    async def client() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        while time.monotonic() < end:
            board, score = next(cases)
            body = json.dumps({"board": board})
            writer.write(
                "POST /api/solve HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
                f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
            )
            head = await reader.readuntil(b"\r\n\r\n")
            reply = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
            statuses.append(int(head.split()[1]))
            if statuses[-1] == 200:
                require_equal(board, json.loads(reply)["score"], score)
        writer.close()

    await asyncio.gather(*(client() for _ in range(CONNECTIONS)))
    return statuses


def _megabytes(process: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) / 1024
