"""The lists and rules that a request can name. No name from a request is ever taken as a path."""

from threading import Lock

from bogglekit import data
from bogglekit.errors import BoggleError
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules
from bogglekit.solver import score_boards
from bogglekit.support.messages import quoted
from bogglekit.support.suggestions import choose_from
from bogglekit.web.models import HouseRules


class Catalog:
    def __init__(self, lexicon: Lexicon, name: str, rules: Rules, *, is_bundled: bool) -> None:
        """The defaults, and what to call the list."""
        self.default_name = name
        self.default_value = name if is_bundled else None  # what a request or a link calls it
        self.default_rules = rules
        self.dictionary_names = data.names("words")
        self.rules_names = data.names("rules")
        self._lexicons: dict[str | None, Lexicon] = dict.fromkeys(
            (None, self.default_value), _indexed(lexicon)
        )
        self._lock = Lock()

    def is_ready(self, name: str | None) -> bool:
        return name in self._lexicons

    def lexicon(self, name: str | None) -> Lexicon:
        if name not in self._lexicons:
            _check(name or "", self.dictionary_names, "word lists")
            with self._lock:
                if name not in self._lexicons:
                    self._lexicons[name] = _indexed(Lexicon.load(name or ""))
        return self._lexicons[name]

    def rules(self, asked: str | HouseRules | None) -> Rules:
        if isinstance(asked, HouseRules):
            return Rules(**asked.model_dump(exclude_unset=True))
        if asked is None:
            return self.default_rules
        _check(asked, self.rules_names, "rules")
        return Rules.load(asked)


def _check(name: str, names: list[str], kind: str) -> None:
    if name not in names:
        choices = choose_from(name, names)
        raise BoggleError(f"{quoted(name)} is not one of the built-in {kind}: {choices}")


def _indexed(lexicon: Lexicon) -> Lexicon:
    """So that no request's time goes on it. A board of this size needs the whole index."""
    score_boards(["*" * 81], lexicon)
    return lexicon
