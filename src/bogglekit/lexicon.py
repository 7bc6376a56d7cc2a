"""A set of words, compared without regard to case."""

import os
from collections.abc import Callable, Iterable, Iterator, Set
from functools import cache, cached_property
from typing import Any, Self, TypeVar

from bogglekit import data
from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath, Source
from bogglekit.formats.settings import locate
from bogglekit.formats.text import TextReader
from bogglekit.formats.whitespace import normalize
from bogglekit.formats.word_lists import read_words
from bogglekit.language import Language
from bogglekit.support import limits
from bogglekit.support.locks import ForkSafeLock
from bogglekit.support.messages import counted, quoted
from bogglekit.support.notes import note
from bogglekit.support.word_set import WordSet

DEFAULT = "family"

_MIN_LOWER_CASE_SHARE = 0.05  # of the entries, in a list whose capitals mark names

_T = TypeVar("_T")


class Lexicon(Set[str]):
    """An immutable set of words, which are folded by its language and iterate in sorted order.

    It is kept as one text with a word on each line, which the core indexes as it is. Making a
    string for each word takes longer than a whole command should, so that waits until it is needed.

    >>> lexicon = Lexicon(["boot", "Root"])
    >>> "ROOT" in lexicon, lexicon.ceiling("ro")
    (True, 'root')
    """

    _bundled_name: str

    def __init__(self, words: Iterable[str] = (), language: Language | str | None = None) -> None:
        if isinstance(words, str | bytes | os.PathLike):
            raise TypeError(
                f"a lexicon is a collection of words, not a {type(words).__name__}: "
                "use Lexicon.load for a file or a bundled list"
            )
        if isinstance(words, Lexicon):
            self._fill(words._spelled, words.language if language is None else language)
        else:
            self._fill(_joined(words), language)

    @classmethod
    def load(
        cls,
        source: FilePath | Source | None = None,
        language: Language | str | None = None,
        *,
        encoding: str | None = None,
        no_names: bool = False,
    ) -> Self:
        """Read a word list from a file, or a bundled one, which may bring its language.

        With no source, read the language's default list. `no_names` leaves out the entries that the
        list has only with capitals.
        """
        source = locate("words", default_list(language) if source is None else source)
        own_language = data.LIST_LANGUAGES.get(source.name) if source.is_bundled else None
        language = Language.of(own_language if language is None else language)
        lexicon = cls.__new__(cls)
        if own_language and language == Language.of(own_language) and not no_names:
            lexicon._bundled_name = source.name  # folding it now would take a quarter of a second
            lexicon._start(data.text("folded", source.name), language)
            return lexicon
        if source.is_bundled:
            text = data.text("words", source.name)
        else:
            text = read_words(source, TextReader(encoding, language.code_page))
        if no_names:
            text = _without_names(text, source.name, language)
        lexicon._fill(text, language)
        return lexicon

    def _fill(self, lines: str, language: Language | str | None) -> None:
        language = Language.of(language)
        self._spelled = language.lower(lines)
        self._start(language.fold_lower(self._spelled), language)
        if len(self._lines) > len(lines):
            limits.check_word_lengths(self._lines, "the lexicon")

    def _start(self, folded_lines: str, language: Language) -> None:
        self._lines, self._language = folded_lines, language
        self._derived: dict[object, Any] = {}
        self._lock = ForkSafeLock()

    @cached_property
    def _spelled(self) -> str:
        """The lines as the list spells them. Only a list that came folded has to read them."""
        return data.text("words", self._bundled_name)

    @property
    def language(self) -> Language:
        return self._language

    @property
    def lines(self) -> str:
        """The folded words in the list's order, one to a line, with any repeats and empty lines."""
        return self._lines

    @property
    def words(self) -> WordSet:
        """The folded words, for a search that has folded its tiles already."""
        return self.derived(WordSet, lambda: WordSet(filter(None, self._lines.split("\n"))))

    @property
    def sha256(self) -> str:
        """The digest of the folded words, sorted, each once and on a line of its own."""
        import hashlib

        text = "".join(word + "\n" for word in self)
        return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()

    def derived(self, key: object, make: Callable[[], _T]) -> _T:
        """Return `make()`, which is called once for each key and kept while the lexicon lives."""
        if key not in self._derived:
            with self._lock.here():
                if key not in self._derived:
                    self._derived[key] = make()
        made: _T = self._derived[key]
        return made

    def plus(self, words: str | Iterable[str]) -> "Lexicon":
        """Return a lexicon that also has these words."""
        more = [words] if isinstance(words, str) else words
        return Lexicon([*self._spelled.split("\n"), *more], self._language)

    def minus(self, words: str | Iterable[str]) -> "Lexicon":
        """Return a lexicon without these words, in any of their spellings."""
        unwanted = set(Lexicon([words] if isinstance(words, str) else words, self._language))
        lines = zip(self._lines.split("\n"), self._spelled.split("\n"), strict=True)
        lexicon = Lexicon.__new__(Lexicon)  # its words need no checking
        kept = [form for word, form in lines if word not in unwanted]
        lexicon._fill("\n".join(kept) + "\n", self._language)
        return lexicon

    def ceiling(self, prefix: str) -> str | None:
        """Return the first word at or after the prefix, or None."""
        return self.words.ceiling(self._language.folded(prefix))

    def contains_prefix(self, prefix: str) -> bool:
        return self.words.contains_prefix(self._language.folded(prefix))

    def spellings(self, word: str) -> tuple[str, ...]:
        """Return the list's own forms of one of its words, in lower case and sorted."""
        word = self._language.folded(word)
        return self.other_spellings.get(word, (word,))

    @property
    def other_spellings(self) -> dict[str, tuple[str, ...]]:
        """The spellings of those folded words that have any but their own."""
        return self.derived("spellings", self._other_spellings)

    def _other_spellings(self) -> dict[str, tuple[str, ...]]:
        if self._lines == self._spelled:
            return {}
        words, spelled = self._lines.split("\n"), self._spelled.split("\n")
        changed = {word for word, spelling in zip(words, spelled, strict=True) if word != spelling}
        found: dict[str, tuple[str, ...]] = {}
        for word, spelling in zip(words, spelled, strict=True):
            if word in changed:
                known = found.get(word)
                found[word] = (spelling,) if known is None else tuple(sorted({*known, spelling}))
        return found

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._language.folded(word) in self.words

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __sub__(self, other: Iterable[Any]) -> "Lexicon":
        return self.minus(word for word in other if isinstance(word, str) and word in self)

    def __hash__(self) -> int:
        return self.derived(hash, self._hash)

    def _from_iterable(self, words: Iterable[Any]) -> "Lexicon":  # type: ignore[override]
        """The results of `|`, `&` and `-` keep the language."""
        return Lexicon(words, self._language)

    def __getstate__(self) -> tuple[str, Language]:
        return self._spelled, self._language

    def __setstate__(self, state: tuple[str, Language]) -> None:
        self._fill(*state)

    def __repr__(self) -> str:
        language = f", language={self._language.code!r}" if self._language.code else ""
        if len(self) > 10:
            return f"<Lexicon of {counted(len(self), 'word')}{language}>"
        return f"Lexicon({[form for word in self for form in self.spellings(word)]}{language})"


