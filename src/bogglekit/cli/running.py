"""Runs a command, and turns its errors into a message on stderr and an exit status."""

import errno
import io
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bogglekit.errors import BoggleError, TimeLimitError, WishError
from bogglekit.support.messages import cause_of, printable
from bogglekit.support.notes import notes_to

SUCCESS = 0
NO = 1  # the answer is no, or the time ran out
BAD_INPUT = 2
INTERRUPTED = 130


# click would handle Ctrl-C and closed pipes, but importing it would add 24 ms to every command.
def run(program: str, command: Callable[[], int]) -> int:
    """Return the command's exit status. Its notes and errors go to stderr."""

    def say(message: object) -> None:
        if sys.stderr is not None:
            print(f"{program}: {printable(str(message))}", file=sys.stderr)

    _configure_streams()
    try:
        with notes_to(say), _stop_signals_as_ctrl_c():
            try:
                return command()
            finally:
                sys.stdout.flush()
    except BoggleError as error:
        say(error)
        return NO if isinstance(error, TimeLimitError | WishError) else BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except MemoryError:
        say("there is not enough memory for this input")
        return BAD_INPUT
    except OSError as error:  # readers and output files explain their own, so this is stdout
        # Python would flush stdout again on exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL):
            return SUCCESS  # the pipe was closed
        say(f"the results cannot be written: {cause_of(error)}")
        return BAD_INPUT


@contextmanager
def _stop_signals_as_ctrl_c() -> Iterator[None]:
    """Let `kill`, Ctrl-Break and a terminal that closes stop the command as Ctrl-C does."""
    names = "SIGTERM", "SIGHUP", "SIGBREAK"
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    on_main_thread = threading.current_thread() is threading.main_thread()
    # One that is ignored, as under nohup, stays so.
    fatal = [
        each for each in numbers if on_main_thread and signal.getsignal(each) == signal.SIG_DFL
    ]
    for number in fatal:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _configure_streams() -> None:
    """Write UTF-8 and `\\n` to a file or a pipe, and to a terminal whatever it can show."""
    if sys.stdout is None:
        sys.stdout = io.StringIO()
    for stream in sys.stdout, sys.stderr:
        if not isinstance(stream, io.TextIOWrapper):
            continue
        if not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
        elif sys.platform == "win32":
            from bogglekit.support import windows

            windows.allow_escape_codes(stream)
        if stream is sys.stdout and stream.isatty():
            stream.reconfigure(errors="replace")
