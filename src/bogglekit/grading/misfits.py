"""Recognises work that got no case right because it was written for something else.

Every pattern here takes linear time, whatever the files hold.
"""

import re

from bogglekit.grading.recipes import CPP_FUNCTION, PYTHON_FUNCTION
from bogglekit.grading.slips import Cause
from bogglekit.grading.sources import CPP, JAVA, PYTHON_FILES, SUFFIXES, Sources
from bogglekit.support.messages import quoted

_OTHER_INTERFACES = {
    r"\bgetAllValidWords\s*+\(\s*+BoggleBoard\b|\bedu\.princeton\b": "Princeton's BoggleSolver",
    r"\b(?:(?:human|computer)WordSearch|playOneGame)\b": "Stanford's game with a Boggle class",
}
_OTHER_INPUT = r"\.txt['\"]|\bcin\b|\binput\(|System\.in\b|\bstdin\b"
_BOGGLE_CLASS = r"\bclass\s++\w{0,30}Boggle"
_MISSING_LIBRARY = (
    r"No module named '([\w.]{1,50})'|fatal error: '?([\w./]{1,50})'?(?:: No such| file not found)"
    r"|error: package ([\w.]{1,50}) does not exist"
)


def other_assignment(sources: Sources, *, is_function: bool) -> Cause | None:
    """Return the cause if the work seems to answer another assignment than this one."""
    has_function = sources.having(CPP, CPP_FUNCTION) or sources.having(
        PYTHON_FILES, PYTHON_FUNCTION
    )
    reads_arguments = _reads_arguments(sources)
    if not sources or (is_function and has_function):
        return None
    known = (
        name for pattern, name in _OTHER_INTERFACES.items() if sources.having(SUFFIXES, pattern)
    )
    if (name := next(known, None)) and not _reads_a_third_argument(sources):
        what = f"it is written for {name}"
    elif not is_function and reads_arguments:
        return None
    elif has_function:
        what = "it has the function scoreBoard, as for --assignment score-board"
    elif is_function and reads_arguments:
        what = "it is a program that reads its arguments, as for --assignment lab3"
    elif sources.having(SUFFIXES, _BOGGLE_CLASS):
        wanted = "function scoreBoard" if is_function else "program that reads its arguments"
        what = f"it has a Boggle class, and no {wanted}"
    else:
        return None
    return Cause("other-assignment", f"it seems to answer another assignment: {what}")


def missing_library(said: str) -> Cause | None:
    """Return the cause if a compiler or Python said that it lacks a file or a library."""
    if not (match := re.search(_MISSING_LIBRARY, said)):
        return None
    name = quoted(next(filter(None, match.groups())))
    return Cause(
        "missing-library", f"it needs {name}, which is neither handed in nor installed here"
    )


def unread_arguments(sources: Sources) -> tuple[Cause, ...]:
    """Return a cause if the program takes its input from elsewhere than its arguments."""
    if _reads_arguments(sources) or not sources.having(SUFFIXES, _OTHER_INPUT):
        return ()
    message = "it never reads its arguments, which name the dictionary, the board and the output"
    return (Cause("no-arguments", message),)


def _reads_arguments(sources: Sources) -> bool:
    return any(map(sources.reads_arguments, sources))


def _reads_a_third_argument(sources: Sources) -> bool:
    return bool(sources.having(JAVA, r"args\[2]") or sources.having(SUFFIXES, r"argv\[3]"))
