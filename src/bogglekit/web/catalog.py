"""The word lists and rules that a request can name. A name is never treated as a path."""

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
        """Take the server's default word list, its name to display, and the default rules."""
        self.default_name = name
        self.default_value = name if is_bundled else None  # what a request or a link calls it
        self.default_rules = rules
        self.dictionary_names = data.names("words")
        self.rules_names = data.names("rules")
        self._lexicons: dict[str | None, Lexicon] = dict.fromkeys(
            (None, self.default_value), _indexed(lexicon)
        )
        self._lock = Lock()

    def is_loaded(self, name: str | None) -> bool:
        return name in self._lexicons

    def lexicon(self, name: str | None) -> Lexicon:
        """Return the list of this name, loading it on first use. None names the default list."""
        if name not in self._lexicons:
            _check_built_in(name or "", self.dictionary_names, "word lists")
            with self._lock:
                if name not in self._lexicons:
                    self._lexicons[name] = _indexed(Lexicon.load(name or ""))
        return self._lexicons[name]

    def rules(self, requested: str | HouseRules | None) -> Rules:
        if isinstance(requested, HouseRules):
            return Rules(**requested.model_dump(exclude_unset=True))
        if requested is None:
            return self.default_rules
        _check_built_in(requested, self.rules_names, "rules")
        return Rules.load(requested)


def _check_built_in(name: str, names: list[str], kind: str) -> None:
    if name not in names:
        choices = choose_from(name, names)
        raise BoggleError(f"{quoted(name)} is not one of the built-in {kind}: {choices}")


def _indexed(lexicon: Lexicon) -> Lexicon:
    """Build the list's index now, so that it does not count towards a request's time limit.

    Scoring a board of 81 cells makes the engine index the whole list.
    """
    score_boards(["*" * 81], lexicon)
    return lexicon
