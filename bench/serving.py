"""Starts the server, and talks to it from a client that shares its cores."""

import asyncio
import json
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import psutil

from bench.harness import Harness


class Server(NamedTuple):
    port: int
    process: psutil.Process

    @property
    def megabytes(self) -> float:
        processes = [self.process, *self.process.children()]
        return sum(each.memory_info().rss for each in processes) / 2**20


@contextmanager
def running_server(harness: Harness) -> Iterator[Server]:
    flags = ["--port", 0, "--no-browser", "-d", harness.words, "--data", harness.folder / "rooms"]
    command = map(str, [harness.bin_folder / "boggle", "serve", *flags])
    with subprocess.Popen(list(command), stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            port = int(re.findall(r":(\d+)/", process.stdout.readline())[0])
            yield Server(port, psutil.Process(process.pid))
        finally:
            process.terminate()


class Connection:
    """The HTTP is written by hand, because a library would take more time than the server does."""

    def __init__(self, server: Server, token: str = "") -> None:
        self.token = token
        self._port = server.port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def call(self, path: str, body: object = None) -> tuple[int, bytes]:
        """Return the status and the body of the reply. With no body, the request is a GET."""
        reader = await self.send(path, body)
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        return int(head.split()[1]), reply

    async def json(self, path: str, body: object = None) -> Any:
        status, reply = await self.call(path, body)
        if status != 200:
            raise SystemExit(f"{path} was refused: {reply.decode()}")
        return json.loads(reply)

    async def send(self, path: str, body: object = None) -> asyncio.StreamReader:
        if self._streams is None or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        method, text = ("GET", "") if body is None else ("POST", json.dumps(body))
        self._streams[1].write(
            f"{method} /api/{path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {self.token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        return self._streams[0]

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None
