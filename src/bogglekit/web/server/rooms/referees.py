"""Makes the referee of a room's round, from the lists and rules that the server offers."""

from bogglekit.engine.interface import Search
from bogglekit.errors import BoggleError
from bogglekit.game.deals import deal
from bogglekit.game.documents import read_board
from bogglekit.game.rooms.referee import RoomReferee
from bogglekit.game.rooms.rounds import Settings
from bogglekit.rules import Rules
from bogglekit.support.deadline import Deadline
from bogglekit.web.bodies import BoardText, HouseRules
from bogglekit.web.catalog import Catalog
from bogglekit.web.request_limits import SEARCH_SECONDS

_MAX_NAME_LENGTH = 100


def rules_value(catalog: Catalog, requested: str | HouseRules | None) -> str | dict[str, object]:
    """Return rules as a room keeps them: in full, unless they are built in."""
    rules = catalog.rules(requested)
    if rules.name in catalog.rules_names and rules == Rules.load(rules.name):
        return rules.name
    if len(rules.name) > _MAX_NAME_LENGTH or not rules.name.isprintable():
        raise BoggleError(f"the rules' name must be plain text of up to {_MAX_NAME_LENGTH} letters")
    return HouseRules.model_validate(rules.settings()).model_dump(mode="json")


def rules_of(catalog: Catalog, settings: Settings) -> Rules:
    rules = settings.rules
    return catalog.rules(rules if isinstance(rules, str) else HouseRules(**rules))


def referee_for(
    catalog: Catalog, settings: Settings, board: BoardText | None, bonuses: BoardText | None
) -> RoomReferee:
    """Return the referee for this board, or for a roll of the dice if it is None."""
    lexicon = catalog.lexicon(settings.dictionary, for_a_round=True)
    search = Search(lexicon, rules_of(catalog, settings), 1, Deadline(SEARCH_SECONDS))
    if board is None:
        played = deal(search, None, settings.size, None, family_safe=catalog.family_safe).board
    else:
        played = read_board(board, bonuses, search.rules)
    return RoomReferee(played, search, family_safe=catalog.family_safe)