LexiconLike = Lexicon | Iterable[str] | None


def as_lexicon(lexicon: LexiconLike) -> Lexicon:
    """Return a lexicon argument as a `Lexicon`. None means the default list."""
    if lexicon is None:
        return _default()
    return lexicon if isinstance(lexicon, Lexicon) else Lexicon(lexicon)


def default_list(language: Language | str | None) -> str:
    """Return the name of a language's bundled list, or raise `BoggleError` if it has none."""
    language = Language.of(language)
    if language.code in (None, "en"):
        return DEFAULT
    for name, code in data.LIST_LANGUAGES.items():
        if code == language.code:
            return name
    raise BoggleError(
        f"no list of {language.name} words is bundled: give a file of them, as in -d words.txt"
    )


def _without_names(lines: str, name: str, language: Language) -> str:
    entries = lines.split()
    plain = [entry for entry in entries if entry == entry.lower()]
    if len(plain) < _MIN_LOWER_CASE_SHARE * len(entries):
        note(f"{name} has capitals throughout, so --no-names cannot tell its names, and keeps all")
        return lines
    if language.code == "de":
        note("German nouns have capitals, so --no-names leaves them out too")
    return "\n".join(plain) + "\n"


@cache
def _default() -> Lexicon:
    return Lexicon.load(DEFAULT)


def _joined(words: Iterable[str]) -> str:
    words = list(words)
    limits.check_words(len(words), "the lexicon")
    try:
        words = list(map(str.strip, words))
    except TypeError:
        odd = next(word for word in words if not isinstance(word, str))
        hint = ": does the board come first?" if isinstance(odd, list | tuple) else ""
        raise TypeError(f"a word must be a str, not {type(odd).__name__}{hint}") from None
    lines = normalize("\n".join(words) + "\n")
    if lines.count("\n") > max(1, len(words)):
        odd = next(word for word in words if "\n" in normalize(word + "."))
        raise BoggleError(f"the word {quoted(odd)} has a line break in it")
    limits.check_word_lengths(lines, "the lexicon")
    return lines
