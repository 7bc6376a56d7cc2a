"""Reads the board of a request, and describes a board as the page draws it and plays on it."""

from __future__ import annotations

from functools import cache
from itertools import chain
from typing import TYPE_CHECKING

from bogglekit.documents import (
    Document,
    board_document,
    ruling_document,
    score_document,
    wildcards_document,
    with_meanings,
    word_documents,
)
from bogglekit.drawing import boards
from bogglekit.engine.scoring import Scoring
from bogglekit.game.rounds import Summary
from bogglekit.language import Language
from bogglekit.solution import Solution, board_as_played
from bogglekit.tiles import NO_BONUS, WILDCARD

if TYPE_CHECKING:
    from bogglekit.game.judging import Judgement


_ACCENTED_LETTERS = range(0xDF, 0x460)  # Latin, Greek and Cyrillic


def playable_board(solution: Solution) -> Document:
    """Return all that the page needs to take words on the solution's board."""
    return board_document(solution.board) | {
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


def tile_documents(solution: Solution) -> list[list[Document]]:
    """Return the rows of tiles as the page draws them."""
    rules, language = solution.rules, solution.lexicon.language
    board = board_as_played(solution)
    bonuses = chain.from_iterable(board.bonuses or ())
    return [
        [
            {
                "label": boards.label(tile, language),
                "letters": (letters := rules.read(tile, language)),
                "tile_points": 0 if tile == WILDCARD else rules.points_of_letters(letters),
                "bonus": None if (bonus := next(bonuses, NO_BONUS)) == NO_BONUS else bonus,
            }
            for tile in row
        ]
        for row in board.rows
    ]


def summary_document(summary: Summary) -> Document:
    solution, computer = summary.solution, set(summary.computer_words)

    def documents(words: tuple[str, ...]) -> list[Document]:
        return [
            each | {"common": each["word"] in summary.common, "computer": each["word"] in computer}
            for each in with_meanings(word_documents(solution, words), summary.glossary.meaning)
        ]

    def as_played(document: Document) -> Document:
        play = summary.found[document["word"]]
        if play.path == document["path"]:
            return document
        parts = Scoring(solution.board, solution.rules, solution.lexicon.language).parts
        letters = parts(document["word"], play.path)
        wild = {cell: letter for cell, letter in letters if solution.board[cell] == WILDCARD}
        own = {"points": play.points, "path": play.path, "wildcards": []}
        return document | own | wildcards_document(wild)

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
