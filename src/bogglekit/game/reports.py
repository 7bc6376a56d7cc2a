"""A round of `play` and the result of `judge`, as a terminal shows them."""

import math
from textwrap import fill, indent

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from bogglekit.drawing.terminal import Report, draw_board, path_text
from bogglekit.formats.bonus_grids import bonus_line
from bogglekit.game.hints import Hint
from bogglekit.game.judging import Entry, Judgement
from bogglekit.game.rounds import Play, Round, Summary
from bogglekit.reports import meaning_paragraph, rejection_line, word_column_width
from bogglekit.support.messages import counted, listed, printable, totals

HELP = "Type words, or ? for a hint. The commands are /rotate, /pause and /done."
PAUSED = "Paused. Press Enter to go on."
_MAX_MISSED_SHOWN = 8
_RESULTS = {
    "won": ("You win!", "bold green"),
    "lost": ("The computer wins.", "bold"),
    "tied": ("It is a tie.", "bold"),
}


def status_line(game: Round) -> Text:
    """Return the time left and both scores."""
    line = Text()
    if (left := game.seconds_left) is not None:
        minutes, seconds = divmod(math.ceil(left), 60)
        line.append(f"{minutes}:{seconds:02}   ", "bold red" if left <= 15 else "bold")
    line.append(f"You {game.score:,}", "bold cyan")
    return line.append(f"   Computer ({game.level}) {game.computer_score:,}")


def rules_line(game: Round, list_name: str) -> Text:
    rules = game.solution.rules
    words = f"{counted(game.word_count, 'word')} of {rules.min_length} letters or more"
    return Text(printable(f"{words}, {rules.name} rules, {list_name} list"), "dim")


def found_line(game: Round) -> Text:
    """Return the words found so far, the latest first."""
    words = [play.word for play in reversed(game.plays) if play.verdict == "valid"]
    return Text(printable(" ".join(words)), "cyan", no_wrap=True, overflow="ellipsis")


def play_line(play: Play) -> Text:
    """Return the reply to a word: its points, or why it does not count."""
    word = printable(play.word), "bold"
    if play.verdict == "valid":
        return Text.assemble(word, (f" +{play.points:,}", "bold green"))
    style = "yellow" if play.verdict == "already-found" else "red"
    return Text.assemble(word, ": ", (play.reason, style), (f" ({play.verdict})", "dim"))


def hint_line(hint: Hint) -> Text:
    return Text.assemble((hint.message, "yellow"), (f" {path_text(hint.path)}".rstrip(), "dim"))


def report_summary(summary: Summary, terminal_width: int | None) -> Report:
    """Yield the missed words, the scores and the result.

    A terminal gets the first few missed words, each with its first sense, so that the board stays
    in view. Any other output gets them all.
    """
    solution = summary.solution
    missed = summary.missed[:_MAX_MISSED_SHOWN] if terminal_width else summary.missed
    if not missed and not summary.found:
        yield Text(f"There are no words on {solution.board.line()}.")
        return
    if missed and terminal_width:  # on a terminal, which no longer shows the round's board
        yield draw_board(solution.board, (), 80, solution.lexicon.language)
    if missed:
        yield Text.assemble(
            ("Missed", "bold cyan"),
            (f", {summary.common_means} ones first, with paths as (row,column) from 0", "dim"),
        )
        spellings = [printable("/".join(solution.spellings(word))) for word in missed]
        column_width = max(map(cell_len, spellings))
        for word, spelling in zip(missed, spellings, strict=True):
            yield Text.assemble(
                "  ",
                (set_cell_size(spelling, column_width), "bold" if word in summary.common else ""),
                f" {solution.points(word):4,}  ",
                (path_text(solution.path(word)), "dim"),
            )
            if terminal_width and (senses := summary.glossary.senses(word)):
                yield meaning_paragraph(str(senses[0]), terminal_width, margin=4)
        if unlisted := len(summary.missed) - len(missed):
            yield Text(f"  and {unlisted:,} more, which --json lists", "dim")
        yield Text()
    hints = f", {counted(summary.hints, 'hint')}" if summary.hints else ""
    for name, score, words, extra in (
        ("You", summary.score, summary.found, hints),
        (f"Computer ({summary.level})", summary.computer_score, summary.computer_words, ""),
    ):
        yield Text.assemble((name.ljust(21), "bold"), totals(len(words), score), extra)
    share = f" You got {summary.share:.0%} of the possible {counted(summary.possible, 'point')}"
    board = solution.board
    bonuses = f" with --bonuses {bonus_line(board.bonuses)}" if board.bonuses else ""
    yield Text.assemble(_RESULTS[summary.result], f"{share} on {board.line()}{bonuses}.")


def report_judgement(judgement: Judgement) -> Report:
    column_width = word_column_width(
        entry.ruling.word for player in judgement.players for entry in player.words
    )
    for name, score, entries in judgement.players:
        yield Text.assemble((printable(name), "bold cyan"), ": ", (counted(score, "point"), "bold"))
        yield from (_entry_line(entry, column_width) for entry in sorted(entries, key=_entry_order))
        yield Text("" if entries else "  no words\n", "dim")
    solution = judgement.solution
    if judgement.missed:
        missed = (f"{solution.spellings(w)[0]}({solution.points(w):,})" for w in judgement.missed)
        yield Text("The best that nobody found", "bold")
        # The space before each bracket goes in after wrapping, so that a word keeps its points.
        paragraph = fill(printable(", ".join(missed)), 66).replace("(", " (")
        yield Text(indent(paragraph, "  ") + "\n")
    if not any(player.score for player in judgement.players):
        yield Text("Nobody scored, so it is a tie.", "bold")
        return
    ranking = sorted(judgement.players, key=lambda player: -player.score)
    winners = listed(list(map(printable, judgement.winners)))
    result = f"{winners} {'wins' if len(judgement.winners) == 1 else 'tie'}"
    others = ", ".join(f"{p.name} {p.score:,}" for p in ranking[len(judgement.winners) :])
    yield Text.assemble(
        (f"{result} with {counted(ranking[0].score, 'point')}", "bold green"),
        f"; {printable(others)}." if others else ".",
    )


def _entry_order(entry: Entry) -> tuple[bool, bool]:
    """Sort words that score first, then shared words, and then invalid ones."""
    return not entry.ruling, bool(entry.shared_with)


def _entry_line(entry: Entry, column_width: int) -> Text:
    word = printable(entry.ruling.word)
    gap = " " * max(1, column_width - cell_len(word))
    if entry.shared_with:
        others = listed(list(map(printable, entry.shared_with)))
        struck = f"struck out: {others} {'has' if len(entry.shared_with) == 1 else 'have'} it too"
        return Text.assemble("  ", (word, "dim strike"), gap, (struck, "dim"))
    if entry.ruling:
        letters = "".join(letter for _, letter in entry.ruling.wildcards)
        wildcards = f" ?{letters}" if entry.ruling.wildcards else ""
        return Text.assemble("  ", word, gap, (f"+{entry.points:,}", "green"), wildcards)
    return rejection_line(entry.ruling, column_width)
