"""What the page is told at its start: the rules, lists and levels on offer, and the limits."""

from typing import Annotated

from bogglekit import data
from bogglekit.documents import HouseRules, rules_document
from bogglekit.game.computer import LEVELS
from bogglekit.game.deals import daily_rules, daily_side
from bogglekit.game.named_games import game_of
from bogglekit.language import Language
from bogglekit.lexicon import default_list
from bogglekit.rules import Rules, is_bundled
from bogglekit.support.json_types import About, JsonObject
from bogglekit.support.version import VERSION
from bogglekit.web import request_limits
from bogglekit.web.catalog import Catalog


class RulesOption(JsonObject):
    name: str
    value: str | HouseRules
    bonuses: bool
    about: str
    side: Annotated[int, About("The side of the board that these rules are played on")]
    seconds: Annotated[float, About("How long a round under them usually lasts")]


class DailyGame(JsonObject):
    rules: str
    dictionary: str | None
    seconds: float
    side: int


class ListOption(JsonObject):
    name: str
    value: str | None
    has_meanings: bool
    daily: Annotated[DailyGame, About("The game of the day in this list's language")]


class LevelOption(JsonObject):
    name: str
    about: str


class Options(JsonObject):
    version: str
    rules: Annotated[list[RulesOption], About("The default comes first")]
    dictionaries: Annotated[list[ListOption], About("The default comes first")]
    players_rules: Annotated[str | HouseRules, About("The rules that a new round starts with")]
    levels: list[LevelOption]
    limits: dict[str, float]
    address: Annotated[str | None, About("The page's URL for other machines, if it has one")]
    allows_solve: bool


def options_of(catalog: Catalog) -> Options:
    rules = dict.fromkeys([catalog.default_rules, *map(Rules.load, catalog.rules_names)])
    names = [name for name in catalog.dictionary_names if name != catalog.default_value]
    lists = [(catalog.default_name, catalog.default_value), *((name, name) for name in names)]
    return {
        "version": VERSION,
        "rules": list(map(_rules_option, rules)),
        "dictionaries": [
            list_option(name, value, catalog.language_code(value), catalog.lexicon(None).language)
            for name, value in lists
        ],
        "players_rules": rules_value(catalog.players_rules),
        "levels": [{"name": name, "about": level.about} for name, level in LEVELS.items()],
        "limits": request_limits.REPORTED,
        "address": catalog.address,
        "allows_solve": catalog.allows_solve,
    }


def rules_value(rules: Rules) -> str | HouseRules:
    """Return rules as a request or a room names them: in full, unless they are built in."""
    is_built_in = is_bundled(rules.name) and rules == Rules.load(rules.name)
    return rules.name if is_built_in else rules_document(rules)


def _rules_option(rules: Rules) -> RulesOption:
    value, game = rules_value(rules), game_of(rules)
    return {
        "name": rules.name if value == rules.name else f"{rules.name} (house rules)",
        "value": value,
        "bonuses": not rules.scores_by_length,
        "about": game.about,
        "side": game.side,
        "seconds": game.seconds,
    }


def list_option(name: str, value: str | None, code: str | None, given: Language) -> ListOption:
    """Describe a list whose words are in the language `code`, and are folded as `given` says."""
    has_a_list = code in ("en", *data.LIST_LANGUAGES.values())
    language = Language.of(code) if has_a_list else given
    rules = daily_rules(language)
    daily = DailyGame(
        rules=rules,
        dictionary=default_list(language) if has_a_list else value,
        seconds=game_of(Rules.load(rules)).seconds,
        side=daily_side(language),
    )
    return {"name": name, "value": value, "has_meanings": code == "en", "daily": daily}
