"""A room: who is in it, and who may do what, and when. `by` is the id of the player who acts."""

from dataclasses import dataclass, replace
from typing import Self

from bogglekit.errors import BoggleError, NotAllowedError, NotNowError
from bogglekit.game.computer import level_named
from bogglekit.game.rooms.players import COMPUTER_NAME, Kind, Player, look_of, read_name
from bogglekit.game.rooms.rounds import Claim, Phase, RoomRound, Settings, WordList
from bogglekit.game.rounds import Play, too_late
from bogglekit.support.messages import quoted

FOUNDER = 1  # the id of the player who made the room

MAX_PLAYERS = 100
EARLIER_ROUNDS = 3  # that are kept, for words that were held up


@dataclass(frozen=True)
class Room:
    settings: Settings
    has_real_dice: bool = False  # if so, words are written on paper, and typed in at the end
    players: tuple[Player, ...] = ()
    host: int = FOUNDER
    next_id: int = FOUNDER
    round: RoomRound | None = None  # the latest
    earlier: tuple[RoomRound, ...] = ()  # the few before it
    removed: tuple[Player, ...] = ()  # by the host, and not let back in

    @classmethod
    def create(cls, name: str, token_hash: str, settings: Settings, *, has_real_dice: bool) -> Self:
        """Return a new room, whose host has this name."""
        room = cls(replace(settings, computer=None), has_real_dice)
        room = room._seated(room._new_name(name), "device", token_hash)
        return room.change_settings(FOUNDER, settings, 0)

    def phase(self, now: float) -> Phase:
        return self.round.phase(now) if self.round else "lobby"

    def is_in_a_round(self, now: float) -> bool:
        return self.phase(now) not in ("lobby", "results")

    def round_numbered(self, number: int) -> RoomRound | None:
        """Return a round, if it is still kept."""
        rounds = (*self.earlier, self.round)
        return next((each for each in rounds if each and each.number == number), None)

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

    def join(self, name: str, token_hash: str, last_token_hash: str | None = None) -> Self:
        """Seat a player, who may join a round that has begun.

        The name of a freed seat, or of a player on paper, takes that seat. A player who was removed
        is known by their name or by their last token.
        """
        look = look_of(read_name(name))
        if any(look_of(p.name) == look or p.token_hash == last_token_hash for p in self.removed):
            raise NotAllowedError(
                "the host removed you from this room: ask them to let you back in"
            )
        for each in self.players:
            if each.is_seat_free and look_of(each.name) == look:
                returning = replace(each, kind="device", token_hash=token_hash)
                return self._with_player(returning)._with_a_host()
        if not self.settings.allows_joining:
            raise NotAllowedError("the host has closed this room to new players")
        name = self._new_name(name, ", or if the seat is yours, ask the host to free it")
        return self._seated(name, "device", token_hash)._with_a_host()

    def add_paper_player(self, by: int, name: str) -> Self:
        self.check_host(by, "add a player")
        self._check_real_dice()
        return self._seated(self._new_name(name), "paper")

    def remove(self, by: int, player_id: int, now: float) -> Self:
        """Unseat a player, and work the latest round out without their words.

        Anyone may leave, and a round that has been scored then stands. A host who leaves is
        followed by the next player.
        """
        is_leaving = by == player_id
        if not is_leaving:
            self._check_may_unseat(by, player_id, "remove a player")
        player = self.player(player_id)
        room = replace(self, players=tuple(each for each in self.players if each != player))
        if player.kind == "computer":
            room = replace(room, settings=replace(room.settings, computer=None))
        if player.token_hash and not is_leaving:
            room = replace(room, removed=(*room.removed, player)[-MAX_PLAYERS:])
        if self.round and (self.is_in_a_round(now) or not is_leaving):
            room = replace(room, round=self.round.without_list(player_id))
        return room._with_a_host()

    def ends_without(self, player_id: int) -> bool:
        """Return whether the room must close if this player leaves: nobody takes over a class."""
        return player_id == self.host == FOUNDER and not self.player(player_id).is_playing

    def let_back_in(self, by: int, player_id: int) -> Self:
        """Let a player who was removed join again."""
        self.check_host(by, "let a player back in")
        return replace(self, removed=tuple(each for each in self.removed if each.id != player_id))

    def free_seat(self, by: int, player_id: int) -> Self:
        """Cancel a player's token, so that they can join again by name from another browser."""
        self._check_may_unseat(by, player_id, "free a seat")
        player = self.player(player_id)
        if player.kind == "computer" or player_id == by:
            raise NotNowError(f"the seat of {player.name} cannot be freed")
        return self._with_player(replace(player, token_hash=None))

    def may_take_over(self, by: int, *, is_host_away: bool) -> bool:
        """Return whether a player may become the host. The founder always may."""
        does_host_play = any(each.id == self.host for each in self.competitors())
        return by != self.host and (by == FOUNDER or (is_host_away and does_host_play))

    def take_over(self, by: int, *, is_host_away: bool) -> Self:
        """Make a player the host. The last one plays from then on."""
        if not self.may_take_over(by, is_host_away=is_host_away):
            raise NotAllowedError("a room is taken over only from a host who plays, and is away")
        room = self._with_player(replace(self.player(self.host), is_playing=True))
        return replace(room, host=self.player(by).id)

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
        earlier = (*self.earlier, self.round)[-EARLIER_ROUNDS:] if self.round else ()
        return replace(self, players=players, round=started, earlier=earlier)

    def round_to_play(self, by: int, number: int | None, now: float) -> RoomRound | None:
        """Return the round that a player's word is for, by default the latest. It may be over."""
        if self.has_real_dice:
            raise NotNowError("this room plays with real dice, so it takes whole lists of words")
        if not self.player(by).is_playing:
            raise NotAllowedError("you are running this room, and not playing")
        if number is None or self.round is None or number == self.round.number:
            return self._started_round(now)
        return self.round_numbered(number)

    def play(
        self, by: int, number: int, claim: Claim, now: float, entered: float | None = None
    ) -> tuple[Self, Play]:
        """Play a word in the round with this number.

        Once the round is over, a word is taken only if it says when it was `entered`. It counts if
        the server was away, and is otherwise late.
        """
        played = self.round_to_play(by, number, now)
        if played is None or (entered is None and played.phase(now) == "results"):
            return self, too_late(claim.spelling)
        words = played.lists.get(by) or WordList(self.player(by).name)
        is_late = entered is not None and played.is_late(entered, now)
        longer, play = words.after_playing(claim, is_late=is_late)
        return self if longer is words else self._with_round(played.with_list(by, longer)), play

    def after_outage(self, now: float) -> Self:
        """Note that the server has been away until now, if it may have missed a round's words."""
        if self.round is None or self.round.is_finished or self.has_real_dice:
            return self
        return replace(self, round=replace(self.round, server_back=now))

    def after_time(self, now: float) -> Self:
        """Finish a round whose time has run out, so that no later outage excuses a late word."""
        if self.round is None or self.round.is_finished or self.is_in_a_round(now):
            return self
        return replace(self, round=replace(self.round, is_finished=True))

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
        return is_theirs and phase in ("playing", "paused", "listing")

    def round_to_hand_in(self, by: int, player_id: int, now: float) -> RoomRound:
        self._check_real_dice()
        current, player = self._started_round(now), self.player(player_id)
        if not self.may_hand_in(by, player, now):
            raise NotAllowedError(f"you cannot change the list of {player.name} now")
        return current

    def hand_in(
        self,
        by: int,
        player_id: int,
        text: str,
        claims: tuple[Claim, ...],
        now: float,
        *,
        is_done: bool = False,
    ) -> Self:
        """Put a list that was written on paper in place of the player's last one."""
        current = self.round_to_hand_in(by, player_id, now)
        words = WordList(self.player(player_id).name, claims, text, is_done)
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

    def pause(self, by: int, now: float, *, is_paused: bool) -> Self:
        """Stop the scorekeeper's clock, or let it go on."""
        self.check_host(by, "pause the timer")
        self._check_real_dice()
        return replace(self, round=self._started_round(now).with_pause(now, is_paused=is_paused))

    def stop_timer(self, by: int, now: float) -> Self:
        self.check_host(by, "stop the timer")
        current = self._started_round(now)
        if self.phase(now) not in ("playing", "paused"):
            return self
        return replace(self, round=replace(current, ends=now, paused=None))

    def finish(self, by: int, now: float) -> Self:
        """End the round, and score it."""
        self.check_host(by, "finish a round")
        current = self._started_round(now)
        if not self.is_in_a_round(now):
            return self
        return replace(self, round=replace(current, ends=now, paused=None, is_finished=True))

    def overrule(self, by: int, word: str, now: float, *, counts: bool) -> Self:
        """Accept a word that the list lacks, or strike one out."""
        self.check_host(by, "accept or strike out a word")
        if self.round is None or self.is_in_a_round(now):
            raise NotNowError("words can be accepted or struck out only when the round is over")
        return replace(self, round=self.round.overruled(word, counts=counts))

    def rule_on_late_word(
        self, by: int, number: int, player_id: int, word: str, *, counts: bool
    ) -> Self:
        self.check_host(by, "accept a late word")
        if (played := self.round_numbered(number)) is None:
            raise NotNowError(f"the room does not have a round {number}")
        return self._with_round(played.with_late_word(player_id, word, counts=counts))

    def _with_round(self, changed: RoomRound) -> Self:
        """Put a round in place of the one with its number. The totals follow an earlier one."""
        if self.round and changed.number == self.round.number:
            return replace(self, round=changed)
        (before,) = (each for each in self.earlier if each.number == changed.number)

        def rescored(player: Player) -> Player:
            gain = changed.scores.get(player.id, 0) - before.scores.get(player.id, 0)
            return replace(player, earlier_total=player.earlier_total + gain)

        earlier = tuple(changed if each is before else each for each in self.earlier)
        return replace(self, earlier=earlier, players=tuple(map(rescored, self.players)))

    def _new_name(self, typed: str, more_advice: str = "") -> str:
        name = read_name(typed)
        if look_of(name) in map(look_of, [COMPUTER_NAME, *(each.name for each in self.players)]):
            raise NotNowError(f"the name {quoted(name)} is taken: choose another{more_advice}")
        return name

    def _check_may_unseat(self, by: int, player_id: int, action: str) -> None:
        self.check_host(by, action)
        if player_id == FOUNDER != by:
            raise NotAllowedError("whoever made the room keeps their seat")

    def _seated(self, name: str, kind: Kind, token_hash: str | None = None) -> Self:
        if len(self.players) >= MAX_PLAYERS:
            raise BoggleError(f"the room is full: the limit is {MAX_PLAYERS} players")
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
