"""Remembers what was made from a caller's collection, so that the same one is converted once."""

import weakref
from collections.abc import Callable, Collection, Iterable
from typing import Generic, NamedTuple, TypeVar

_T = TypeVar("_T")


class _Entry(NamedTuple, Generic[_T]):
    copy: Collection[str] | None  # of a collection that may change
    result: _T
    watcher: object  # a weak reference that drops the entry when its collection dies


class ConversionCache(Generic[_T]):
    """Keeps the results for a few collections, by their identity. Safe to share between threads.

    A collection that may have changed is compared with a copy, which is far quicker than converting
    it. The entry for a set dies with it. Python cannot watch a list, so only the latest is kept.
    """

    def __init__(self, convert: Callable[[Iterable[str]], _T], max_sets: int) -> None:
        self._convert = convert
        self._max_sets = max_sets
        self._sets: dict[int, _Entry[_T]] = {}
        self._latest: _Entry[_T] | None = None

    def get(self, items: Iterable[str]) -> tuple[_T, bool]:
        """Return the result for the items as they are now, and whether that took a comparison."""
        if type(items) is frozenset or type(items) is set:
            entry = self._sets.get(id(items))
            if entry and entry.copy is None:
                return entry.result, False
            if entry and entry.copy == items:
                return entry.result, True
            return self._add_set(items), False
        items = items if type(items) is list else list(items)
        if (entry := self._latest) and entry.copy == items:
            return entry.result, True
        copy = items.copy()
        self._latest = entry = _Entry(copy, self._convert(copy), None)
        return entry.result, False

    def _add_set(self, items: set[str] | frozenset[str]) -> _T:
        copy = items.copy() if isinstance(items, set) else None
        result = self._convert(items if copy is None else copy)
        key, sets = id(items), self._sets
        if len(sets) >= self._max_sets:
            sets.clear()
        sets[key] = _Entry(copy, result, weakref.ref(items, lambda _: sets.pop(key, None)))
        return result
