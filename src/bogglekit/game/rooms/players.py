"""A room's players, and their names, which must be seen, told apart and fit to show to a class."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Literal

from bogglekit.errors import BoggleError
from bogglekit.formats.whitespace import normalize
from bogglekit.language import Language
from bogglekit.support.messages import quoted
from bogglekit.vocabulary.offensive import listed_codes, listed_words

COMPUTER_NAME = "Computer"

# A player on paper has no device, so the host types in their list.
Kind = Literal["device", "paper", "computer"]

_MARKS = "Mn", "Mc", "Me"
# Unicode's default ignorable characters that are not format characters, and empty Braille.
_BLANK = re.compile(
    "[\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\uffa0\ufff0-\ufff8\ufffc\U000e0000-\U000e0fff]"
)
# Cyrillic and Greek letters that look like Latin ones, as small letters or as capitals.
_LOOK_ALIKES = str.maketrans("авекмнорстухіјѕαβεζικμορτυχ", "abekmhopctyxijsabezikmoptyx")
_SIGNS_FOR_LETTERS = str.maketrans("013457@$!", "oieastasi")
_MIN_JOINED_LETTERS = 6  # of two words that are read as one: Sam Bo and Ana L are names

# People's names that are also on a list of offensive words.
_REAL_NAMES = frozenset(
    [
        "abo",
        "bint",
        "bong",
        "butch",
        "cissy",
        "criss",
        "cuca",
        "cummings",
        "dong",
        "eros",
        "fanny",
        "fatma",
        "fifi",
        "fritz",
        "gil",
        "gila",
        "giles",
        "guido",
        "hebe",
        "hickey",
        "hoor",
        "hori",
        "hymie",
        "ikey",
        "jezebel",
        "kanaka",
        "lech",
        "lez",
        "lolita",
        "lope",
        "magdalen",
        "mee",
        "mick",
        "moll",
        "mong",
        "moro",
        "nance",
        "nancy",
        "pandar",
        "ponce",
        "poon",
        "popov",
        "randy",
        "romano",
        "sidi",
        "sissy",
        "smuts",
        "stoner",
        "toke",
        "tush",
        "viola",
        "willie",
        "willy",
        "yoni",
    ]
)

MAX_NAME_LETTERS = 30


@dataclass(frozen=True)
class Player:
    id: int  # never used again in the room
    name: str
    kind: Kind = "device"
    token_hash: str | None = None  # None for a seat that nobody holds
    is_playing: bool = True  # a host may only run the room
    earlier_total: int = 0  # of the rounds before the room's latest

    @property
    def is_seat_free(self) -> bool:
        """Whether somebody who joins under this name takes the seat."""
        return self.kind != "computer" and self.token_hash is None


def read_name(typed: str) -> str:
    """Return a name with its spaces tidied. Raise if it is empty, too long or cannot be shown."""
    name = " ".join(normalize(typed, "the name").split())
    if not {"Cc", "Cs"}.isdisjoint(map(unicodedata.category, name)):
        raise BoggleError(f"the name {quoted(name)} has a character that cannot be shown")
    if all(unicodedata.category(c) in _MARKS for c in look_of(name)):
        raise BoggleError("a player needs a name")
    if len(name) > MAX_NAME_LETTERS:
        raise BoggleError(
            f"the name has {len(name):,} characters, and the limit is {MAX_NAME_LETTERS}"
        )
    return name


def look_of(name: str) -> str:
    """Return a text that is the same for names that look alike.

    >>> look_of("Jo  Ann") == look_of("jo\\u3164ann\\u2800")
    True
    """
    seen = _BLANK.sub("", _without_format_characters(name).casefold())
    return "".join(seen.split()).translate(_LOOK_ALIKES)


def check_suitable(typed: str, language_code: str | None, *, family_safe: bool) -> None:
    """Raise if a whole word of a name is offensive in English or in the room's language.

    Without `family_safe`, only slurs are. A violent word, as in Dragon Slayer, is not.
    """
    kinds = ("slurs", "obscenities", "adult") if family_safe else ("slurs",)
    codes = {"en", language_code}.intersection(listed_codes())
    words = _readings(read_name(typed)) - _REAL_NAMES
    if any(words & listed_words(code, kinds, Language.of(code)) for code in codes):
        raise BoggleError("that name is not one to show to everybody: choose another")


def _readings(name: str) -> set[str]:
    """Return the words that a reader would see in a name, through the usual disguises."""
    composed = _without_format_characters(name)
    letters = unicodedata.normalize("NFD", composed)
    plain = "".join(c for c in letters if unicodedata.category(c) not in _MARKS)
    readings: set[str] = set()
    for text in {composed, plain, re.sub("(?<=[a-z])(?=[A-Z])", " ", plain)}:
        lower = text.casefold().translate(_LOOK_ALIKES)
        for spaced in {_BLANK.sub("", lower), _BLANK.sub(" ", lower)}:
            with_signs = (word for word in spaced.split() if not word.isdigit())
            for each in (spaced, " ".join(with_signs).translate(_SIGNS_FOR_LETTERS)):
                readings.update(_words_in(each))
    return {re.sub(r"(.)\1\1+", kept, word) for word in readings for kept in (r"\1", r"\1\1")}


def _words_in(text: str) -> list[str]:
    """Return a text's words, with those that are spelled out in single letters or split in two."""
    words = re.findall(r"[^\W\d_]+", text)
    spelled_out = ("".join(run) for length, run in groupby(words, len) if length == 1)
    joined = (a + b for a, b in pairwise(words) if len(a + b) >= _MIN_JOINED_LETTERS)
    return [*words, *spelled_out, *joined]


def _without_format_characters(name: str) -> str:
    composed = unicodedata.normalize("NFKC", name)
    return "".join(c for c in composed if unicodedata.category(c) != "Cf")
