"""The answer to each kind of request. These run on threads, within a search's deadline."""

from collections.abc import Iterator
from itertools import chain, count

from bogglekit.analysis.annealing import climb
from bogglekit.analysis.board_rank import standing
from bogglekit.analysis.tile_worth import paths_through, tile_worth
from bogglekit.board import Board, as_board
from bogglekit.drawing import tiles
from bogglekit.engine import native_engine
from bogglekit.engine.interface import Search
from bogglekit.engine.steps import steps
from bogglekit.engine.tray import ANY, Tray
from bogglekit.errors import BoggleError
from bogglekit.formats.bonus_grids import NO_BONUS
from bogglekit.game.computer import LEVELS
from bogglekit.game.deals import board_of_the_day, deal
from bogglekit.game.rounds import Round
from bogglekit.render.game import summary_document
from bogglekit.render.solver import (
    Document,
    board_document,
    scored_board_document,
    solution_document,
    word_documents,
)
from bogglekit.rules import Rules
from bogglekit.solution import Solution, board_as_played
from bogglekit.solver import solve_within
from bogglekit.support.notes import notes_to
from bogglekit.support.rng import seed_or_new
from bogglekit.support.shapes import as_shape
from bogglekit.support.version import VERSION
from bogglekit.web import limits, models
from bogglekit.web.catalog import Catalog

_BINS = 40


def options(catalog: Catalog) -> Document:
    default = catalog.default_rules
    built_in = list(map(Rules.load, catalog.rules_names))
    values = {rules: rules.name for rules in built_in}
    names = [name for name in catalog.dictionary_names if name != catalog.default_value]
    return {
        "version": VERSION,
        "rules": [
            {
                "name": rules.name if rules in values else f"{rules.name} (house rules)",
                "value": values.get(rules) or rules.settings(),
                "bonuses": not rules.scores_by_length,
            }
            for rules in dict.fromkeys([default, *built_in])
        ],
        "dictionaries": [
            {"name": catalog.default_name, "value": catalog.default_value},
            *({"name": name, "value": name} for name in names),
        ],
        "levels": [{"name": name, "about": level.about} for name, level in LEVELS.items()],
        "limits": {name.lower(): getattr(limits, name) for name in dir(limits) if name.isupper()},
    }


def solved(asked: models.Question, search: Search) -> Document:
    return solution_document(_within_limit(solve_within(_board(asked, search), search), search))


def inspected(asked: models.Inspect, search: Search) -> Document:
    notes: list[str] = []
    with notes_to(notes.append):
        board = _board(asked, search)
    solution = _within_limit(solve_within(board, search), search)
    worth = tile_worth(board, search) if asked.heat else None
    return solution_document(solution) | {"tiles": _tiles(solution), "worth": worth, "notes": notes}


def through(asked: models.Through, search: Search) -> Document:
    solution = _within_limit(solve_within(board := _board(asked, search), search), search)
    drawn, words = paths_through(board, set(asked.cells), search)
    documents = word_documents(drawn, words)
    return {"words": [each | {"points": solution.points(each["word"])} for each in documents]}


def stepped(asked: models.Steps, search: Search) -> Document:
    some = steps(_board(asked, search), search, range(asked.first, asked.first + limits.STEPS + 1))
    return {
        "steps": [step._asdict() for step in some[: limits.STEPS]],
        "more": len(some) > limits.STEPS,
    }


def placed(asked: models.Question, search: Search) -> Document:
    score, beats, rolls, dice = standing(_board(asked, search), search)
    figures = {"rolls": rolls.total, "mean": rolls.mean, "bins": rolls.bins(_BINS)}
    return {"score": score, "beats": beats, "dice": dice, **figures}


def dealt(asked: models.DealRequest, search: Search) -> Document:
    _check_size(asked.size)
    if asked.day is None:
        board, seed = deal(search, None, asked.size, asked.seed)
    else:
        board, seed = board_of_the_day(search, asked.day)
    return board_document(board) | {"seed": seed}


def replayed(asked: models.RoundRequest, search: Search) -> Document:
    saved, now, hint = asked.round, 0.0, None
    game = Round(
        _board(saved, search), search, lambda: now, level=saved.level, seconds=saved.seconds
    )
    solution = _within_limit(game.solution, search)
    for move in saved.moves:
        search.deadline.left()
        now, hint = max(now, move.at), None
        if move.action == "word":
            game.play(move.word)
        elif move.action == "hint":
            hint = game.hint()
        else:
            game.finish()
    now = max(now, asked.now)
    return board_document(solution.board) | {
        "tiles": _tiles(solution),
        "diagonals": search.rules.diagonals,
        "min_length": search.rules.min_length,
        "word_count": len(solution.words),
        "score": game.score,
        "computer_score": game.computer_score,
        "seconds_left": game.seconds_left,
        "plays": [play._asdict() for play in game.plays],
        "hint": hint and hint._asdict(),
        "summary": summary_document(game.summary()) if game.is_over else None,
    }


def leaders(asked: models.BestRequest, search: Search) -> Iterator[Document]:
    """The best board so far, after each run. The first few are short, to have something to show."""
    _check_size(asked.size)
    tray = Tray.for_lexicon(search.lexicon, ANY if asked.dice == ANY else None, asked.size)
    engine = native_engine("the search for the best board")
    seed, best = seed_or_new(asked.seed), (-1, b"")
    for run in count():
        length = max(10, 2000 // tray.cells) << 2 * run if run < 4 else None
        found, finished = engine.anneal(climb(tray, search, seed, run, length, 1), search)
        if not finished:
            return
        if found[0][0] > best[0]:
            best = found[0]
            solution = solve_within(tray.board(best[1]), search)
        document = scored_board_document(solution.board, best[0], len(solution.words))
        yield document | {"runs": run + 1, "tiles": _tiles(solution)}


def _board(asked: models.Question, search: Search) -> Board:
    board = as_board(asked.board, search.rules)
    _check_size(board.shape)
    if asked.bonuses:
        board = as_board(board.with_bonuses(asked.bonuses), search.rules)
    return board


def _check_size(size: tuple[int, int] | int | str | None) -> None:
    rows, columns = as_shape(4 if size is None else size)
    if rows * columns > (side := limits.BOARD_SIDE) ** 2:
        raise BoggleError(
            f"the board is {rows}x{columns}, and this server's limit is {side} x {side} cells; "
            "`boggle solve` takes larger ones"
        )


def _within_limit(solution: Solution, search: Search) -> Solution:
    if len(solution.words) > limits.WORDS:
        raise BoggleError(
            f"the board has {len(solution.words):,} words, and this server's limit is "
            f"{limits.WORDS:,}; `boggle solve` lists them all"
        )
    if len(solution.words) > 20_000 * search.deadline.left():  # about as many as go out a second
        raise search.deadline.missed()
    return solution


def _tiles(solution: Solution) -> list[list[Document]]:
    rules, language = solution.rules, solution.lexicon.language
    board = board_as_played(solution)
    bonuses = chain.from_iterable(board.bonuses or ())
    return [
        [
            {
                "label": tiles.label(tile, language),
                "letters": rules.read(tile, language),
                "bonus": None if (bonus := next(bonuses, NO_BONUS)) == NO_BONUS else bonus,
            }
            for tile in row
        ]
        for row in board.rows
    ]
