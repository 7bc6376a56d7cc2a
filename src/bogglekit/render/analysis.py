"""Answers about the dice, as JSON and for the terminal."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from decimal import Decimal
from typing import TYPE_CHECKING

from rich.console import Console, ConsoleOptions
from rich.table import Table
from rich.text import Text

from bogglekit.dice import die_text
from bogglekit.render.solver import Document, score_document, scored_document
from bogglekit.render.terminal import Report, draw_board
from bogglekit.rules import Rules
from bogglekit.support.messages import counted, listed, printable, totals

if TYPE_CHECKING:
    from bogglekit.analysis.best_boards import BestFound
    from bogglekit.analysis.distribution import Distribution
    from bogglekit.analysis.found_boards import ScoredBoard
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


def dice_phrase(name: str) -> str:
    phrases = {"any": "any letters", "standard, with repeats": "the standard dice with repeats"}
    return phrases.get(name, f"the {printable(name)} dice")


def report_rollability(answer: Rollability) -> Report:
    dice = dice_phrase(answer.dice)
    if obstacle := answer.obstacle:
        tiles = listed([printable(tile) for tile in obstacle.tiles], "or")
        having = {0: "no die has", 1: "only 1 die has"}.get(
            obstacle.die_count, f"only {obstacle.die_count} dice have"
        )
        cells = (
            "1 cell shows" if obstacle.cell_count == 1 else f"{obstacle.cell_count:,} cells show"
        )
        it = "it" if len(obstacle.tiles) == 1 else "any of those"
        yield Text.assemble(
            ("Not rollable", "bold red"), f" with {dice}: {cells} {tiles}, and {having} {it}."
        )
        if obstacle.tiles == ("q",) and not obstacle.die_count:
            yield Text("For a Qu face, write [qu] or add -r classic.", "dim")
        return
    odds = (
        f", or 1 roll in {_large(answer.arrangements // answer.ways)}" if answer.placement else ""
    )
    ways = f"{_large(answer.ways, digits=40)} way{'s' * (answer.ways != 1)}"
    yield Text.assemble(("Rollable", "bold green"), f" with {dice} in {ways}{odds}.")
    if answer.placement:
        yield Text("One way, with each tile's die:\n")
        table = Table.grid(padding=(0, 3))
        for tiles_in_row, dice_in_row in zip(answer.board.rows, answer.placement, strict=True):
            pairs = zip(tiles_in_row, map(die_text, dice_in_row), strict=True)
            table.add_row(
                *(
                    Text.assemble((tile.capitalize(), "bold"), " ", (die, "dim"))
                    for tile, die in pairs
                )
            )
        yield table


def report_survey(survey: Survey, rules: Rules) -> Report:
    about = f" of {dice_phrase(survey.dice)}, {printable(rules.name)} rules, seed {survey.seed}"
    yield Text.assemble((counted(survey.rolls, "roll"), "bold"), about + "\n")
    table = Table(box=None, pad_edge=False, header_style="dim")
    for heading in ("", "mean", "sd", *(f"{percent}%" for percent in PERCENTILES)):
        table.add_column(heading, justify="right" if heading else "left")
    for name, values in (("Score", survey.scores), ("Words", survey.word_counts)):
        percentiles = (f"{values.percentile(percent):,}" for percent in PERCENTILES)
        table.add_row(name, f"{values.mean:,.1f}", f"{values.stdev:,.1f}", *percentiles)
    yield table
    yield Text()
    yield _Histogram(survey.scores)
    yield Text()
    share = f" (1 in {survey.rolls / survey.wordless:,.0f})" if survey.wordless else ""
    commonest = (
        f"{printable(word)} {rolls / survey.rolls:.1%}" for word, rolls in survey.commonest[:6]
    )
    for label, text in (
        ("Wordless", counted(survey.wordless, "roll") + share),
        ("Best roll", f"{survey.best.board.line()}  {counted(survey.best.score, 'point')}"),
        ("Worst roll", f"{survey.worst.board.line()}  {counted(survey.worst.score, 'point')}"),
        ("Commonest", ", ".join(commonest) or "no words"),
        ("Arrangements", _large(survey.arrangements, digits=45)),
    ):
        yield Text.assemble((label.ljust(14), "bold"), text)


def report_longest(answer: Longest) -> Report:
    dice = dice_phrase(answer.dice)
    if not answer.words:
        yield Text(f"No word of the list can be shown with {dice}.")
        return
    words = counted(len(answer.words), "word")
    yield Text.assemble(
        f"The longest with {dice}: ",
        (f"{words} of {counted(answer.letters, 'letter')}", "bold"),
        "\n",
    )
    for _, spellings, board in answer.words:
        yield Text.assemble((printable("/".join(spellings)), "bold"), "  ", board.line())
    every = "cells" if answer.dice == "any" else "dice"
    yield Text(f"\n{counted(answer.using_every_die, 'word')} can use all {answer.cells} {every}.")


def report_best(found: BestFound, *, drawn: bool) -> Report:
    if drawn:
        yield draw_board(found.board, (), 80)
    about = f" with {dice_phrase(found.dice)} in {counted(found.runs, 'run')}, seed {found.seed}"
    yield Text.assemble(("Best found", "bold"), about, (" (not proved)", "dim"))
    yield from map(scored_line, found.boards)


def scored_line(scored: ScoredBoard) -> Text:
    return Text.assemble(
        (scored.board.line(), "bold"), "  ", totals(scored.word_count, scored.score)
    )


class _Histogram:
    def __init__(self, values: Distribution) -> None:
        self._values = values

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        bins = self._values.bins(BINS)
        labels = [f"{least:,}" + f"-{most:,}" * (most > least) for least, most, _ in bins]
        indent = max(map(len, labels))
        room = max(5, min(options.max_width, 80) - indent - 9)
        tallest = max(count for _, _, count in bins)
        for label, (_, _, count) in zip(labels, bins, strict=True):
            whole, eighths = divmod(round(8 * room * count / tallest), 8)
            bar = "#" * whole if options.ascii_only else "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()
            share = f" {count / self._values.total:.1%}"
            yield Text.assemble(label.rjust(indent), " ", (bar, "cyan"), (share, "dim"))


def _large(number: int, digits: int = 9) -> str:
    return (
        f"{number:,}"
        if number < 10**digits
        else f"about {Decimal(number):.1e}".replace("e+", " x 10^")
    )
