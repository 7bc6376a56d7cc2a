"""Answers the page's requests. `answer` is the one way in, with a server or without one.

Each handler stands below its reply's type, and its docstring describes its route. Nothing
here may load FastAPI, pydantic, rich or NumPy, which a browser's Python does not have.
"""

from collections.abc import Callable
from datetime import date
from typing import Annotated, Any, NotRequired

from bogglekit.analysis.board_searches import ascent_run
from bogglekit.analysis.board_study import paths_through, rank_among_rolls, tile_worth
from bogglekit.board import Board
from bogglekit.documents import (
    OfBoard,
    Solved,
    Word,
    board_document,
    solution_document,
    word_documents,
)
from bogglekit.engine import native_engine
from bogglekit.engine.reference_engine import Step, steps
from bogglekit.errors import BoggleError
from bogglekit.game.deals import board_of_the_day, board_with, deal
from bogglekit.game.documents import (
    Tile,
    tile_documents,
)
from bogglekit.search_settings import SearchSettings
from bogglekit.solution import Solution
from bogglekit.solver import solve_within
from bogglekit.support.json_types import About, JsonObject
from bogglekit.support.messages import quoted
from bogglekit.support.notes import notes_to, without_notes
from bogglekit.support.rng import seed_or_new
from bogglekit.tray import ANY, Tray
from bogglekit.vocabulary.meanings import Glossary
from bogglekit.vocabulary.offensive import suitable
from bogglekit.web import bodies, request_limits
from bogglekit.web.options import Options, options_of
from bogglekit.web.solo_rounds import play_moves, replay_round
from bogglekit.web.workspace import Workspace, check_size, check_word_count, path_of

_HISTOGRAM_BINS = 40


def answer(name: str, body: Any, workspace: Workspace) -> JsonObject:
    """Return the reply to a request, given its name and its JSON body, or raise `BoggleError`."""
    with without_notes():  # which are about the page's input, and not for a terminal
        return HANDLERS[name](body, workspace)


def list_options(body: None, workspace: Workspace) -> Options:
    """Return the rules, lists and levels that a request can name, and the server's limits."""
    return options_of(workspace.catalog)


def solve_board(body: bodies.Question, workspace: Workspace) -> Solved:
    """Return every word on a board, as `boggle solve --json` does."""
    return solution_document(_solve(*workspace.read_to_solve(body)))


class Inspected(Solved):
    tiles: list[list[Tile]]
    worth: Annotated[list[list[int]] | None, About("The points lost without each tile")]
    notes: list[str]


def inspect_board(body: bodies.Inspect, workspace: Workspace) -> Inspected:
    """Solve a board, and add its tiles, what each is worth, and notes on how it was read."""
    notes: list[str] = []
    with notes_to(notes.append):
        board, search = workspace.read_to_solve(body)
    solution = _solve(board, search)
    return {
        **solution_document(solution),
        "tiles": tile_documents(solution),
        "worth": tile_worth(board, search) if body.get("heat") else None,
        "notes": notes,
    }


class WordsThrough(JsonObject):
    words: list[Word]


def words_through(body: bodies.Through, workspace: Workspace) -> WordsThrough:
    """Return the words that have a path through all the cells, each with its best such path."""
    board, search = workspace.read_to_solve(body)
    solution = paths_through(_solve(board, search), set(path_of(body["cells"])), search)
    return {"words": word_documents(solution)}


class Stepped(JsonObject):
    steps: list[Step]
    more: bool
    min_length: int


def search_steps(body: bodies.Steps, workspace: Workspace) -> Stepped:
    """Return a batch of the steps of the reference engine's recursion."""
    board, search = workspace.read_to_solve(body)
    first, limit = body.get("first", 0), request_limits.STEPS
    # One step beyond the limit shows whether there are more.
    batch = steps(board, search, range(first, first + limit + 1))
    return {
        "steps": batch[:limit],
        "more": len(batch) > limit,
        "min_length": search.rules.min_length,
    }


class Standing(JsonObject):
    score: int
    beats: float
    dice: str
    rolls: int
    mean: float
    bins: Annotated[list[tuple[int, int, int]], About("The least score, the most and the count")]


def rank_board(body: bodies.Question, workspace: Workspace) -> Standing:
    """Return a histogram of the scores of rolls of this size, and the board's rank among them."""
    score, beats, rolls, dice = rank_among_rolls(*workspace.read(body))
    bins = rolls.bins(_HISTOGRAM_BINS)
    return Standing(
        score=score, beats=beats, dice=dice, rolls=rolls.total, mean=rolls.mean, bins=bins
    )


