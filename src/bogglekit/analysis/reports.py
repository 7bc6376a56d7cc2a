"""The results of `rollable`, `survey`, `longest`, `wordless` and `best`, as JSON and as text."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from decimal import Decimal
from typing import TYPE_CHECKING

from rich.console import Console, ConsoleOptions
from rich.table import Table
from rich.text import Text

from bogglekit.board import Board
from bogglekit.dice import die_text
from bogglekit.documents import Document, score_document, scored_board_document
from bogglekit.drawing.boards import label
from bogglekit.drawing.terminal import Report, draw_board
from bogglekit.language import Language
from bogglekit.rules import Rules
from bogglekit.support.messages import counted, listed, printable, totals
from bogglekit.tray import ANY

if TYPE_CHECKING:
    from bogglekit.analysis.best_boards import BestFound
    from bogglekit.analysis.board_searches import ScoredBoard
    from bogglekit.analysis.distribution import Distribution
    from bogglekit.analysis.longest_words import Longest
    from bogglekit.analysis.rollability import Obstacle, Rollability
    from bogglekit.analysis.surveys import Survey

_PERCENTILES = (1, 10, 25, 50, 75, 90, 99)
_BINS = 24
_MAX_TIES_SHOWN = 10
_PARTIAL_BLOCKS = ("", *"▏▎▍▌▋▊▉")  # from none to seven eighths


def rollability_document(result: Rollability) -> Document:
    placement = result.placement and [list(map(die_text, row)) for row in result.placement]
    return {
        "board": result.board.line(),
        "dice": result.dice,
        "rollable": result.rollable,
        "ways": _decimal_string(result.ways),
        "arrangements": _decimal_string(result.arrangements),
        "placement": placement,
        "obstacle": result.obstacle and asdict(result.obstacle),
    }


def report_rollability(result: Rollability, language: Language) -> Report:
    dice = dice_phrase(result.dice)
    if obstacle := result.obstacle:
        yield Text.assemble(("Not rollable", "bold red"), f" with {dice}: {_explain(obstacle)}.")
        if obstacle.tiles == ("q",) and not obstacle.die_count:
            yield Text("For a Qu face, write [qu] or add -r classic.", "dim")
        return
    ways = "1 way" if result.ways == 1 else f"{_large_number(result.ways, max_digits=40)} ways"
    odds = ""
    if result.placement:
        odds = f", or 1 roll in {_large_number(result.arrangements // result.ways)}"
    yield Text.assemble(("Rollable", "bold green"), f" with {dice} in {ways}{odds}.")
    if result.placement:
        yield Text("One way, with each tile's die:\n")
        table = Table.grid(padding=(0, 3))
        for tiles_in_row, dice_in_row in zip(result.board.rows, result.placement, strict=True):
            cells = (
                Text.assemble((label(tile, language), "bold"), " ", (die_text(die), "dim"))
                for tile, die in zip(tiles_in_row, dice_in_row, strict=True)
            )
            table.add_row(*cells)
        yield table


def _explain(obstacle: Obstacle) -> str:
    """Return a clause such as "2 cells show z, and only 1 die has it"."""
    tiles = listed([printable(tile) for tile in obstacle.tiles], "or")
    cells = "1 cell shows" if obstacle.cell_count == 1 else f"{obstacle.cell_count:,} cells show"
    if obstacle.die_count == 0:
        dice = "no die has"
    elif obstacle.die_count == 1:
        dice = "only 1 die has"
    else:
        dice = f"only {obstacle.die_count} dice have"
    pronoun = "it" if len(obstacle.tiles) == 1 else "any of those"
    return f"{cells} {tiles}, and {dice} {pronoun}"


def survey_document(survey: Survey) -> Document:
    return {
        "rolls": survey.rolls,
        "seed": survey.seed,
        "dice": survey.dice,
        "arrangements": _decimal_string(survey.arrangements),
        **_statistics_document(survey.scores),
        "word_counts": _statistics_document(survey.word_counts),
        "wordless": survey.wordless,
        "best": score_document(*survey.best),
        "worst": score_document(*survey.worst),
        "commonest": [{"word": word, "rolls": rolls} for word, rolls in survey.commonest],
        "histogram": [
            {"least": least, "most": most, "rolls": rolls}
            for least, most, rolls in survey.scores.bins(_BINS)
        ],
    }


def _statistics_document(values: Distribution) -> Document:
    percentiles = {str(percent): values.percentile(percent) for percent in _PERCENTILES}
    return {"mean": values.mean, "stdev": values.stdev, "percentiles": percentiles}


def report_survey(survey: Survey, rules: Rules) -> Report:
    details = f" of {dice_phrase(survey.dice)}, {printable(rules.name)} rules, seed {survey.seed}"
    yield Text.assemble((counted(survey.rolls, "roll"), "bold"), details + "\n")
    table = Table(box=None, pad_edge=False, header_style="dim")
    for heading in ("", "mean", "sd", *(f"{percent}%" for percent in _PERCENTILES)):
        table.add_column(heading, justify="right" if heading else "left")
    for name, values in (("Score", survey.scores), ("Words", survey.word_counts)):
        percentiles = (f"{values.percentile(percent):,}" for percent in _PERCENTILES)
        table.add_row(name, f"{values.mean:,.1f}", f"{values.stdev:,.1f}", *percentiles)
    yield table
    yield Text()
    yield _Histogram(survey.scores)
    yield Text()
    share = f" (1 in {survey.rolls / survey.wordless:,.0f})" if survey.wordless else ""
    commonest = (
        f"{printable(word)} {rolls / survey.rolls:.1%}" for word, rolls in survey.commonest[:6]
    )
    for heading, text in (
        ("Wordless", counted(survey.wordless, "roll") + share),
        ("Best roll", f"{survey.best.board.line()}  {counted(survey.best.score, 'point')}"),
        ("Worst roll", f"{survey.worst.board.line()}  {counted(survey.worst.score, 'point')}"),
        ("Commonest", ", ".join(commonest) or "no words"),
        ("Arrangements", _large_number(survey.arrangements, max_digits=45)),
    ):
        yield Text.assemble((heading.ljust(14), "bold"), text)


class _Histogram:
    """A bar chart, which rich draws to fit the terminal."""

    def __init__(self, values: Distribution) -> None:
        self._values = values

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        bins = self._values.bins(_BINS)
        labels = [f"{low:,}-{high:,}" if high > low else f"{low:,}" for low, high, _ in bins]
        label_width = max(map(len, labels))
        max_bar_width = max(5, min(options.max_width, 80) - label_width - 9)
        max_count = max(count for _, _, count in bins)
        for name, (_, _, count) in zip(labels, bins, strict=True):
            blocks, eighths = divmod(round(8 * max_bar_width * count / max_count), 8)
            bar = "#" * blocks if options.ascii_only else "█" * blocks + _PARTIAL_BLOCKS[eighths]
            share = f" {count / self._values.total:.1%}"
            yield Text.assemble(name.rjust(label_width), " ", (bar, "cyan"), (share, "dim"))


def longest_document(result: Longest) -> Document:
    return {
        "letters": result.letters,
        "dice": result.dice,
        "using_every_die": result.using_every_die,
        "words": [
            {"word": word, "spellings": spellings, "board": board.line()}
            for word, spellings, board in result.words
        ],
    }


def report_longest(result: Longest, language: Language, *, on_terminal: bool) -> Report:
    """Yield the words with their boards. A terminal gets only a few, and the first one drawn."""
    dice = dice_phrase(result.dice)
    if not result.words:
        yield Text(f"No word of the list can be shown with {dice}.")
        return
    words = counted(len(result.words), "word")
    yield Text.assemble(
        f"The longest with {dice}: ",
        (f"{words} of {counted(result.letters, 'letter')}", "bold"),
        "\n",
    )
    shown = result.words[:_MAX_TIES_SHOWN] if on_terminal else result.words
    if on_terminal:
        yield draw_board(shown[0].board, (), 80, language)
    for _, spellings, board in shown:
        yield Text.assemble((printable("/".join(spellings)), "bold"), "  ", board.line())
    if more := len(result.words) - len(shown):
        yield Text(f"and {more:,} more, which a pipe, -o or --json lists", "dim")
    unit = "cells" if result.dice == ANY else "dice"
    yield Text(f"\n{counted(result.using_every_die, 'word')} can use all {result.cells} {unit}.")


def report_wordless(board: Board, seed: int, language: Language) -> Report:
    yield draw_board(board, (), 80, language)
    yield Text.assemble((board.line(), "bold"), "  no words", (f" (seed {seed})", "dim"))


def best_document(found: BestFound) -> Document:
    boards = [scored_board_document(*each) for each in found.boards]
    return {
        **boards[0],
        "proved": found.proved,
        "objective": found.objective,
        "dice": found.dice,
        "runs": found.runs,
        "seed": found.seed,
        "boards": boards,
    }


def report_best(found: BestFound, language: Language, *, with_drawing: bool) -> Report:
    if with_drawing:
        yield draw_board(found.board, (), 80, language)
    details = f" with {dice_phrase(found.dice)} in {counted(found.runs, 'run')}, seed {found.seed}"
    yield Text.assemble(("Best found", "bold"), details, (" (not proved)", "dim"))
    yield from map(scored_board_line, found.boards)


def scored_board_line(scored: ScoredBoard) -> Text:
    return Text.assemble(
        (scored.board.line(), "bold"), "  ", totals(scored.word_count, scored.score)
    )


def dice_phrase(name: str) -> str:
    """Return how a sentence names a set of dice, such as "the standard dice"."""
    phrases = {ANY: "any letters", "standard, with repeats": "the standard dice with repeats"}
    return phrases.get(name, f"the {printable(name)} dice")


def _large_number(number: int, max_digits: int = 9) -> str:
    """Return the number in full, or as "about 5.9 x 10^25" if it has too many digits."""
    if number < 10**max_digits:
        return f"{number:,}"
    return f"about {Decimal(number):.1e}".replace("e+", " x 10^")


def _decimal_string(number: int) -> str:
    return str(Decimal(number))  # `str` refuses an int of thousands of digits
