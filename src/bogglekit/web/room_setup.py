"""Turns requests into a room, its settings and its referee, with a server or without one."""

from dataclasses import replace
from typing import Any

from bogglekit.documents import board_document
from bogglekit.errors import BoggleError
from bogglekit.game.deals import deal
from bogglekit.game.named_games import game_of
from bogglekit.game.rooms.players import check_suitable
from bogglekit.game.rooms.referee import RoomReferee
from bogglekit.game.rooms.room import FOUNDER, Room
from bogglekit.game.rooms.rounds import Settings
from bogglekit.search_settings import SearchSettings
from bogglekit.support.deadline import Deadline
from bogglekit.web import request_limits, room_bodies
from bogglekit.web.bodies import BoardText
from bogglekit.web.catalog import Catalog
from bogglekit.web.options import rules_value
from bogglekit.web.workspace import read_board

_MAX_RULES_NAME = 100  # letters


def new_room(body: room_bodies.NewRoom, token_hash: str, catalog: Catalog) -> Room:
    rules = catalog.rules(body.get("rules"))
    game = game_of(rules)
    usual = Settings(rules_value(rules), catalog.default_value, game.side, game.seconds)
    settings = _changed_settings(usual, body, catalog)
    check_name(body["name"], settings, catalog)
    has_real_dice = body.get("real_dice", False)
    room = Room.create(body["name"], token_hash, settings, has_real_dice=has_real_dice)
    return room.set_playing(FOUNDER, 0, is_playing=body.get("host_plays", True))


def check_name(name: str, settings: Settings, catalog: Catalog) -> None:
    language = catalog.language_code(settings.dictionary)
    check_suitable(name, language, family_safe=catalog.family_safe)


def with_choices(
    room: Room, by: int, choices: room_bodies.RoomChoices, catalog: Catalog, now: float
) -> Room:
    """Return the room with the settings that its host has changed."""
    room.check_host(by, "change the settings")
    room = room.change_settings(by, _changed_settings(room.settings, choices, catalog), now)
    if "host_plays" in choices:
        return room.set_playing(by, now, is_playing=choices["host_plays"])
    return room


def _changed_settings(
    settings: Settings, choices: room_bodies.RoomChoices, catalog: Catalog
) -> Settings:
    changes: dict[str, Any] = {key: new for key, new in choices.items() if key in vars(settings)}
    if "rules" in choices:
        rules = catalog.rules(choices["rules"])
        if len(rules.name) > _MAX_RULES_NAME or not rules.name.isprintable():
            raise BoggleError(
                f"the rules' name must be plain text of up to {_MAX_RULES_NAME} letters"
            )
        changes["rules"] = rules_value(rules)
        before, after = game_of(catalog.rules(settings.rules)), game_of(rules)
        if before.side != after.side:
            changes.setdefault("size", after.side)
        if before.seconds != after.seconds:
            changes.setdefault("seconds", after.seconds)
    if "dictionary" in choices:
        catalog.check_dictionary(choices["dictionary"])
        changes["dictionary"] = choices["dictionary"] or catalog.default_value
    return replace(settings, **changes)


def round_settings(room: Room, asked: room_bodies.NewRound) -> Settings:
    """Return the settings of the round that is asked for, or raise if it lacks its board."""
    if asked.get("board") is None and (room.has_real_dice or asked.get("bonuses")):
        raise BoggleError("enter the board first")
    return replace(room.settings, seconds=asked.get("seconds", room.settings.seconds))


def referee_for(
    catalog: Catalog, settings: Settings, board: BoardText | None, bonuses: BoardText | None
) -> RoomReferee:
    """Return the referee for this board, or for a roll of the dice if it is None."""
    lexicon = catalog.lexicon(settings.dictionary, for_a_round=True)
    deadline = Deadline(request_limits.SEARCH_SECONDS)
    search = SearchSettings(lexicon, catalog.rules(settings.rules), 1, deadline)
    if board is None:
        played = deal(search, None, settings.size, None, family_safe=catalog.family_safe).board
    else:
        played = read_board(board, bonuses, search.rules)
    return RoomReferee(
        played, search, family_safe=catalog.family_safe, with_meanings=catalog.sends_meanings
    )


def lines_of(referee: RoomReferee) -> tuple[str, str | None]:
    """Return the referee's board and its bonuses, in their one-line forms."""
    document = board_document(referee.solution.board)
    return document["board"], document.get("bonuses")
