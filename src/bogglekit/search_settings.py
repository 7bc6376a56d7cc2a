"""What every search is given: the word list, the rules, a number of threads and a deadline."""

import os
from functools import cache
from typing import NamedTuple, Self

from bogglekit.lexicon import Lexicon, LexiconLike, as_lexicon
from bogglekit.rules import Rules
from bogglekit.support.deadline import Deadline
from bogglekit.support.limits import check_whole
from bogglekit.support.notes import note

MAX_THREADS = 1024

_MAX_SETS = 4
_NOTE_FROM_WORDS = 1000  # fewer are compared in a few microseconds


class SearchSettings(NamedTuple):
    lexicon: Lexicon
    rules: Rules
    threads: int
    deadline: Deadline

    @classmethod
    def of(
        cls, lexicon: LexiconLike, rules: Rules | str, threads: int | None, time_limit: float | None
    ) -> Self:
        """Make a search from the arguments of the public functions."""
        deadline = Deadline(time_limit)
        return cls(lexicon_for(lexicon), Rules.of(rules), threads_to_use(threads), deadline)

    def read(self, tile: str) -> str:
        return self.rules.read(tile, self.lexicon.language)


def threads_to_use(requested: int | None) -> int:
    """Return the number asked for or, for None, the number of cores that this process may use."""
    if type(requested) is int and requested == 1:  # the default, which a short call waits for
        return 1
    if requested is not None:
        check_whole("threads", requested, 1, MAX_THREADS)
        return requested
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_THREADS)


class _Entry(NamedTuple):
    lexicon: Lexicon
    copy: list[str]  # empty for a frozenset
    watcher: object = None  # a weak reference, which drops the entry when its set dies


_sets: dict[int, _Entry] = {}  # by the identity of the set
_latest_list: list[_Entry] = []


def lexicon_for(words: LexiconLike) -> Lexicon:
    """Do what `as_lexicon` does, but return the same `Lexicon` while the words stay the same."""
    if type(words) is Lexicon:  # several times as fast as `isinstance`, for an abstract class
        return words
    if type(words) is frozenset:
        return (_sets.get(id(words)) or _add_set(words)).lexicon
    if type(words) is set:
        if (entry := _sets.get(id(words))) and list(words) == entry.copy:
            return _reuse(entry)
        return _add_set(words).lexicon
    if words is None or isinstance(words, Lexicon | str | bytes | os.PathLike):
        return as_lexicon(words)
    words = words if type(words) is list else list(words)
    for entry in _latest_list:
        if entry.copy == words:
            return _reuse(entry)
    copy = words.copy()
    lexicon = Lexicon(copy)
    _latest_list[:] = [_Entry(lexicon, copy)]
    return lexicon


def _add_set(words: set[str] | frozenset[str]) -> _Entry:
    import weakref

    key, forget = id(words), _sets.pop
    copy = list(words)
    watcher = weakref.ref(words, lambda _: forget(key, None))
    entry = _Entry(Lexicon(copy), copy if isinstance(words, set) else [], watcher)
    if key not in _sets and len(_sets) >= _MAX_SETS:
        _sets.clear()
    _sets[key] = entry
    return entry


def _reuse(entry: _Entry) -> Lexicon:
    if len(entry.copy) >= _NOTE_FROM_WORDS:
        _note_once()
    return entry.lexicon


@cache
def _note_once() -> None:
    note(
        "a plain set or list of words is checked for changes on every call; "
        "it is faster to make a Lexicon of it once, and pass that"
    )
