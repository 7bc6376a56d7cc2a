"""A base class for immutable values.

A frozen dataclass would do, but importing `dataclasses` takes 10 ms, and every command uses these
values.
"""

from typing import Any, NoReturn, Self


class Frozen:
    """An immutable value that compares, hashes, prints and pickles by its fields.

    A subclass lists its constructor's keywords in `__slots__`, and sets them with `_set`.
    """

    __slots__: tuple[str, ...] = ()

    def _set(self, **fields: object) -> None:
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    def _fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__slots__}

    def replace(self, **changes: object) -> Self:
        """Return a copy with some fields changed. The constructor checks them."""
        return type(self)(**self._fields() | changes)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} cannot be changed: use replace({name}=...)")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} cannot be changed")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(tuple(self._fields().values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields().items())
        return f"{type(self).__name__}({fields})"

    def __getstate__(self) -> dict[str, Any]:
        return self._fields()

    def __setstate__(self, fields: dict[str, Any]) -> None:
        self._set(**fields)
