"""What finds the words. One engine is picked, once: the fastest, or `BOGGLEKIT_ENGINE`."""

import os
from functools import cache
from typing import TYPE_CHECKING, cast

from bogglekit.engine.interface import Engine
from bogglekit.errors import BoggleError, needs_core, quoted
from bogglekit.notes import note

if TYPE_CHECKING:
    from bogglekit.engine.native import NativeEngine

VARIABLE = "BOGGLEKIT_ENGINE"
NAMES = ("avx512", "avx2", "portable", "reference")


def available() -> list[str]:
    """The engines that can run here, the fastest first."""
    try:
        from bogglekit import _core
    except ImportError:
        return ["reference"]
    return [*_core.engines(), "reference"]


def named(name: str) -> Engine:
    if name not in NAMES:
        raise BoggleError(f"{quoted(name)} is not an engine: they are {', '.join(NAMES)}")
    if name not in (names := available()):
        cause = "this CPU lacks its instructions" if names[1:] else "the C++ core is not installed"
        raise BoggleError(f"the {name} engine cannot run, since {cause}; use {' or '.join(names)}")
    if name == "reference":
        from bogglekit.engine.pure import ReferenceEngine

        return ReferenceEngine()
    from bogglekit.engine.native import NativeEngine

    return NativeEngine(name)


def native_engine(purpose: str) -> "NativeEngine":
    """The current engine, for work that only the core can do."""
    if current().name == "reference":
        raise needs_core(purpose)
    return cast("NativeEngine", current())


@cache
def current() -> Engine:
    if forced := os.environ.get(VARIABLE):
        try:
            return named(forced)
        except BoggleError as error:
            raise BoggleError(f"{VARIABLE} is set, but {error}") from None
    fastest = available()[0]
    if fastest == "reference":
        note(
            "the C++ core is not installed, so the slow reference engine is in use; "
            "for the fast one, install a C++ compiler and then bogglekit again"
        )
    return named(fastest)
