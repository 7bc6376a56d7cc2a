"""The rules of a room, against a plain model of them and against `judge`."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from bogglekit import Board, BoggleError, Lexicon, judge
from bogglekit.errors import NotAllowedError, NotNowError
from bogglekit.game.rooms import room, rounds
from bogglekit.game.rooms.referee import RoomReferee
from bogglekit.game.rooms.room import Room
from bogglekit.game.rooms.rounds import Settings
from bogglekit.search_settings import SearchSettings

BOARD = "rbo/oit/roh"
LISTED = "boot", "booth", "orbit", "riot", "robot"
UNLISTED = "toob", "brio"  # which the tiles spell
HOPELESS = "rob", "zebra", "toot", "hbor"
LEXICON = Lexicon([*LISTED, "rob", "zebra", "toot"])
COURSE = Settings("course", seconds=60)


@cache
def referee_of(board=BOARD, rules="course", lexicon=LEXICON, bonuses=None, family_safe=False):
    search = SearchSettings.of(lexicon, rules, 1, None)
    return RoomReferee(Board.parse(board).with_bonuses(bonuses), search, family_safe=family_safe)


def room_of(*names, real_dice=False):
    room = Room.create(names[0], "hash", COURSE, has_real_dice=real_dice)
    for name in names[1:]:
        room = room.join(name, "hash")
    return room


class RoomAgainstAModel(RuleBasedStateMachine):
    """The model keeps every round's words, and works all the scores out afresh from them."""

    someone = st.integers(0, 5)

    def __init__(self):
        super().__init__()
        self.room, self.now = room_of("p1", "p2", "p3"), 0
        self.seated, self.host, self.joined, self.strikes = [1, 2, 3], 1, 3, True
        self.rounds = []

    def pick(self, index):
        """Return a player. It is often the host, so that things happen."""
        return self.host if index >= len(self.seated) else self.seated[index]

    def is_on(self):
        return bool(self.rounds) and self.now < self.rounds[-1]["ends"]

    def act(self, action, by, *, is_timely=True):
        """Do one of the host's actions, and return whether it was allowed."""
        if by == self.host and is_timely:
            self.room = action()
            return True
        with pytest.raises(NotNowError if by == self.host else NotAllowedError):
            action()
        return False

    @rule(seconds=st.sampled_from([1, 30, 60]))
    def wait(self, seconds):
        self.now += seconds

    @rule()
    def join(self):
        self.joined += 1
        self.room = self.room.join(f"p{self.joined}", "hash")
        self.seated.append(self.joined)

    @precondition(lambda self: len(self.seated) > 1)
    @rule(by=someone, whom=someone)
    def remove(self, by, whom):
        by, whom = self.pick(by), self.pick(whom)
        if by == whom:
            self.room = self.room.remove(by, whom, self.now)
        elif not self.act(lambda: self.room.remove(by, whom, self.now), by):
            return
        self.seated.remove(whom)
        self.host = self.host if self.host in self.seated else self.seated[0]
        if self.is_on() or (self.rounds and by != whom):
            self.rounds[-1]["words"].pop(whom, None)

    @rule(by=someone, strikes=st.booleans())
    def set_house_rule(self, by, strikes):
        by, chosen = self.pick(by), replace(COURSE, strikes_shared=strikes)
        if self.act(lambda: self.room.change_settings(by, chosen, self.now), by):
            self.strikes = strikes

    @rule(by=someone)
    def start(self, by):
        by, room = self.pick(by), self.room
        if self.act(
            lambda: room.start(by, self.now, BOARD, None, room.settings),
            by,
            is_timely=not self.is_on(),
        ):
            ends = self.now + 60
            self.rounds.append({"ends": ends, "strikes": self.strikes, "words": {}, "ruled": {}})

    @rule(by=someone)
    def finish(self, by):
        by = self.pick(by)
        if self.act(lambda: self.room.finish(by, self.now), by, is_timely=bool(self.rounds)):
            self.rounds[-1]["ends"] = 0

    @precondition(lambda self: self.rounds)
    @rule(
        plays=st.lists(
            st.tuples(someone, st.sampled_from(LISTED + UNLISTED + HOPELESS)), min_size=2
        ),
        case=st.sampled_from([str.lower, str.upper]),
        rounds_ago=st.sampled_from([0, 0, 0, 1]),
    )
    def play(self, plays, case, rounds_ago):
        for index, word in plays:
            by, (claim,) = self.pick(index), referee_of().claims([case(word)])
            self.room, play = self.room.play(by, len(self.rounds) - rounds_ago, claim, self.now)
            if rounds_ago or not self.is_on():
                assert (play.verdict, play.points) == ("too-late", 0)
                continue
            own = self.rounds[-1]["words"].setdefault(by, set())
            if word not in LISTED:
                assert (play.verdict in ("valid", "already-found"), play.points) == (False, 0)
            elif word in own:
                assert (play.verdict, play.points) == ("already-found", 0)
            else:
                assert (play.verdict, play.points) == ("valid", len(word) - 3)
            own.update({word} - set(HOPELESS))

    @rule(by=someone, word=st.sampled_from(LISTED + UNLISTED + HOPELESS), counts=st.booleans())
    def overrule(self, by, word, counts):
        by, is_timely = self.pick(by), bool(self.rounds) and not self.is_on()

        def action():
            return self.room.overrule(by, word, self.now, counts=counts)

        if (
            by == self.host
            and is_timely
            and word not in set().union(*self.rounds[-1]["words"].values())
        ):
            with pytest.raises(BoggleError, match="nobody has"):
                action()
        elif self.act(action, by, is_timely=is_timely):
            self.rounds[-1]["ruled"][word] = counts

    @invariant()
    def totals_are_those_of_the_rounds_that_are_over(self):
        totals = Counter()
        for each in self.rounds[: -1 if self.is_on() else None]:
            finders = Counter(word for words in each["words"].values() for word in words)
            for player, words in each["words"].items():
                totals[player] += sum(
                    len(word) - 3
                    for word in words
                    if each["ruled"].get(word, word in LISTED)
                    and (finders[word] == 1 or not each["strikes"])
                )
        actual = [(each.id, self.room.total(each, self.now)) for each in self.room.players]
        assert actual == [(player, totals[player]) for player in self.seated]

    @invariant()
    def the_host_and_the_phase_agree(self):
        phase = "playing" if self.is_on() else "results" if self.rounds else "lobby"
        assert (self.room.host, self.room.phase(self.now)) == (self.host, phase)


