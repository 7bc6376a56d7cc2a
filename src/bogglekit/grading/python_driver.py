"""Calls a student's `scoreBoard`. Its arguments are SCRIPT DICTIONARY BOARDS OUTPUT.

It runs by itself in the student's sandbox, so it may import nothing of this package.
"""

from __future__ import annotations

import runpy
import sys
from bisect import bisect_left
from collections.abc import Iterable, Iterator, MutableSet
from pathlib import Path
from typing import Any

CHANGED_LEXICON = "# changed the lexicon"


class Lexicon(MutableSet):  # type: ignore[type-arg]
    """A set of words that are looked up in any case, and that iterate in sorted lower case.

    A removed word stays in the sorted list until a look-up meets it. So removing many is quick, and
    the next look-up that passes over them takes them all out at once.
    """

    def __init__(self, words: Iterable[str] = ()) -> None:
        self._set = set(map(str.lower, words))
        self._sorted = sorted(self._set)
        self.changes: set[str] = set()  # the words that it has gained or lost, on balance

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word.lower() in self._set

    def __iter__(self) -> Iterator[str]:
        if len(self._sorted) != len(self._set):
            self._sorted = [word for word in self._sorted if word in self._set]
        return iter(self._sorted.copy())

    def __len__(self) -> int:
        return len(self._set)

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self)} words>"

    def ceiling(self, prefix: str) -> str | None:
        """Return the first word at or after the prefix, in capitals if that is; or None."""
        words = self._sorted
        at = end = bisect_left(words, prefix.lower())
        if len(words) != len(self._set):
            while end < len(words) and words[end] not in self._set:
                end += 1
            del words[at:end]
        if at == len(words):
            return None
        return words[at].upper() if prefix.isupper() else words[at]

    def contains_prefix(self, prefix: str) -> bool:
        closest = self.ceiling(prefix.lower())
        return closest is not None and closest.startswith(prefix.lower())

    def add(self, value: str) -> None:
        if (word := value.lower()) not in self._set:
            self._set.add(word)
            self.changes ^= {word}
            at = bisect_left(self._sorted, word)
            if self._sorted[at : at + 1] != [word]:
                self._sorted.insert(at, word)

    def discard(self, value: str) -> None:
        if value in self:
            self._set.remove(value.lower())
            self.changes ^= {value.lower()}

    def pop(self) -> str:
        while self._sorted:
            if (word := self._sorted.pop()) in self._set:
                self.discard(word)
                return word
        raise KeyError("pop from an empty set")

    def clear(self) -> None:
        self._become(set())

    def copy(self) -> Lexicon:
        other = Lexicon()
        other._set, other._sorted = self._set.copy(), self._sorted.copy()
        return other

    def __deepcopy__(self, _: object) -> Lexicon:
        return self.copy()

    def update(self, *others: Iterable[str]) -> None:
        self._become(self._set.union(*map(_lower, others)))

    def intersection_update(self, *others: Iterable[str]) -> None:
        self._become(self._set.intersection(*map(_lower, others)))

    def difference_update(self, *others: Iterable[str]) -> None:
        for word in set().union(*map(_lower, others)):
            self.discard(word)

    def symmetric_difference_update(self, other: Iterable[str]) -> None:
        self._become(self._set ^ _lower(other))

    def _become(self, words: set[str]) -> None:
        self.changes ^= self._set ^ words
        self._set, self._sorted = words, sorted(words)

    def union(self, *others: Iterable[str]) -> Lexicon:
        return Lexicon(self._set.union(*map(_lower, others)))

    def intersection(self, *others: Iterable[str]) -> Lexicon:
        return Lexicon(self._set.intersection(*map(_lower, others)))

    def difference(self, *others: Iterable[str]) -> Lexicon:
        rest = self.copy()
        rest.difference_update(*others)
        return rest

    def symmetric_difference(self, other: Iterable[str]) -> Lexicon:
        return Lexicon(self._set ^ _lower(other))

    def issubset(self, other: Iterable[str]) -> bool:
        return self._set <= _lower(other)

    def issuperset(self, other: Iterable[str]) -> bool:
        return all(word in self for word in other)

    def __iand__(self, other: Any) -> Lexicon:  # type: ignore[misc]
        self.intersection_update(other)
        return self

    def __ior__(self, other: Any) -> Lexicon:  # type: ignore[misc]
        self.update(other)
        return self

    def __rand__(self, other: Any) -> set[str]:
        """Return a plain set, with the words in the case that it has them. So does `-`."""
        return {word for word in other if word in self}

    def __rsub__(self, other: Any) -> set[str]:
        return {word for word in other if word not in self}

    __copy__ = copy
    __sub__ = difference
    __xor__ = symmetric_difference  # type: ignore[assignment]
    contains = __contains__
    containsPrefix = contains_prefix  # noqa: N815
    size = __len__


def _lower(words: Iterable[object]) -> set[str]:
    return {word.lower() for word in words if isinstance(word, str)}


def main(script: str, dictionary: str, boards: str, output: str) -> None:
    sys.argv = [script]
    sys.path.insert(0, str(Path(script).parent))
    names = runpy.run_path(script, run_name="student")
    score_board = names.get("scoreBoard") or names["score_board"]
    lexicon = Lexicon(Path(dictionary).read_text(encoding="utf-8").split())
    lines: list[str] = []
    for board in Path(boards).read_text(encoding="utf-8").split("\n\n"):
        score = score_board([line.split() for line in board.splitlines()], lexicon)
        is_whole = isinstance(score, float) and score.is_integer()  # a course's == would pass it
        lines.append(str(int(score) if is_whole else score))
        if lexicon.changes and CHANGED_LEXICON not in lines:
            lines.append(CHANGED_LEXICON)
    Path(output).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
