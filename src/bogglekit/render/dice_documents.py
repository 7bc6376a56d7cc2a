"""The answers about the dice, as JSON. Counts that JavaScript would round are decimal strings."""

from __future__ import annotations

from dataclasses import asdict
from decimal import Decimal
from typing import TYPE_CHECKING

from bogglekit.dice import die_text
from bogglekit.render.solver import Document, score_document, scored_document

if TYPE_CHECKING:
    from bogglekit.analysis.best_boards import BestFound
    from bogglekit.analysis.distribution import Distribution
    from bogglekit.analysis.longest_words import Longest
    from bogglekit.analysis.rollability import Rollability
    from bogglekit.analysis.surveys import Survey

PERCENTILES = (1, 10, 25, 50, 75, 90, 99)
BINS = 24


def rollability_document(answer: Rollability) -> Document:
    placement = answer.placement and [list(map(die_text, row)) for row in answer.placement]
    return {
        "board": answer.board.line(),
        "dice": answer.dice,
        "rollable": answer.rollable,
        "ways": _decimal(answer.ways),
        "arrangements": _decimal(answer.arrangements),
        "placement": placement,
        "obstacle": answer.obstacle and asdict(answer.obstacle),
    }


def survey_document(survey: Survey) -> Document:
    return {
        "rolls": survey.rolls,
        "seed": survey.seed,
        "dice": survey.dice,
        "arrangements": _decimal(survey.arrangements),
        **_statistics(survey.scores),
        "word_counts": _statistics(survey.word_counts),
        "wordless": survey.wordless,
        "best": score_document(*survey.best),
        "worst": score_document(*survey.worst),
        "commonest": [{"word": word, "rolls": rolls} for word, rolls in survey.commonest],
        "histogram": [
            {"least": least, "most": most, "rolls": rolls}
            for least, most, rolls in survey.scores.bins(BINS)
        ],
    }


def longest_document(answer: Longest) -> Document:
    return {
        "letters": answer.letters,
        "dice": answer.dice,
        "using_every_die": answer.using_every_die,
        "words": [
            {"word": word, "spellings": spellings, "board": board.line()}
            for word, spellings, board in answer.words
        ],
    }


def best_document(found: BestFound) -> Document:
    boards = [scored_document(*each) for each in found.boards]
    return {
        **boards[0],
        "proved": found.proved,
        "objective": found.objective,
        "dice": found.dice,
        "runs": found.runs,
        "seed": found.seed,
        "boards": boards,
    }


def _statistics(values: Distribution) -> Document:
    percentiles = {str(percent): values.percentile(percent) for percent in PERCENTILES}
    return {"mean": values.mean, "stdev": values.stdev, "percentiles": percentiles}


def _decimal(number: int) -> str:
    return str(Decimal(number))  # `str` refuses an int of thousands of digits
