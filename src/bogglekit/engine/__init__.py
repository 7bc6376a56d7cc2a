"""The engines, which find the words. The fastest is used, unless `BOGGLEKIT_ENGINE` names one."""

import os
from functools import cache
from typing import TYPE_CHECKING, cast

from bogglekit.errors import BoggleError, NotInstalledError
from bogglekit.extras import how_to_get_the_core
from bogglekit.support.messages import choose_from, quoted
from bogglekit.support.notes import note

if TYPE_CHECKING:
    from bogglekit.engine.interface import Engine
    from bogglekit.engine.native import NativeEngine

VARIABLE = "BOGGLEKIT_ENGINE"
NAMES = ("avx512", "avx2", "neon", "portable", "reference")


def available() -> list[str]:
    """Return the names of the engines that can run here, the fastest first."""
    try:
        from bogglekit.engine import _core
    except ImportError:
        return ["reference"]
    return [*_core.engines(), "reference"]


def named(name: str) -> "Engine":
    if name not in NAMES:
        raise BoggleError(f"{quoted(name)} is not an engine: they are {choose_from(name, NAMES)}")
    if name not in (names := available()):
        cause = "this CPU lacks its instructions" if names[1:] else "the C++ core is not installed"
        raise BoggleError(f"the {name} engine cannot run, since {cause}; use {' or '.join(names)}")
    if name == "reference":
        from bogglekit.engine.reference_engine import ReferenceEngine

        return ReferenceEngine()
    from bogglekit.engine.native import NativeEngine

    return NativeEngine(name)


def native_engine(purpose: str) -> "NativeEngine":
    """Return the current engine, for work that only the core can do."""
    if available() == ["reference"]:
        raise NotInstalledError(
            f"{purpose} needs the C++ core", f"to get it, {how_to_get_the_core()}"
        )
    if current().name == "reference":
        raise BoggleError(f"{purpose} needs the C++ core, and {VARIABLE} is set to reference")
    return cast("NativeEngine", current())


@cache
def current() -> "Engine":
    if forced := os.environ.get(VARIABLE):
        try:
            return named(forced)
        except BoggleError as error:
            raise BoggleError(f"{VARIABLE} is set, but {error}") from None
    fastest = available()[0]
    if fastest == "reference":
        note(
            "the C++ core is not installed, so the slow reference engine is in use; "
            f"for the fast one, {how_to_get_the_core()}"
        )
    return named(fastest)
