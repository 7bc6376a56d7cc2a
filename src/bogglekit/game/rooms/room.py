"""A room: who is in it, and who may do what, and when. `by` is the id of the player who acts."""

from dataclasses import dataclass, replace
from typing import Self

from bogglekit.errors import BoggleError
from bogglekit.game.computer import level_named
from bogglekit.game.rooms import limits
from bogglekit.game.rooms.errors import NotAllowedError, NotNowError
from bogglekit.game.rooms.players import COMPUTER_NAME, Kind, Player, freed_seat, new_name
from bogglekit.game.rooms.rounds import Claim, Phase, RoomRound, Settings, WordList
from bogglekit.game.rounds import Play, already_found, too_late

FOUNDER = 1  # the id of the player who made the room


@dataclass(frozen=True)
class Room:
    settings: Settings
    has_real_dice: bool = False  # if so, words are written on paper, and typed in at the end
    players: tuple[Player, ...] = ()
    host: int = FOUNDER
    next_id: int = FOUNDER
    round: RoomRound | None = None  # the latest

    @classmethod
    def create(cls, name: str, token_hash: str, settings: Settings, *, has_real_dice: bool) -> Self:
        """Return a new room, whose host has this name."""
        room = cls(replace(settings, computer=None), has_real_dice)
        room = room._seated(new_name(name, ()), "device", token_hash)
        return room.change_settings(FOUNDER, settings, 0)

    def phase(self, now: float) -> Phase:
        return self.round.phase(now) if self.round else "lobby"

    def is_in_a_round(self, now: float) -> bool:
        return self.phase(now) not in ("lobby", "results")

    def player(self, player_id: int) -> Player:
        for player in self.players:
            if player.id == player_id:
                return player
        raise NotNowError("that player is not in the room")

    def competitors(self) -> list[Player]:
        """Return the players, without a host who only runs the room."""
        return [each for each in self.players if each.is_playing]

    def total(self, player: Player, now: float) -> int:
        """Return a player's points in all the rounds that have been scored."""
        if self.round is None or self.is_in_a_round(now):
            return player.earlier_total
        return player.earlier_total + self.round.scores.get(player.id, 0)

    def check_host(self, by: int, action: str) -> None:
        if by != self.host:
            raise NotAllowedError(f"only the host can {action}")

    # Seats

    def join(self, name: str, token_hash: str) -> Self:
        """Seat a player, who may join a round that has begun. The name of a freed seat takes it."""
        if returning := freed_seat(name, self.players):
            return self._with_player(replace(returning, token_hash=token_hash))._with_a_host()
        if not self.settings.allows_joining:
            raise NotAllowedError("the host has closed this room to new players")
        room = self._seated(new_name(name, self.players), "device", token_hash)
        return room._with_a_host()

    def add_paper_player(self, by: int, name: str) -> Self:
        self.check_host(by, "add a player")
        self._check_real_dice()
        return self._seated(new_name(name, self.players), "paper")

    def remove(self, by: int, player_id: int, now: float) -> Self:
        """Unseat a player. Their words go too, unless the round has been scored.

        Anyone may remove themselves, and a host who does so is followed by the next player.
        """
        if by != player_id:
            self.check_host(by, "remove a player")
        leaving = self.player(player_id)
        room = replace(self, players=tuple(each for each in self.players if each != leaving))
        if leaving.kind == "computer":
            room = replace(room, settings=replace(room.settings, computer=None))
        if self.round and self.is_in_a_round(now):
            room = replace(room, round=self.round.without_list(player_id))
        return room._with_a_host()

    def free_seat(self, by: int, player_id: int) -> Self:
        """Cancel a player's token, so that they can join again by name from another browser."""
        self.check_host(by, "free a seat")
        player = self.player(player_id)
        if player.kind != "device" or player_id == by:
            raise NotNowError(f"the seat of {player.name} cannot be freed")
        return self._with_player(replace(player, token_hash=None))

    def may_take_over(self, by: int, *, is_host_away: bool) -> bool:
        return by != self.host and (is_host_away or by == FOUNDER)

    def take_over(self, by: int, *, is_host_away: bool) -> Self:
        """Make a player the host. The founder may always take the room back."""
        if not self.may_take_over(by, is_host_away=is_host_away):
            raise NotAllowedError("the room's host is still here")
        return replace(self, host=self.player(by).id)

    def change_settings(self, by: int, settings: Settings, now: float) -> Self:
        """Change the settings, and seat or unseat the computer as they say."""
        self.check_host(by, "change the settings")
        room = replace(self, settings=settings)
        if settings.computer is not None:
            level_named(settings.computer)
        if (settings.computer is None) == (self.settings.computer is None):
            return room
        self._check_between_rounds(now, "the computer can join or leave")
        if settings.computer:
            return room._seated(COMPUTER_NAME, "computer")
        return replace(room, players=tuple(p for p in self.players if p.kind != "computer"))

    def set_playing(self, by: int, now: float, *, is_playing: bool) -> Self:
        """Let the host play, or only run the room."""
        self.check_host(by, "change the settings")
        if not is_playing:
            self._check_between_rounds(now, "you can stop playing")
        return self._with_player(replace(self.player(by), is_playing=is_playing))

    # Rounds

    def check_can_start(self, by: int, now: float) -> None:
        self.check_host(by, "start a round")
        if self.is_in_a_round(now):
            raise NotNowError("a round is in progress: finish it first")

    def start(
        self,
        by: int,
        now: float,
        board: str,
        bonuses: str | None,
        settings: Settings,
        computer_claims: tuple[Claim, ...] = (),
        countdown: float = 0,
    ) -> Self:
        """Start a round under `settings`, which may differ from the room's in their timer."""
        self.check_can_start(by, now)
        players = tuple(replace(each, earlier_total=self.total(each, now)) for each in self.players)
        starts = now + countdown
        ends = None if settings.seconds is None else starts + settings.seconds
        if ends is None and self.has_real_dice:  # the table has kept its own time
            ends = starts = now
        lists = {p.id: WordList(p.name, computer_claims) for p in players if p.kind == "computer"}
        number = self.round.number + 1 if self.round else 1
        started = RoomRound(
            number, board, bonuses, settings, self.has_real_dice, starts, ends, lists=lists
        )
        return replace(self, players=players, round=started)

    def round_to_play(self, by: int, now: float) -> RoomRound:
        """Return the round that a player's word is for. It may be over."""
        if self.has_real_dice:
            raise NotNowError("this room plays with real dice, so it takes whole lists of words")
        if not self.player(by).is_playing:
            raise NotAllowedError("you are running this room, and not playing")
        return self._started_round(now)

    def play(self, by: int, number: int, claim: Claim, now: float) -> tuple[Self, Play]:
        """Play a word in the round with this number.

        The points are what it scores if nobody else has it. A word that only the list lacks is
        kept, for the host to accept.
        """
        current = self.round_to_play(by, now)
        if current.number != number or current.phase(now) == "results":
            return self, too_late(claim.spelling)
        words = current.lists.get(by) or WordList(self.player(by).name)
        earlier = next((each for each in words.claims if each.word == claim.word), None)
        if earlier and earlier.is_valid:
            return self, already_found(earlier.spelling, claim.path)
        points = (claim.worth or 0) if claim.is_valid and not earlier else 0
        verdict = earlier or claim
        play = Play(verdict.spelling, verdict.verdict, points, verdict.reason, verdict.path)
        if earlier or claim.worth is None:
            return self, play
        longer = replace(words, claims=(*words.claims, claim))
        return replace(self, round=current.with_list(by, longer)), play

    def may_hand_in(self, by: int, player: Player, now: float) -> bool:
        """Return whether `by` may write, and so read, a player's list from paper.

        Once the lists are scored, only the host may, so that a slip in typing can be mended.
        """
        phase = self.phase(now)
        if not self.has_real_dice or player.kind == "computer" or not player.is_playing:
            return False
        if phase == "results":
            return by == self.host
        is_theirs = by == player.id or (by == self.host and player.token_hash is None)
        return is_theirs and phase in ("playing", "listing")

    def round_to_hand_in(self, by: int, player_id: int, now: float) -> RoomRound:
        self._check_real_dice()
        current, player = self._started_round(now), self.player(player_id)
        if not self.may_hand_in(by, player, now):
            raise NotAllowedError(f"you cannot change the list of {player.name} now")
        return current

    def hand_in(
        self, by: int, player_id: int, text: str, claims: tuple[Claim, ...], now: float
    ) -> Self:
        """Put a list that was written on paper in place of the player's last one."""
        current = self.round_to_hand_in(by, player_id, now)
        words = WordList(self.player(player_id).name, claims, text)
        return replace(self, round=current.with_list(player_id, words))

    def round_to_correct(self, by: int, now: float) -> RoomRound:
        self.check_host(by, "correct the board")
        self._check_real_dice()
        return self._started_round(now)

    def correct_board(
        self, by: int, now: float, board: str, bonuses: str | None, lists: dict[int, WordList]
    ) -> Self:
        """Mend a mistyped board. `lists` are the round's, as judged on the new board."""
        current = self.round_to_correct(by, now)
        return replace(self, round=replace(current, board=board, bonuses=bonuses, lists=lists))

    def stop_timer(self, by: int, now: float) -> Self:
        self.check_host(by, "stop the timer")
        current = self._started_round(now)
        return (
            replace(self, round=replace(current, ends=now))
            if self.phase(now) == "playing"
            else self
        )

    def finish(self, by: int, now: float) -> Self:
        """End the round, and score it."""
        self.check_host(by, "finish a round")
        return replace(self, round=replace(self._started_round(now), is_finished=True))

    def overrule(self, by: int, word: str, now: float, *, counts: bool) -> Self:
        """Accept a word that the list lacks, or strike one out."""
        self.check_host(by, "accept or strike out a word")
        if self.round is None or self.is_in_a_round(now):
            raise NotNowError("words can be accepted or struck out only when the round is over")
        return replace(self, round=self.round.overruled(word, counts=counts))

    def _seated(self, name: str, kind: Kind, token_hash: str | None = None) -> Self:
        if len(self.players) >= limits.PLAYERS:
            raise BoggleError(f"the room is full: the limit is {limits.PLAYERS} players")
        player = Player(self.next_id, name, kind, token_hash)
        return replace(self, players=(*self.players, player), next_id=self.next_id + 1)

    def _with_player(self, changed: Player) -> Self:
        players = tuple(changed if each.id == changed.id else each for each in self.players)
        return replace(self, players=players)

    def _check_between_rounds(self, now: float, what: str) -> None:
        if self.is_in_a_round(now):
            raise NotNowError(f"{what} only between rounds")

    def _with_a_host(self) -> Self:
        people = [each for each in self.players if each.token_hash]
        if not people or any(each.id == self.host for each in people):
            return self
        return replace(self, host=people[0].id)

    def _started_round(self, now: float) -> RoomRound:
        if self.round is None or self.phase(now) == "countdown":
            raise NotNowError("the round has not started")
        return self.round

    def _check_real_dice(self) -> None:
        if not self.has_real_dice:
            raise NotNowError("that is only for a room that plays with real dice")
