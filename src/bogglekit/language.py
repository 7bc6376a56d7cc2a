"""How a language compares letters."""

import unicodedata
from collections.abc import Mapping
from functools import cache

from bogglekit import data
from bogglekit.errors import BoggleError
from bogglekit.formats.settings import locate, read_settings
from bogglekit.formats.text import DEFAULT_CODE_PAGE
from bogglekit.support.frozen import Frozen
from bogglekit.support.messages import quoted
from bogglekit.support.suggestions import did_you_mean, nearest

_Pairs = Mapping[str, str] | tuple[tuple[str, str], ...]


class Language(Frozen):
    """Tiles and words are folded alike before they are compared. With no code, accents matter."""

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
    lower_case: tuple[tuple[str, str], ...]  # where it differs from the usual
    fold: tuple[tuple[str, str], ...]
    drop_accents: bool
    keep: str  # letters that keep their accents all the same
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
        """The language for a code such as `fr` or `fr-CA`."""
        return language if isinstance(language, Language) else _load(language)

    def lower(self, text: str) -> str:
        """Lower case and NFC: the text as people are shown it."""
        if text.isascii() and not self.lower_case:
            return text.lower()
        text = unicodedata.normalize("NFC", text)
        for upper, lower in self.lower_case:
            text = text.replace(upper, lower)
        return unicodedata.normalize("NFC", text.lower())

    def folded(self, text: str) -> str:
        """The text as it is compared."""
        return self.fold_lower(self.lower(text))

    def fold_lower(self, text: str) -> str:
        """`folded`, for text that has been through `lower`."""
        if text.isascii() and not self.fold:
            return text
        if self.drop_accents and not text.isascii():
            for letter in set(text).difference(self.keep):
                if (bare := without_accents(letter)) != letter:
                    text = text.replace(letter, bare)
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
    short = code.lower().replace("_", "-").partition("-")[0]
    if short not in (codes := data.names("languages")):
        by_name = {_load(each).name.lower(): each for each in codes}
        meant = by_name.get(nearest(short, by_name) or "") or nearest(short, codes)
        raise BoggleError(
            f"{quoted(code)} is not a language: "
            f"the codes are {', '.join(codes)}{did_you_mean(meant)}"
        )
    return Language(code=short, **read_settings(locate("languages", short), Language.__slots__))