class Dealt(OfBoard):
    seed: int | None


def deal_board(body: bodies.DealRequest, workspace: Workspace) -> Dealt:
    """Return a board to play on: a roll, or the board of a day."""
    search, size, is_safe = workspace.search(body), body.get("size"), workspace.catalog.family_safe
    check_size(size)
    if (day := body.get("day")) is None:
        board, seed = deal(search, None, size, _read_seed(body.get("seed")), family_safe=is_safe)
    else:
        board, seed = board_of_the_day(search, _read_day(day))
    return {**board_document(board), "seed": seed}


class Practice(OfBoard):
    words: Annotated[list[str], About("Those of the words that the board has")]


def practice_board(body: bodies.SomeWords, workspace: Workspace) -> Practice:
    """Return a board that has as many of these words as fit easily, the earlier ones first."""
    search = workspace.search(body)
    board, words = board_with(body["words"], search, family_safe=workspace.catalog.family_safe)
    return {**board_document(board), "words": words}


class Suitable(JsonObject):
    words: list[str]
    spellings: Annotated[list[tuple[str, ...]], About("The list's own, for each of those words")]


def suitable_words(body: bodies.SomeWords, workspace: Workspace) -> Suitable:
    """Return those of these words that this server would offer to a player."""
    lexicon = workspace.search(body).lexicon
    words = suitable(body["words"], lexicon, family_safe=workspace.catalog.family_safe)
    return {"words": words, "spellings": list(map(lexicon.spellings, words))}


class Definition(JsonObject):
    word: str
    meaning: str | None


def define_word(body: bodies.DefineRequest, workspace: Workspace) -> Definition:
    """Return a word's meaning, if the list is English and the word is known."""
    glossary = Glossary(workspace.search(body).lexicon, family_safe=workspace.catalog.family_safe)
    return {"word": body["word"], "meaning": glossary.meaning(body["word"])}


class QrCode(JsonObject):
    rows: Annotated[list[str], About("A 1 for each dark square, and a 0 for each light one")]


def qr_code(body: bodies.QrRequest, workspace: Workspace) -> QrCode:
    """Return the QR code for a link."""
    import segno

    squares = segno.make_qr(body["text"], error="m").matrix
    return {"rows": ["".join(map(str, row)) for row in squares]}


class Leader(OfBoard):
    score: int
    word_count: int
    tiles: list[list[Tile]]
    runs: int


class BestStep(bodies.BestRequest):
    leader: NotRequired[Leader | None]  # the reply to the step before


def improve_best(body: BestStep, workspace: Workspace) -> Leader:
    """Make one more run of annealing, and return the best board so far.

    The first four runs are short, so that the page soon has something to show.
    """
    search, size, leader = workspace.search(body), body.get("size"), body.get("leader")
    check_size(size)
    tray = Tray.for_lexicon(search.lexicon, ANY if body.get("dice") == ANY else None, size)
    engine, run = native_engine("the search for the best board"), leader["runs"] if leader else 0
    step_count = max(10, 2000 // tray.cells) * 4**run if run < 4 else None
    ascent = ascent_run(tray, search, seed_or_new(body.get("seed")), run, step_count, 1)
    found, finished = engine.anneal(ascent, search)
    if not finished:
        raise search.deadline.error()
    score, cells = found[0]
    if leader and leader["score"] >= score:
        return {**leader, "runs": run + 1}
    solution = solve_within(tray.board(cells), search)
    return {
        **board_document(solution.board),
        "score": score,
        "word_count": len(solution.words),
        "tiles": tile_documents(solution),
        "runs": run + 1,
    }


HANDLERS: dict[str, Callable[[Any, Workspace], JsonObject]] = {
    "options": list_options,
    "solve": solve_board,
    "inspect": inspect_board,
    "through": words_through,
    "steps": search_steps,
    "standing": rank_board,
    "deal": deal_board,
    "practice": practice_board,
    "suitable": suitable_words,
    "define": define_word,
    "qr": qr_code,
    "round": replay_round,
    "moves": play_moves,
    "best": improve_best,
}


def _read_seed(seed: int | str | None) -> int | None:
    try:
        return None if seed is None else int(seed)
    except ValueError:
        raise BoggleError(f"the seed must be a whole number, not {quoted(str(seed))}") from None


def _read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise BoggleError(
            f"the day must be a date such as 2025-12-31, not {quoted(text)}"
        ) from None


def _solve(board: Board, search: SearchSettings) -> Solution:
    solution = solve_within(board, search)
    check_word_count(solution, search)
    return solution
