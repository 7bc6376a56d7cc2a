"""What a request is answered from, and the reading of its board within the limits."""

from typing import NamedTuple

from bogglekit.board import Board, Path, as_board, looks_like_file_name
from bogglekit.errors import BoggleError, NotAllowedError
from bogglekit.game.rooms.guard import check_not_guarded
from bogglekit.geometry import as_shape
from bogglekit.rules import Rules
from bogglekit.search_settings import SearchSettings
from bogglekit.solution import Solution
from bogglekit.support.deadline import Deadline
from bogglekit.support.messages import quoted
from bogglekit.web import bodies, request_limits
from bogglekit.web.catalog import Catalog

_WORDS_SENT_PER_SECOND = 20_000  # roughly


class Workspace(NamedTuple):
    catalog: Catalog
    deadline: Deadline
    guarded: tuple[Board, ...] = ()  # the boards that rooms are playing

    def search(self, body: bodies.Words, *, for_a_round: bool = False) -> SearchSettings:
        lexicon = self.catalog.lexicon(body.get("dictionary"), for_a_round=for_a_round)
        return SearchSettings(lexicon, self.catalog.rules(body.get("rules")), 1, self.deadline)

    def read(
        self, body: bodies.Question, *, for_a_round: bool = False
    ) -> tuple[Board, SearchSettings]:
        """Return the request's board and its settings. Refuse a board that a room is playing."""
        search = self.search(body, for_a_round=for_a_round)
        rules = search.rules.replace(wildcards=True) if body.get("wildcard") else search.rules
        if (min_length := body.get("min_length")) is not None:
            rules = rules.replace(min_length=min_length)
        board = read_board(body["board"], body.get("bonuses"), rules)
        check_not_guarded(board, self.guarded, self.deadline)
        return board, search._replace(rules=rules)

    def read_to_solve(self, body: bodies.Question) -> tuple[Board, SearchSettings]:
        """Do the same for a request that lists the board's words."""
        if not self.catalog.allows_solve:
            raise NotAllowedError("Solve is turned off on this server")
        return self.read(body)


def read_board(text: bodies.BoardText, bonuses: bodies.BoardText | None, rules: Rules) -> Board:
    """Return a board that the rules allow. No message about it names a flag or a function."""
    if isinstance(text, str):
        if looks_like_file_name(text):
            raise BoggleError(f"{quoted(text)} names a file: paste what is in it")
        board = Board.parse(text, wildcards=True, bonuses=not rules.scores_by_length)
    else:
        board = Board(text, wildcards=rules.wildcards)
    check_size(board.shape)
    return as_board(board.with_bonuses(bonuses) if bonuses else board, rules)


def check_size(size: tuple[int, int] | int | str | None) -> None:
    rows, columns = as_shape(4 if size is None else size)
    side = request_limits.BOARD_SIDE
    if rows * columns > side**2:
        raise BoggleError(
            f"the board is {rows}x{columns}, and the page's limit is {side} x {side} cells"
        )


def path_of(cells: bodies.Traced) -> Path:
    """Return cells as JSON gives them, which is as lists, as a path."""
    return tuple((row, column) for row, column in cells or ())


def check_word_count(solution: Solution, search: SearchSettings) -> None:
    """Raise if the words are over the server's limit, or too many to send in the time left."""
    if len(solution.words) > request_limits.WORDS:
        raise BoggleError(
            f"the board has {len(solution.words):,} words, and the page's limit is "
            f"{request_limits.WORDS:,}"
        )
    if len(solution.words) > _WORDS_SENT_PER_SECOND * search.deadline.check():
        raise search.deadline.error()
