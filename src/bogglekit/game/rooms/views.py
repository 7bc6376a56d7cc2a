"""A room as each viewer may see it. Nothing else decides what a reply about a room gives away."""

from functools import cached_property
from typing import cast

from bogglekit.documents import with_meanings, word_documents
from bogglekit.game.documents import playable_board
from bogglekit.game.judging import best_of
from bogglekit.game.rooms.documents import (
    LateWord,
    NamedPlayer,
    OwnList,
    OwnWord,
    Results,
    RoomPlayer,
    RoomSettings,
    RoomState,
    RoundOnShow,
    ScoredList,
    ScoredWord,
    SharedState,
)
from bogglekit.game.rooms.players import Player
from bogglekit.game.rooms.referee import RoomReferee
from bogglekit.game.rooms.room import Room
from bogglekit.game.rooms.rounds import Outcome, RoomRound, WordList


class RoomView:
    """One state of a room, in one phase. What the viewers share is worked out once."""

    def __init__(
        self, code: str, room: Room, referee: RoomReferee | None, here: set[int | None], now: float
    ) -> None:
        self.phase = room.phase(now)
        self._code, self._room, self._here, self._now = code, room, here, now
        self._shown: ShownRound | None = None
        if room.round and referee and self.phase != "countdown":
            self._shown = ShownRound(room.round, referee)

    def document(self, viewer: int | None, now: float, *, is_host_away: bool) -> RoomState:
        """Return the room for the player with this id, or with None for a screen that all see."""
        room, shown = self._room, self._shown
        may_take_over = viewer and room.may_take_over(viewer, is_host_away=is_host_away)
        results = None
        if shown and self.phase == "results":
            results = shown.results_for(viewer, is_host=viewer == room.host)
        return {
            **self._for_all,
            "now": now,
            "seconds_left": room.round.seconds_left(now) if room.round else None,
            "you": viewer,
            "may_take_over": bool(may_take_over),
            "your_words": shown.words_of(viewer) if shown and not room.has_real_dice else [],
            "your_lists": self._lists_for(viewer) if viewer and room.has_real_dice else [],
            "removed": self._removed if viewer == room.host else [],
            "late_words": [
                each for each in self._late_words if viewer in (room.host, each["player"])
            ],
            "results": results,
        }

    @cached_property
    def _for_all(self) -> SharedState:
        room = self._room
        host = next((each for each in room.players if each.id == room.host), None)
        settings = vars(room.settings) | {"host_plays": not host or host.is_playing}
        return {
            "code": self._code,
            "real_dice": room.has_real_dice,
            "phase": self.phase,
            "host": room.host,
            "host_name": host.name if host else "",
            "settings": cast(RoomSettings, settings),
            "players": list(map(self._player, room.competitors())),
            "round": self._shown.about if self._shown else None,
        }

    @cached_property
    def _removed(self) -> list[NamedPlayer]:
        return [{"id": each.id, "name": each.name} for each in self._room.removed]

    @cached_property
    def _late_words(self) -> list[LateWord]:
        seated = {each.id for each in self._room.players}
        return [
            {
                "round": played.number,
                "player": player,
                "name": words.name,
                "word": claim.word,
                "spelling": claim.spelling,
                "is_listed": claim.is_valid,
                "counts": claim in words.claims,
            }
            for played in filter(None, (*self._room.earlier, self._room.round))
            for player, words in sorted(played.lists.items())
            if player in seated
            for claim in words.late
        ]

    def _player(self, player: Player) -> RoomPlayer:
        room, shown, is_scored = self._room, self._shown, self.phase == "results"
        words = (shown and shown.round.lists.get(player.id)) or WordList(player.name)
        if shown and is_scored:
            count = sum(shown.round.outcomes[claim.word].counts for claim in words.claims)
        else:  # on paper it is not known until the end which words are valid
            count = len(words.claims) if room.has_real_dice else words.valid_count
        return {
            "id": player.id,
            "name": player.name,
            "kind": player.kind,
            "is_here": player.kind != "device" or player.id in self._here,
            "is_done": words.is_done,
            "word_count": count,
            "score": shown.round.scores.get(player.id, 0) if shown and is_scored else None,
            "total": room.total(player, self._now),
        }

    def _lists_for(self, viewer: int) -> list[OwnList]:
        lists = self._room.round.lists if self._room.round else {}
        return [
            {"player": each.id, "text": lists[each.id].text if each.id in lists else ""}
            for each in self._room.players
            if self._room.may_hand_in(viewer, each, self._now)
        ]


class ShownRound:
    """The parts of a round whose board is on show."""

    def __init__(self, current: RoomRound, referee: RoomReferee) -> None:
        self.round = current
        self._referee = referee

    @property
    def about(self) -> RoundOnShow:
        settings = self.round.settings
        return {
            **playable_board(self._referee.solution),
            "number": self.round.number,
            "started": round(1000 * self.round.starts),
            "rules": settings.rules,
            "dictionary": settings.dictionary,
            "seconds": settings.seconds,
            "strikes_shared": settings.strikes_shared,
        }

    def words_of(self, viewer: int | None) -> list[OwnWord]:
        words = self.round.lists.get(viewer or 0)
        return [
            {"spelling": each.spelling, "points": each.worth or 0, "is_listed": each.is_valid}
            for each in (words.claims if words else ())
        ]

    @cached_property
    def _results(self) -> Results:
        referee, outcomes = self._referee, self.round.outcomes
        solution = referee.solution
        missed = best_of((word for word in referee.words if word not in outcomes), solution)
        return {
            "lists": [
                {
                    "player": player,
                    "name": words.name,
                    "score": self.round.scores[player],
                    "words": [claim.word for claim in words.claims],
                    "paths": {
                        claim.word: {"worth": claim.worth or 0, "path": claim.path}
                        for claim in words.claims
                        if claim.worth != outcomes[claim.word].claim.worth
                    },
                }
                for player, words in sorted(self.round.lists.items())
            ],
            "words": list(map(self._outcome, outcomes.values())),
            "missed": with_meanings(word_documents(solution, missed), referee.meaning),
            "possible": referee.possible,
            "ended": round(1000 * (self.round.ends or self.round.starts)),
            "common": referee.common,
        }

    def results_for(self, viewer: int | None, *, is_host: bool) -> Results:
        """Return the results. A screen gets nobody's words, and a word that the game withholds goes
        only to the host and to those who typed it.
        """
        outcomes = self.round.outcomes
        hidden = set(outcomes)
        if viewer:
            offensive = () if is_host else self._referee.withheld.intersection(outcomes)
            hidden = {word for word in offensive if viewer not in outcomes[word].finders}
        if not hidden:
            return self._results

        def shown(scored: ScoredList) -> ScoredList:
            words = [word for word in scored["words"] if word not in hidden]
            paths = {word: own for word, own in scored["paths"].items() if word not in hidden}
            return {**scored, "words": words, "paths": paths}

        return {
            **self._results,
            "lists": list(map(shown, self._results["lists"])),
            "words": [each for each in self._results["words"] if each["word"] not in hidden],
        }

    def _outcome(self, outcome: Outcome) -> ScoredWord:
        claim = outcome.claim
        return {
            "word": claim.word,
            "spelling": claim.spelling,
            "verdict": claim.verdict,
            "reason": claim.reason,
            "path": claim.path,
            "meaning": self._referee.meaning(claim.spelling),
            "worth": claim.worth,
            "status": outcome.status,
            "points": outcome.points,
            "finders": sorted(outcome.finders),
        }
