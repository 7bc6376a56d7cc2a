"""Reads the lines that a player types, without blocking the round's timer."""

import os
import sys
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread

from bogglekit.errors import BoggleError
from bogglekit.formats.text import TextReader
from bogglekit.formats.whitespace import normalize
from bogglekit.support.notes import without_notes

_MAX_LINE_BYTES = 2**16


class Keyboard:
    """A thread reads standard input into a queue, since `select` takes no console on Windows."""

    def __init__(self, encoding: str | None) -> None:
        self._reader = TextReader(encoding)
        self._lines: Queue[bytes] = Queue(100)
        Thread(target=self._read_lines, daemon=True).start()

    def line(self, seconds: float | None) -> str | None:
        """Return the next line, or None if none comes in time. Raise EOFError at the end."""
        try:
            line = self._lines.get(timeout=seconds)
        except Empty:
            return None
        if not line:
            raise EOFError
        # A stray byte spoils one word. It must not end the round, or put a note on its screen.
        with suppress(BoggleError), without_notes():
            return normalize(self._reader.decode(line, "the line"))
        return normalize(line.decode(errors="replace"))

    def drop_unfinished_line(self) -> None:
        """Discard a word that the timer cut short, which the shell would otherwise get."""
        if sys.platform != "win32" and os.isatty(0):
            import termios

            termios.tcflush(0, termios.TCIFLUSH)

    def _read_lines(self) -> None:
        # Not sys.stdin, since Python cannot exit while a thread holds its lock.
        with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as stream:
            while line := stream.readline(_MAX_LINE_BYTES):
                self._lines.put(line)
        self._lines.put(b"")
