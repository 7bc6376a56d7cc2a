"""A board as the page plays on it, a round's summary and a judgement, as JSON."""

from functools import cache
from itertools import chain
from typing import Annotated, Literal, cast

from bogglekit.documents import (
    DefinedWord,
    Document,
    OfBoard,
    board_document,
    ruling_document,
    score_document,
    wildcard_documents,
    with_meanings,
    word_documents,
)
from bogglekit.drawing import boards
from bogglekit.engine.scoring import Scoring
from bogglekit.game.judging import Judgement
from bogglekit.game.rounds import Summary
from bogglekit.language import Language
from bogglekit.solution import Solution, board_as_played
from bogglekit.support.json_types import About, JsonObject
from bogglekit.tiles import NO_BONUS, WILDCARD
from bogglekit.vocabulary.meanings import no_meaning

_ACCENTED_LETTERS = range(0xDF, 0x460)  # Latin, Greek and Cyrillic

_Bonus = Literal["DL", "TL", "DW", "TW"] | None


class Tile(JsonObject):
    label: Annotated[str, About("The text to draw")]
    letters: Annotated[str, About("The letters that it adds to a word; empty for a hole")]
    tile_points: Annotated[int, About("What its letters score; 0 if words score by length")]
    bonus: _Bonus


class PlayableBoard(OfBoard):
    tiles: list[list[Tile]]
    folding: Annotated[dict[str, str], About("Letters that may be typed, and how each is read")]
    diagonals: bool
    min_length: int


class SummaryWord(DefinedWord):
    common: bool
    computer: bool


class RoundSummary(OfBoard):
    result: Literal["won", "lost", "tied"]
    score: int
    computer_score: int
    possible: int
    share: float
    level: str
    hints: int
    common_means: Literal["common", "short"]  # where no words are known to be common
    found: list[SummaryWord]
    missed: list[SummaryWord]


def playable_board(solution: Solution) -> PlayableBoard:
    """Return all that the page needs to take words on the solution's board."""
    return {
        **board_document(solution.board),
        "tiles": tile_documents(solution),
        "folding": _folding(solution.lexicon.language),
        "diagonals": solution.rules.diagonals,
        "min_length": solution.rules.min_length,
    }


@cache
def _folding(language: Language) -> dict[str, str]:
    """Return each letter that the language reads as another, so that the page can follow typing."""
    letters = {*map(chr, _ACCENTED_LETTERS), *dict(language.fold)}
    capitals = {capital: language.folded(capital) for capital, _ in language.lower_case}
    return {
        c: language.folded(c) for c in sorted(letters) if c.islower() and language.folded(c) != c
    } | capitals


def tile_documents(solution: Solution) -> list[list[Tile]]:
    """Return the rows of tiles as the page draws them."""
    rules, language = solution.rules, solution.lexicon.language
    board = board_as_played(solution)
    marks = chain.from_iterable(board.bonuses or ())
    bonuses = (None if mark == NO_BONUS else cast(_Bonus, mark) for mark in marks)
    return [
        [
            {
                "label": boards.label(tile, language),
                "letters": (letters := rules.read(tile, language)),
                "tile_points": 0 if tile == WILDCARD else rules.points_of_letters(letters),
                "bonus": next(bonuses, None),
            }
            for tile in row
        ]
        for row in board.rows
    ]


def summary_document(summary: Summary, *, has_meanings: bool = True) -> RoundSummary:
    solution, computer = summary.solution, set(summary.computer_words)
    meaning = summary.glossary.meaning if has_meanings else no_meaning

    def documents(words: tuple[str, ...]) -> list[SummaryWord]:
        return [
            {**each, "common": each["word"] in summary.common, "computer": each["word"] in computer}
            for each in with_meanings(word_documents(solution, words), meaning)
        ]

    def as_played(document: SummaryWord) -> SummaryWord:
        play = summary.found[document["word"]]
        if play.path == document["path"]:
            return document
        parts = Scoring(solution.board, solution.rules, solution.lexicon.language).parts
        letters = parts(document["word"], play.path)
        wild = {cell: letter for cell, letter in letters if solution.board[cell] == WILDCARD}
        wildcards = wildcard_documents(wild)
        return {**document, "points": play.points, "path": play.path, "wildcards": wildcards}

    return {
        **board_document(solution.board),
        "result": summary.result,
        "score": summary.score,
        "computer_score": summary.computer_score,
        "possible": summary.possible,
        "share": summary.share,
        "level": summary.level,
        "hints": summary.hints,
        "common_means": summary.common_means,
        "found": list(map(as_played, documents(tuple(summary.found)))),
        "missed": documents(summary.missed),
    }


def judgement_document(judgement: Judgement) -> Document:
    solution = judgement.solution
    return {
        **score_document(solution.board, solution.score),
        "players": [
            {
                "name": name,
                "score": score,
                "words": [
                    ruling_document(entry.ruling)
                    | {"points": entry.points, "shared_with": entry.shared_with}
                    for entry in entries
                ],
            }
            for name, score, entries in judgement.players
        ],
        "winners": judgement.winners,
        "missed": word_documents(solution, judgement.missed),
    }
