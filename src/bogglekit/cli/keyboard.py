"""Lines from standard input, without having to wait for them."""

import os
import sys
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread

from bogglekit.formats.text import USUAL_CODE_PAGE, normalize

_LONGEST_LINE = 2**16  # bytes


class Keyboard:
    def __init__(self, encoding: str | None) -> None:
        self._encoding = encoding or USUAL_CODE_PAGE  # for a line that is not UTF-8
        self._lines: Queue[bytes | None] = Queue(100)
        Thread(target=self._listen, daemon=True).start()

    def line(self, seconds: float | None) -> str | None:
        """None if no line has come in that time. It raises EOFError if none ever will."""
        try:
            line = self._lines.get(timeout=seconds)
        except Empty:
            return None
        if line is None:
            raise EOFError
        try:
            return normalize(line.decode())
        except UnicodeDecodeError:
            return normalize(line.decode(self._encoding, "replace"))

    def drop_unfinished_line(self) -> None:
        """Or the shell would get the start of a word that the timer cut short."""
        if sys.platform != "win32" and os.isatty(0):
            import termios

            termios.tcflush(0, termios.TCIFLUSH)

    def _listen(self) -> None:
        # Unbuffered, since Python cannot exit while a thread holds the lock of sys.stdin.
        with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as stream:
            while line := stream.readline(_LONGEST_LINE):
                self._lines.put(line)
        self._lines.put(None)
