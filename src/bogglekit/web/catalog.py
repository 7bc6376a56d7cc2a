"""The word lists and rules that a request can name. A name is never treated as a path."""

from collections.abc import Callable
from threading import Lock
from typing import Any, NamedTuple

from bogglekit import data
from bogglekit.documents import HouseRules
from bogglekit.errors import BoggleError
from bogglekit.formats.settings import bundled
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules, rules_from_table
from bogglekit.solver import score_board
from bogglekit.support.messages import choose_from, quoted
from bogglekit.support.notes import without_notes
from bogglekit.vocabulary.list_language import language_code_of
from bogglekit.vocabulary.offensive import family_safe


class _List(NamedTuple):
    whole: Lexicon
    shown: Lexicon  # the words that may be listed


class Catalog:
    def __init__(
        self,
        lexicon: Lexicon,
        name: str,
        rules: Rules,
        *,
        is_bundled: bool,
        was_given_a_list: bool = True,
        players_rules: Rules | None = None,
        edit: Callable[[Lexicon], Lexicon],
        family_safe: bool = True,
        hides_from_solve: bool = False,
        allows_solve: bool = True,
        sends_meanings: bool = True,
    ) -> None:
        """Take the server's default word list, its name to display, and the default rules.

        `players_rules` are rules for new rounds, in place of the default. `edit` changes each other
        list as it is loaded. `family_safe` is for the words that a game volunteers, and
        `hides_from_solve` leaves offensive words out of a board's solution too. Without
        `sends_meanings`, a round's results have none, and the page asks for each that it shows.
        """
        self.default_name = name
        self.default_value = name if is_bundled else None  # what a request or a link calls it
        self.was_given_a_list = was_given_a_list
        self.default_rules = rules
        self.players_rules = players_rules or rules
        self.family_safe = family_safe
        self.allows_solve = allows_solve
        self.sends_meanings = sends_meanings
        self.address: str | None = None  # of the page, for other machines
        self.open_rounds: dict[str, Any] = {}  # those of `solo_rounds.py`, by their keys
        self._hides_from_solve = hides_from_solve
        self.dictionary_names = data.names("words")
        self.rules_names = data.names("rules")
        self._edit = edit
        self._start_with(lexicon)

    def __getstate__(self) -> tuple[dict[str, object], Lexicon]:
        """Another process gets only the default list, and loads the others for itself."""
        return vars(self) | {"_lists": None, "_lock": None}, self._lists[None].whole

    def __setstate__(self, state: tuple[dict[str, object], Lexicon]) -> None:
        vars(self).update(state[0])
        with without_notes():
            self._start_with(state[1])

    def _start_with(self, lexicon: Lexicon) -> None:
        self._lists: dict[str | None, _List] = dict.fromkeys(
            (None, self.default_value), self._prepared(lexicon)
        )
        self._lock = Lock()

    def lexicon(self, name: str | None, *, for_a_round: bool = False) -> Lexicon:
        """Return the list of this name, loading it on first use. None names the default list.

        A round gets the whole list even if Solve does not, since a typed word still scores.
        """
        if name not in self._lists:
            self.check_dictionary(name)
            with self._lock:
                if name not in self._lists:
                    loaded = Lexicon.load(bundled("words", name or ""))
                    self._lists[name] = self._prepared(self._edit(loaded))
        return self._lists[name].whole if for_a_round else self._lists[name].shown

    def language_code(self, name: str | None) -> str | None:
        """Return the code of a list's language, if it is known, without loading the list."""
        if name in (None, self.default_value):
            return language_code_of(self.lexicon(None))
        return data.LIST_LANGUAGES.get(name or "", "en")

    def check_dictionary(self, name: str | None) -> None:
        if name is not None:
            _check_built_in(name, self.dictionary_names, "word lists")

    def _prepared(self, lexicon: Lexicon) -> _List:
        shown = _indexed(family_safe(lexicon)) if self._hides_from_solve else lexicon
        return _List(_indexed(lexicon), shown)

    def rules(self, requested: str | HouseRules | None) -> Rules:
        if isinstance(requested, dict):
            try:
                return rules_from_table(requested)
            except BoggleError as error:
                raise BoggleError(f"these house rules have a mistake: {error}") from None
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
    score_board("*" * 81, lexicon)
    return lexicon
