"""Computes the reply to each route. All but `list_options` run on threads, under a deadline."""

from hashlib import sha256

from bogglekit import data
from bogglekit.analysis.board_searches import ascent_run
from bogglekit.analysis.board_study import paths_through, rank_among_rolls, tile_worth
from bogglekit.board import Board
from bogglekit.documents import (
    Document,
    board_document,
    scored_board_document,
    solution_document,
    word_documents,
)
from bogglekit.engine import native_engine
from bogglekit.engine.reference_engine import steps
from bogglekit.errors import BoggleError
from bogglekit.game.computer import LEVELS
from bogglekit.game.deals import board_of_the_day, board_with, daily_rules, daily_side, deal
from bogglekit.game.documents import playable_board, summary_document, tile_documents
from bogglekit.game.named_games import game_of
from bogglekit.game.rounds import Round
from bogglekit.language import Language
from bogglekit.lexicon import default_list
from bogglekit.rules import Rules
from bogglekit.search_settings import SearchSettings
from bogglekit.solution import Solution
from bogglekit.solver import solve_within
from bogglekit.support.notes import notes_to
from bogglekit.support.rng import seed_or_new
from bogglekit.support.version import VERSION
from bogglekit.tray import ANY, Tray
from bogglekit.vocabulary.meanings import Glossary
from bogglekit.vocabulary.offensive import suitable
from bogglekit.web import bodies, request_limits
from bogglekit.web.catalog import Catalog, check_size, read_board

_HISTOGRAM_BINS = 40
_WORDS_SENT_PER_SECOND = 20_000  # roughly


def list_options(catalog: Catalog) -> Document:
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
                **game_of(rules)._asdict(),
            }
            for rules in dict.fromkeys([default, *built_in])
        ],
        "dictionaries": [
            _list_option(catalog, catalog.default_name, catalog.default_value),
            *(_list_option(catalog, name, name) for name in names),
        ],
        "players_rules": values.get(catalog.players_rules) or catalog.players_rules.settings(),
        "levels": [{"name": name, "about": level.about} for name, level in LEVELS.items()],
        "limits": {
            name.lower(): getattr(request_limits, name)
            for name in dir(request_limits)
            if name.isupper()
        },
    }


def _list_option(catalog: Catalog, name: str, value: str | None) -> Document:
    code = catalog.language_code(value)
    is_bundled = code in ("en", *data.LIST_LANGUAGES.values())
    language = Language.of(code) if is_bundled else catalog.lexicon(value).language
    rules = daily_rules(language)
    daily = {
        "rules": rules,
        "dictionary": default_list(language) if is_bundled else value,
        "seconds": game_of(Rules.load(rules)).seconds,
        "side": daily_side(language),
    }
    return {"name": name, "value": value, "has_meanings": code == "en", "daily": daily}


def solve_board(body: bodies.Question, search: SearchSettings) -> Document:
    return solution_document(_solve(_read_board(body, search), search))


def inspect_board(body: bodies.Inspect, search: SearchSettings) -> Document:
    notes: list[str] = []
    with notes_to(notes.append):
        board = _read_board(body, search)
    solution = _solve(board, search)
    worth = tile_worth(board, search) if body.heat else None
    return solution_document(solution) | {
        "tiles": tile_documents(solution),
        "worth": worth,
        "notes": notes,
    }


def words_through(body: bodies.Through, search: SearchSettings) -> Document:
    solution = _solve(_read_board(body, search), search)
    return {"words": word_documents(paths_through(solution, set(body.cells), search))}


def search_steps(body: bodies.Steps, search: SearchSettings) -> Document:
    # One step beyond the limit shows whether there are more.
    wanted = range(body.first, body.first + request_limits.STEPS + 1)
    batch = steps(_read_board(body, search), search, wanted)
    return {
        "steps": [step._asdict() for step in batch[: request_limits.STEPS]],
        "more": len(batch) > request_limits.STEPS,
        "min_length": search.rules.min_length,
    }


def rank_board(body: bodies.Question, search: SearchSettings) -> Document:
    score, beats, rolls, dice = rank_among_rolls(_read_board(body, search), search)
    figures = {"rolls": rolls.total, "mean": rolls.mean, "bins": rolls.bins(_HISTOGRAM_BINS)}
    return {"score": score, "beats": beats, "dice": dice, **figures}


