"""The base of the typed dictionaries that describe JSON.

mypy checks them, the server hands them to pydantic, and the page's types are made from its schemas.
Nothing but the server loads pydantic.
"""

import sys
from typing import Annotated, Any

if sys.version_info >= (3, 12):
    from typing import TypedDict
else:  # pydantic cannot read the standard one
    from typing_extensions import TypedDict


class JsonObject(TypedDict):
    """The base of each request and reply. It has no keys but those that it declares."""


JsonObject.__pydantic_config__ = {"extra": "forbid"}  # type: ignore[attr-defined]


class About:
    """A value's description and limits, for `Annotated`. It takes what `pydantic.Field` takes."""

    def __init__(self, description: str | None = None, **limits: Any) -> None:
        self._settings = {"description": description, **limits}

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from pydantic import Field

        return handler.generate_schema(Annotated[source, Field(**self._settings)])
