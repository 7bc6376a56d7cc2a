"""How every command ends: its exit status, and what it says on stderr."""

import errno
import io
import os
import sys
from collections.abc import Callable

from bogglekit.errors import BoggleError, TimeLimitError, WishError
from bogglekit.support.messages import cause_of, printable
from bogglekit.support.notes import notes_to

SUCCESS = 0
NO = 1
BAD_INPUT = 2
INTERRUPTED = 130


def run(program: str, command: Callable[[], int]) -> int:
    def say(message: object) -> None:
        if sys.stderr is not None:
            print(f"{program}: {printable(str(message))}", file=sys.stderr)

    _prepare_stdout()
    try:
        with notes_to(say):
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
        _discard_stdout()
        if isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL):
            return SUCCESS  # the pipe was closed
        say(f"the results cannot be written: {cause_of(error)}")
        return BAD_INPUT


def _prepare_stdout() -> None:
    """Files and pipes get UTF-8 and `\\n` anywhere. A terminal gets what it can show."""
    if sys.stdout is None:
        sys.stdout = io.StringIO()
    elif isinstance(sys.stdout, io.TextIOWrapper):
        if sys.stdout.isatty():
            sys.stdout.reconfigure(errors="replace")
        else:
            sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")


def _discard_stdout() -> None:
    """Otherwise Python would try to flush it again on exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