TestRoomAgainstAModel = RoomAgainstAModel.TestCase
TestRoomAgainstAModel.settings = settings(max_examples=120, stateful_step_count=40)


def test_lists_from_paper_get_what_judge_gives():
    lists = {"Ann": "Ann:\n1. BOOT\n2. robot, toot\nzebra\nboot", "Bo": "riot; boot; rob; toob"}
    room = room_of("Ann", real_dice=True).add_paper_player(1, "Bo").start(1, 0, BOARD, None, COURSE)
    for player, (name, text) in enumerate(lists.items(), 1):
        room = room.hand_in(1, player, text, referee_of().claims_in(text, name), 70)
    assert room.phase(1000) == "listing"
    scored, judged = room.finish(1, 70).round, judge(BOARD, lists, LEXICON)
    assert list(scored.scores.values()) == [each.score for each in judged.players] == [2, 1]
    for words, player in zip(scored.lists.values(), judged.players, strict=True):
        outcomes = [scored.outcomes[claim.word] for claim in words.claims]
        assert [(o.claim.spelling, o.claim.verdict, o.points) for o in outcomes] == [
            (each.ruling.word, each.ruling.verdict, each.points) for each in player.words
        ]


def test_on_paper_a_list_is_its_players_until_the_end_and_then_the_hosts():
    room = room_of("Ann", "Bo", real_dice=True).add_paper_player(1, "Cy")
    room = room.start(1, 0, BOARD, None, COURSE)

    def allowed(room):
        pairs = ((by, each) for by in (1, 2) for each in room.players)
        return [(by, each.name) for by, each in pairs if room.may_hand_in(by, each, 70)]

    assert allowed(room) == [(1, "Ann"), (1, "Cy"), (2, "Bo")]
    assert allowed(room.finish(1, 70)) == [(1, "Ann"), (1, "Bo"), (1, "Cy")]


def test_an_accepted_word_scores_by_its_best_path():
    referee = referee_of("ab/ac", "ruzzle", Lexicon(["cab"]), "--/3-")
    (claim,) = referee.claims(["ac"])
    assert (claim.verdict, claim.worth) == ("not-in-dictionary", 3 * (1 + 4))


@pytest.mark.parametrize(("word", "cause"), [("hbor", "do not spell it"), ("rob", "needs 4")])
def test_the_host_cannot_accept_a_word_that_the_board_or_the_rules_forbid(word, cause):
    room = room_of("Ann", real_dice=True).start(1, 0, BOARD, None, COURSE)
    room = room.hand_in(1, 1, word, referee_of().claims([word]), 1).finish(1, 1)
    with pytest.raises(BoggleError, match=cause):
        room.overrule(1, word, 1, counts=True)


