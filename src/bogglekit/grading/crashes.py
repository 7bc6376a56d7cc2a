"""Says how a program crashed, from its exit status and what it printed."""

import re
import signal

from bogglekit.support.messages import printable, quoted

_PYTHON_FRAME = re.compile(r'(?m)^  File "(?P<file>.+)", line (?P<line>\d+)')
_JAVA_FRAME = re.compile(r"(?m)^\tat [^/(\n]+\((?P<file>[^:\n]+):(?P<line>\d+)\)")  # not a module's
_NOT_THE_STUDENTS = re.compile(r"^<|[/\\](lib(64)?/python3[^/]*|Lib)[/\\]|python_driver\.py$")
_SIGNALS: dict[int, str] = {
    signal.SIGSEGV: "it used memory that is not its own",
    signal.SIGABRT: "it stopped itself after an error",
    signal.SIGFPE: "it divided by zero",
}


def describe_crash(status: int, head: str, tail: str) -> str:
    """Return the message for a crash, given the start and the end of what the program printed."""
    message = _describe_status(status)
    # The stack trace of a Java program that recurses without end fills the tail.
    printed = tail if _last_words(tail) else head
    if place := _place(printed):
        message += f" at {place}"
    if words := _last_words(printed):
        message += f", saying {quoted(words, 200)}"
    return message


def _describe_status(status: int) -> str:
    if status - 128 in (signal.SIGABRT, signal.SIGFPE, signal.SIGILL, signal.SIGSEGV):
        status = 128 - status  # as a shell or bubblewrap passes it on
    if status > 0:
        return f"it ended with exit status {status}"
    meaning = _SIGNALS.get(-status) or (signal.strsignal(-status) or "").lower()
    return f"it crashed with signal {-status} ({meaning})"


def _last_words(printed: str) -> str:
    """Return the last line that is not part of a Java stack trace, unless it is not text."""
    lines = [line.strip() for line in printed.splitlines() if not line.startswith("\t")]
    last = next(filter(None, reversed(lines)), "")
    return (
        "" if re.search("[\0-\x08\x0e-\x1a\ufffd]", last) else re.sub(r"\x1b\[[\d;]*+m", "", last)
    )


def _place(printed: str) -> str | None:
    """Return the innermost line of the student's own that a Python or Java stack trace names."""
    python_frames = reversed(list(_PYTHON_FRAME.finditer(printed)))
    for frame in (*python_frames, *_JAVA_FRAME.finditer(printed)):
        if not _NOT_THE_STUDENTS.search(frame["file"]):
            name = re.split(r"[/\\]", frame["file"])[-1]
            return f"line {frame['line'][:9]} of {printable(name[:60])}"
    return None
