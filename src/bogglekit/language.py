"""How a language compares letters."""

import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import Any

from bogglekit import data
from bogglekit.errors import BoggleError
from bogglekit.formats.settings import locate, read_settings
from bogglekit.formats.text import DEFAULT_CODE_PAGE
from bogglekit.formats.whitespace import to_nfc
from bogglekit.support.frozen import Frozen
from bogglekit.support.messages import did_you_mean, nearest, quoted

_Pairs = Mapping[str, str] | tuple[tuple[str, str], ...]


class Language(Frozen):
    """How a language folds tiles and words before they are compared.

    With no code, only case is folded, so accents matter.
    """

    __slots__ = (
        "code",
        "name",
        "code_page",
        "lower_case",
        "fold",
        "drop_accents",
        "keep",
        "plain_q",
    )

    code: str | None
    name: str
    code_page: str  # for files that are not UTF-8
    lower_case: tuple[tuple[str, str], ...]  # capitals whose lower case is not Unicode's default
    fold: tuple[tuple[str, str], ...]  # letters, and what each is compared as
    drop_accents: bool
    keep: str  # letters that keep their accents despite `drop_accents`
    plain_q: bool  # its dice have a plain Q, so q is q under all rules

    def __init__(
        self,
        *,
        code: str | None = None,
        name: str = "no language",
        code_page: str = DEFAULT_CODE_PAGE,
        lower_case: _Pairs = (),
        fold: _Pairs = (),
        drop_accents: bool = False,
        keep: str = "",
        plain_q: bool = False,
    ) -> None:
        self._set(code=code, name=name, code_page=code_page)
        self._set(lower_case=tuple(dict(lower_case).items()), fold=tuple(dict(fold).items()))
        self._set(drop_accents=drop_accents, keep=keep, plain_q=plain_q)

    @staticmethod
    def of(language: "Language | str | None") -> "Language":
        """Return the language for a code such as `fr` or `fr-CA`, or the default for None."""
        return language if isinstance(language, Language) else _load(language)

    def lower(self, text: str) -> str:
        """Return the text in lower case and NFC, which is how it is shown to people."""
        if text.isascii() and not self.lower_case:
            return text.lower()
        text = to_nfc(text)
        for upper, lower in self.lower_case:
            text = text.replace(upper, lower)
        return unicodedata.normalize("NFC", text.lower())

    def folded(self, text: str) -> str:
        """Return the text in the form in which it is compared."""
        return self.fold_lower(self.lower(text))

    def fold_lower(self, text: str) -> str:
        """Return the same as `folded`, for text that `lower` has already converted."""
        if text.isascii() and not self.fold:
            return text
        if self.drop_accents and not text.isascii():
            for letter in set(text).difference(self.keep):
                if (unaccented := without_accents(letter)) != letter:
                    text = text.replace(letter, unaccented)
        # The two sigmas have one capital, so comparing without regard to case makes them one.
        for letter, plain in (*self.fold, ("\u03c2", "\u03c3")):
            text = text.replace(letter, plain)
        return text


def without_accents(letter: str) -> str:
    parts = unicodedata.normalize("NFD", letter)
    return unicodedata.normalize("NFC", "".join(c for c in parts if not "\u0300" <= c <= "\u036f"))


@cache
def _load(code: str | None) -> Language:
    if code is None:
        return Language()
    if not isinstance(code, str):
        raise TypeError(f"a language is a code such as 'fr', not {type(code).__name__}")
    base_code = code.lower().replace("_", "-").partition("-")[0]
    if base_code not in (codes := data.names("languages")):
        by_name = {_load(each).name.lower(): each for each in codes}
        suggestion = by_name.get(nearest(base_code, by_name) or "") or nearest(base_code, codes)
        raise BoggleError(
            f"{quoted(code)} is not a language: "
            f"the codes are {', '.join(codes)}{did_you_mean(suggestion)}"
        )
    return Language(code=base_code, **_settings(base_code)[0])


def special_letters(code: str) -> frozenset[str]:
    """Return the letters other than a to z that a bundled language's words have."""
    return _settings(code)[1]


@cache
def _settings(code: str) -> tuple[dict[str, Any], frozenset[str]]:
    table = read_settings(locate("languages", code), (*Language.__slots__, "letters"))
    return table, frozenset(table.pop("letters", ""))