def test_the_computer_takes_the_words_that_it_shares_and_leaves_with_them():
    room = room_of("Ann").change_settings(1, replace(COURSE, computer="perfect"), 0)
    room = room.start(1, 0, BOARD, None, room.settings, referee_of().computer_claims("perfect"))
    room, _ = room.play(1, 1, referee_of().valid_claim("robot"), 1)
    assert room.finish(1, 2).round.scores == {1: 0, 2: 1 + 2 + 2 + 1}
    assert room.remove(1, 2, 2).finish(1, 2).round.scores == {1: 2}
    assert room.remove(1, 2, 2).settings.computer is None


def test_no_word_is_taken_before_the_countdown_ends():
    room = room_of("Ann").start(1, 10, BOARD, None, COURSE, countdown=3)
    assert [room.phase(now) for now in (12.9, 13, 72.9, 73)] == [
        "countdown",
        "playing",
        "playing",
        "results",
    ]
    with pytest.raises(NotNowError, match="not started"):
        room.play(1, 1, referee_of().valid_claim("boot"), 12)


def test_a_room_is_taken_over_only_from_a_host_who_is_away_or_by_its_founder():
    room = room_of("Ann", "Bo", "Cy")
    with pytest.raises(NotAllowedError):
        room.take_over(3, is_host_away=False)
    room = room.take_over(3, is_host_away=True)
    assert (room.host, room.take_over(1, is_host_away=False).host) == (3, 1)


def test_nobody_takes_over_from_a_host_who_does_not_play():
    room = room_of("Ann", "Bo").set_playing(1, 0, is_playing=False)
    with pytest.raises(NotAllowedError):
        room.take_over(2, is_host_away=True)


def test_a_new_host_can_neither_unseat_the_founder_nor_keep_the_room_from_them():
    room = room_of("Ann", "Bo").take_over(2, is_host_away=True).set_playing(2, 0, is_playing=False)
    for action in (lambda: room.remove(2, 1, 0), lambda: room.free_seat(2, 1)):
        with pytest.raises(NotAllowedError, match="keeps their seat"):
            action()
    assert len(room.take_over(1, is_host_away=False).competitors()) == 2


def test_a_pause_holds_the_scorekeepers_clock():
    room = room_of("Ann", real_dice=True).start(1, 0, BOARD, None, COURSE)
    room = room.pause(1, 20, is_paused=True).pause(1, 30, is_paused=True)
    assert (room.phase(500), room.round.seconds_left(500)) == ("paused", 40)
    assert room.stop_timer(1, 500).phase(500) == "listing"
    room = room.pause(1, 500, is_paused=False)
    assert (room.phase(539), room.phase(540)) == ("playing", "listing")


def test_whoever_joins_an_empty_room_is_its_host():
    assert room_of("Ann").remove(1, 1, 0).join("Bo", "hash").host == 2


@pytest.mark.parametrize(
    ("name", "message"),
    [
        (" \u200b\n", "needs a name"),
        ("\u3164\u2800", "needs a name"),
        ("\u0301", "needs a name"),
        ("B\x1b[2J", "cannot be shown"),
        ("B\ud800", "cannot be shown"),
        ("b" * 31, "limit is 30"),
        (" ZOE\u0308 ", "is taken"),
        ("z\u200boë", "is taken"),
        ("ｚｏë", "is taken"),
        ("computer", "is taken"),
    ],
)
def test_a_name_that_cannot_be_told_from_another_or_shown_is_refused(name, message):
    with pytest.raises(BoggleError, match=message):
        room_of("Zoë").join(name, "hash")


def test_a_name_is_kept_as_typed_but_for_its_spaces():
    assert room_of(" <b>O'Neil</b>\t 🎲 ").players[0].name == "<b>O'Neil</b> 🎲"


def test_a_room_and_a_list_have_limits():
    with pytest.raises(BoggleError, match="limit is 100 players"):
        room_of(*map(str, range(room.MAX_PLAYERS + 1)))
    words = ["".join(chr(97 + int(digit)) for digit in str(n)) for n in range(rounds.MAX_WORDS + 1)]
    with pytest.raises(BoggleError, match="limit is 1,000"):
        referee_of().claims_in("\n".join(words), "Ann")


def test_a_slur_scores_but_is_never_volunteered():
    referee = referee_of("wo/gs", "classic", Lexicon(["wog", "sow"]))
    assert (referee.words, referee.valid_claim("wog").worth) == (["sow"], 1)