def deal_board(body: bodies.DealRequest, search: SearchSettings, *, family_safe: bool) -> Document:
    check_size(body.size)
    if body.day is None:
        board, seed = deal(search, None, body.size, body.seed, family_safe=family_safe)
    else:
        board, seed = board_of_the_day(search, body.day)
    return board_document(board) | {"seed": seed}


def practice_board(
    body: bodies.SomeWords, search: SearchSettings, *, family_safe: bool
) -> Document:
    board, words = board_with(body.words, search, family_safe=family_safe)
    return board_document(board) | {"words": words}


def suitable_words(
    body: bodies.SomeWords, search: SearchSettings, *, family_safe: bool
) -> Document:
    words = suitable(body.words, search.lexicon, family_safe=family_safe)
    return {"words": words, "spellings": list(map(search.lexicon.spellings, words))}


def define_word(
    body: bodies.DefineRequest, search: SearchSettings, *, family_safe: bool
) -> Document:
    glossary = Glossary(search.lexicon, family_safe=family_safe)
    return {"word": body.word, "meaning": glossary.meaning(body.word)}


def replay_round(
    body: bodies.RoundRequest, search: SearchSettings, *, family_safe: bool
) -> Document:
    """Play a saved round's moves from the start, and return its state at `body.now`."""
    saved, now, hint = body.round, 0.0, None
    game = Round(
        _read_board(saved, search),
        search,
        lambda: now,
        level=saved.level,
        seconds=saved.seconds,
        family_safe=family_safe,
    )
    solution = game.solution
    _check_word_count(solution, search)
    for move in saved.moves:
        search.deadline.check()
        now, hint = max(now, move.at), None
        if move.action == "word":
            game.play(move.word, tuple(move.path or ()))
        elif move.action == "hint":
            hint = game.hint()
        else:
            {"pause": game.pause, "resume": game.resume, "finish": game.finish}[move.action]()
    now = max(now, body.now)
    return playable_board(solution) | {
        "word_count": game.word_count,
        "answers": _digest(solution),
        "score": game.score,
        "computer_score": game.computer_score,
        "seconds_left": game.seconds_left,
        "plays": [play._asdict() for play in game.plays],
        "hint": hint and hint._asdict(),
        "standing_hint": (standing := game.standing_hint) and standing._asdict(),
        "summary": summary_document(game.summary()) if game.is_over else None,
    }


def best_of_run(run: int, body: bodies.BestRequest, search: SearchSettings) -> Document:
    """Return the best board of one run of annealing, by its number and the request's seed.

    The first four runs are short, so that the page soon has something to show.
    """
    check_size(body.size)
    tray = Tray.for_lexicon(search.lexicon, ANY if body.dice == ANY else None, body.size)
    engine = native_engine("the search for the best board")
    step_count = max(10, 2000 // tray.cells) * 4**run if run < 4 else None
    ascent = ascent_run(tray, search, seed_or_new(body.seed), run, step_count, 1)
    found, finished = engine.anneal(ascent, search)
    if not finished:
        raise search.deadline.error()
    score, cells = found[0]
    solution = solve_within(tray.board(cells), search)
    document = scored_board_document(solution.board, score, len(solution.words))
    return document | {"tiles": tile_documents(solution)}


def _read_board(body: bodies.Question, search: SearchSettings) -> Board:
    return read_board(body.board, body.bonuses, search.rules)


def _solve(board: Board, search: SearchSettings) -> Solution:
    solution = solve_within(board, search)
    _check_word_count(solution, search)
    return solution


def _check_word_count(solution: Solution, search: SearchSettings) -> None:
    """Raise if the words are over the server's limit, or too many to send in the time left."""
    if len(solution.words) > request_limits.WORDS:
        raise BoggleError(
            f"the board has {len(solution.words):,} words, and this server's limit is "
            f"{request_limits.WORDS:,}"
        )
    if len(solution.words) > _WORDS_SENT_PER_SECOND * search.deadline.check():
        raise search.deadline.error()


def _digest(solution: Solution) -> str:
    """Return a short digest of the board's words, which changes if another list rescores them."""
    return sha256("\n".join(solution.words).encode(errors="replace")).hexdigest()[:16]
