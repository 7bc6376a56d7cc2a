"""Does the work of one request about a board, in whichever process it is asked to."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bogglekit.board import Board
from bogglekit.documents import Document, json_line
from bogglekit.game.rooms.guard import check_not_guarded
from bogglekit.search_settings import SearchSettings
from bogglekit.support.deadline import Deadline
from bogglekit.support.notes import without_notes
from bogglekit.web import bodies
from bogglekit.web.catalog import Catalog, read_board


class Job(NamedTuple):
    """A call of a handler. It can be pickled."""

    handler: Callable[[Any, SearchSettings], Document]
    body: object
    settings: bodies.Words  # which names the word list and the rules, and any board
    guarded: tuple[Board, ...] = ()  # the boards that rooms are playing


class Runner:
    """Any number of threads may use it at once. A job is known by its number."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._deadlines: dict[int, Deadline] = {}

    def run(self, number: int, job: Job, seconds: float) -> bytes:
        """Return the job's result as a line of JSON. Loading its list takes none of its time."""
        with without_notes():  # which are about a client's input, and not the server
            self._catalog.lexicon(job.settings.dictionary)
            deadline = self._deadlines[number] = Deadline(seconds)
            try:
                search = self._search(job.settings, deadline)
                if job.guarded and isinstance(job.settings, bodies.Question):
                    board = read_board(job.settings.board, None, search.rules)
                    check_not_guarded(board, job.guarded, deadline)
                return json_line(job.handler(job.body, search)).encode()
            finally:
                del self._deadlines[number]

    def stop(self, number: int) -> None:
        """Stop a job, if it is running."""
        if deadline := self._deadlines.get(number):
            deadline.expire_now()

    def _search(self, body: bodies.Words, deadline: Deadline) -> SearchSettings:
        rules = self._catalog.rules(body.rules)
        if isinstance(body, bodies.Question):
            if body.wildcard:
                rules = rules.replace(wildcards=True)
            if body.min_length is not None:
                rules = rules.replace(min_length=body.min_length)
        is_round = isinstance(body, bodies.SavedRound)
        return SearchSettings(
            self._catalog.lexicon(body.dictionary, for_a_round=is_round), rules, 1, deadline
        )
