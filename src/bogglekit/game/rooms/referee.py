"""Turns what the players of a room type into claims, on one board."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from typing import Self

from bogglekit.board import Board, Path
from bogglekit.errors import BoggleError
from bogglekit.formats.typed_words import read_typed_words
from bogglekit.formats.whitespace import normalize
from bogglekit.game.computer import computer_words, easy_words, level_named
from bogglekit.game.rooms import rounds
from bogglekit.game.rooms.players import COMPUTER_NAME
from bogglekit.game.rooms.rounds import Claim, RoomRound, WordList
from bogglekit.lexicon import Lexicon
from bogglekit.rulings import Referee
from bogglekit.search_settings import SearchSettings
from bogglekit.solver import solve_within
from bogglekit.support.deadline import Deadline
from bogglekit.support.messages import printable
from bogglekit.vocabulary.meanings import Glossary, no_meaning
from bogglekit.vocabulary.offensive import words_to_withhold


class RoomReferee:
    """Knows a board's words. A slur, or if `family_safe` any offensive word, is not volunteered."""

    def __init__(
        self, board: Board, search: SearchSettings, *, family_safe: bool, with_meanings: bool = True
    ) -> None:
        _check_board(board)
        self._referee = Referee(board, search)
        self.solution = self._referee.solution
        self.withheld = words_to_withhold(search.lexicon, family_safe=family_safe)
        self.words = [word for word in self.solution.words if word not in self.withheld]
        easy = easy_words(self.solution).words
        # Each easy word's spelling. A list's first look-up of one is slow, so it is done now.
        self.common = {w: self.solution.spellings(w)[0] for w in self.words if w in easy}
        glossary = Glossary(search.lexicon, family_safe=family_safe)
        self.meaning = glossary.meaning if with_meanings else no_meaning
        self.possible = sum(map(self.solution.points, self.words))

    def under(self, deadline: Deadline) -> Self:
        """Return a referee for the same board, whose work stops at another deadline."""
        referee = copy(self)
        search = self._referee.search._replace(deadline=deadline)
        referee._referee = Referee(self._referee.board, search)
        return referee

    def folded(self, typed: str) -> str:
        """Return the `word` of the claim for some typed text."""
        return printable(self._referee.language.folded(normalize(typed).strip()))

    def valid_claim(self, typed: str) -> Claim | None:
        """Return the claim for one of the board's words, or else None. It needs no search."""
        language = self._referee.language
        shown = language.lower(normalize(typed).strip())
        if shown not in self.solution:
            return None
        (find,) = self.solution.finds([shown])
        spelling = shown if shown in find.spellings else find.spellings[0]
        return Claim(find.word, spelling, "valid", "", find.points, find.path)

    def claims(self, words: Iterable[str]) -> tuple[Claim, ...]:
        """Return a claim for each word, in order and without repeats."""
        rulings = self._referee.rule_on_distinct(words)
        unlisted = [
            word
            for word, ruling in rulings.items()
            if ruling.verdict == "not-in-dictionary" and ruling.traced == word
        ]
        worth = self._points_if_accepted(unlisted)
        return tuple(
            self.valid_claim(ruling.word)
            or Claim(
                printable(word),
                printable(ruling.word),
                ruling.verdict,
                ruling.reason,
                worth.get(word),
                ruling.path,
            )
            for word, ruling in rulings.items()
        )

    def as_traced(self, claim: Claim, path: Path | None) -> Claim:
        """Return a claim that is worth what the player's own path scores, if they traced one."""
        if not path or claim.worth is None:
            return claim
        return replace(claim, path=path, worth=self._referee.points_along(claim.word, path))

    def claims_in(self, text: str, name: str) -> tuple[Claim, ...]:
        """Return the claims of a whole list, which is read as `judge` reads a file."""
        words = dict.fromkeys(read_typed_words(normalize(text), name))
        if len(words) > rounds.MAX_WORDS:
            raise BoggleError(
                f"the list has {len(words):,} words, and the limit is {rounds.MAX_WORDS:,}"
            )
        if (longest := max(map(len, words), default=0)) > (limit := rounds.MAX_WORD_LETTERS):
            raise BoggleError(
                f"the list has a word of {longest:,} letters, and the limit is {limit}"
            )
        return self.claims(words)

    def computer_claims(self, level: str | None) -> tuple[Claim, ...]:
        """Return the words that the computer finds: its best, if a list cannot hold them all."""
        known = computer_words(self.words, self.common.keys(), level_named(level)) if level else ()
        best = sorted(known, key=self.solution.points, reverse=True)[: rounds.MAX_WORDS]
        return tuple(filter(None, map(self.valid_claim, best)))

    def judged_again(self, played: RoomRound) -> dict[int, WordList]:
        """Return a round's lists from paper as they stand on this board."""
        return {
            player: replace(words, claims=self.computer_claims(played.settings.computer))
            if words.name == COMPUTER_NAME
            else replace(words, claims=self.claims_in(words.text, words.name))
            for player, words in played.lists.items()
        }

    def _points_if_accepted(self, words: list[str]) -> dict[str, int]:
        if not words:
            return {}
        search = self._referee.search._replace(lexicon=Lexicon(words, self._referee.language))
        solution = solve_within(self._referee.board, search)
        return {word: solution.points(word) for word in solution.words}


def _check_board(board: Board) -> None:
    rows, columns = board.shape
    if max(rows, columns) > (side := rounds.MAX_BOARD_SIDE):
        raise BoggleError(f"the board is {rows}x{columns}, and a room's limit is {side} x {side}")
    if board.has_wildcards:
        raise BoggleError("a room's board cannot have wildcards")
