"""Scores the rounds that the page plays against the computer.

The page keeps each round, and can always send it whole. The latest rounds also stay open here, each
under a key, so that a word costs the same however many came before it.
"""

import json
from hashlib import sha256
from typing import Annotated

from bogglekit.errors import NotNowError
from bogglekit.game.computer import DEFAULT_LEVEL
from bogglekit.game.documents import PlayableBoard, RoundSummary, playable_board, summary_document
from bogglekit.game.hints import Hint
from bogglekit.game.rooms.guard import check_not_guarded
from bogglekit.game.rounds import Play, Round
from bogglekit.support.json_types import About
from bogglekit.web import bodies, request_limits
from bogglekit.web.workspace import Workspace, check_word_count, path_of

_MAX_OPEN_ROUNDS = 200
_MAX_OPEN_WORDS = 10_000  # on the board of a round that stays open


class RoundState(PlayableBoard):
    word_count: Annotated[int, About("The number of words on the board")]
    answers: Annotated[str, About("A digest of those words, which another list may change")]
    score: int
    computer_score: int
    seconds_left: float | None
    plays: Annotated[list[Play], About("Of the moves that were sent")]
    hint: Annotated[Hint | None, About("Null unless the last move asked for a hint")]
    standing_hint: Annotated[Hint | None, About("The last hint, for as long as it is true")]
    summary: Annotated[RoundSummary | None, About("Null until the round is over")]
    key: Annotated[str, About("By which `/api/moves` goes on from here, once")]


class OpenRound:
    """A round whose clock is set by its moves."""

    def __init__(self, saved: bodies.SavedRound, workspace: Workspace) -> None:
        board, search = workspace.read(saved, for_a_round=True)
        self.move_count = 0
        self._now = self._last_move_at = 0.0
        self._hint: Hint | None = None
        self._has_meanings = workspace.catalog.sends_meanings
        self.game = Round(
            board,
            search,
            lambda: self._now,
            level=saved.get("level", DEFAULT_LEVEL),
            seconds=saved.get("seconds"),
            family_safe=workspace.catalog.family_safe,
        )
        check_word_count(self.game.solution, search)

    def play(self, move: bodies.Move) -> None:
        game, action = self.game, move["action"]
        self.move_count += 1
        self._now = self._last_move_at = max(self._last_move_at, move.get("at", 0))
        self._hint = game.hint() if action == "hint" else None
        if action == "word":
            game.play(move.get("word", ""), path_of(move.get("path")))
        elif action != "hint":
            {"pause": game.pause, "resume": game.resume, "finish": game.finish}[action]()

    def state(self, now: float, first_play: int, key: str) -> RoundState:
        game, self._now = self.game, max(self._last_move_at, now)
        return {
            **playable_board(game.solution),
            "word_count": game.word_count,
            "answers": _digest("\n".join(game.solution.words))[:16],
            "score": game.score,
            "computer_score": game.computer_score,
            "seconds_left": game.seconds_left,
            "plays": game.plays[first_play:],
            "hint": self._hint,
            "standing_hint": game.standing_hint,
            "summary": summary_document(game.summary(), has_meanings=self._has_meanings)
            if game.is_over
            else None,
            "key": key,
        }


def replay_round(body: bodies.RoundRequest, workspace: Workspace) -> RoundState:
    """Play a saved round's moves from the start, and return its state at `now`."""
    saved = body["round"]
    key = _digest(json.dumps(saved, sort_keys=True, default=str))
    return _play(
        OpenRound(saved, workspace), saved.get("moves", []), body.get("now", 0), key, workspace
    )


def play_moves(body: bodies.MoreMoves, workspace: Workspace) -> RoundState:
    """Add moves to a round that is still open. If it is not, the status is 409: send it whole."""
    open_round: OpenRound | None = workspace.catalog.open_rounds.pop(body["key"], None)
    if open_round is None or open_round.move_count + len(body["moves"]) > request_limits.MOVES:
        raise NotNowError("that round is not open: send all of it")
    check_not_guarded(open_round.game.solution.board, workspace.guarded, workspace.deadline)
    open_round.game.set_deadline(workspace.deadline)
    key = _digest(json.dumps([body["key"], body["moves"]], sort_keys=True))
    return _play(open_round, body["moves"], body.get("now", 0), key, workspace)


def _play(
    open_round: OpenRound, moves: list[bodies.Move], now: float, key: str, workspace: Workspace
) -> RoundState:
    first_play = len(open_round.game.plays)
    for move in moves:
        workspace.deadline.check()
        open_round.play(move)
    state = open_round.state(now, first_play, key)
    if state["summary"] is None and state["word_count"] <= _MAX_OPEN_WORDS:
        open_rounds = workspace.catalog.open_rounds
        open_rounds[key] = open_round
        for oldest in list(open_rounds)[:-_MAX_OPEN_ROUNDS]:
            open_rounds.pop(oldest, None)  # unless another thread has just taken it
    return state


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()
