"""Finds where and why a C++ program crashes, from a build of it with sanitizers."""

import os
import re
from pathlib import Path

from bogglekit.support.messages import printable, quoted

# Only checks of what can crash a program: an overflow in a hash, say, would mislead.
FLAGS = (
    "-O0",
    "-g",
    "-fsanitize=address,bounds,null,return,integer-divide-by-zero",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
)
_FRAMES = "stack_trace_format='frame %l %s'"
VARIABLES = {
    "ASAN_OPTIONS": f"detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:{_FRAMES}",
    "UBSAN_OPTIONS": f"print_stacktrace=1:{_FRAMES}",
}

_REPORT_START = r"AddressSanitizer|runtime error: |Assertion [`']|terminate called"
_BAD_INDEX = "an index is past the end of {}, or below 0"
_REASONS = {  # the first that matches is given
    r"stack-overflow": "the stack is full: does a recursion never stop, or is an array very large?",
    r"Assertion '__pos|basic_string::(at|substr|erase)": _BAD_INDEX.format("a string"),
    r"Assertion '!(this->|_M_\w+\.)?empty": "it takes an element of something that is empty",
    r"Assertion '__n <|_M_range_check": _BAD_INDEX.format("a vector"),
    r"map::at|_Map_base::at": "it asks a map for a key that the map lacks",
    r"index -?\d+ out of bounds|buffer-(over|under)flow": _BAD_INDEX.format("an array"),
    r"use-after-free": "it uses memory that was freed: did a container change during a loop on it?",
    r"use-after-(return|scope)": "it uses a variable of a block or a function that has ended",
    r"double-free|attempting free|alloc-dealloc": "it deletes something twice, or in the wrong way",
    r"end of a value-returning function": "a function ends without returning its value",
    r"division by zero|AddressSanitizer: FPE": "it divides by zero",
    r"null pointer|zero page|construction from null": "it uses a null pointer",
    r"AddressSanitizer: SEGV": "it uses a pointer that leads nowhere: was it given a value?",
}


def explanation(printed: str, folder: Path) -> str | None:
    """Return the student's line and the reason in plain words, or None if no report has both."""
    if not (start := re.search(_REPORT_START, printed)):
        return None
    start_of_line = printed.rfind("\n", 0, start.start()) + 1
    report = printed[start_of_line:]
    frames = (
        (line, Path(os.path.normpath(folder / file)))
        for line, file in re.findall(r"(?m)^frame ([1-9]\d{0,8}) (.{1,300}?)\r?$", report)
    )
    own = ((n, path) for n, path in frames if path.is_relative_to(folder) and os.path.isfile(path))
    line, file = next(((n, path.relative_to(folder).as_posix()) for n, path in own), (None, ""))
    top = report[:4000]
    reason = next((text for pattern, text in _REASONS.items() if re.search(pattern, top)), None)
    if reason is None and (said := _last_message(printed[:start_of_line], top)):
        reason = f"it stopped with the error {quoted(said, 150)}"
    return line and reason and f"it crashed at line {line} of {printable(file)}: {reason}"


def _last_message(before: str, report: str) -> str:
    """Return the message of an exception or an assertion, or else the last line before a report."""
    if found := re.search(
        r"what\(\): +(.*)|(Assertion .*)|(terminate called .*)\n(?! +what)", report
    ):
        return next(filter(None, found.groups()), "")
    return before.strip().rpartition("\n")[2]
