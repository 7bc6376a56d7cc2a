"""Play a round against the computer, in the terminal.

The board is rolled unless you give one. The rules bring their own size and
timer, unless you give --size, --time-limit or --no-timer. Words may also be
piped in.
"""

import argparse
import os
import sys
import time
from contextlib import suppress
from dataclasses import replace
from datetime import date
from queue import Empty, Queue
from threading import Thread

from rich.text import Text

from bogglekit.board import Board, Path
from bogglekit.cli import board_argument, flags, word_list
from bogglekit.cli.output import open_output, write_result
from bogglekit.cli.parsing import Parser
from bogglekit.cli.running import INTERRUPTED, SUCCESS
from bogglekit.drawing.terminal import console_for
from bogglekit.errors import BoggleError
from bogglekit.formats.text import TextReader
from bogglekit.formats.whitespace import normalize
from bogglekit.game.computer import DEFAULT_LEVEL, LEVELS
from bogglekit.game.deals import board_of_the_day, daily_rules, deal
from bogglekit.game.documents import summary_document
from bogglekit.game.named_games import game_of
from bogglekit.game.reports import HELP, hint_line, play_line, report_summary
from bogglekit.game.rounds import Round
from bogglekit.game.screens import Transcript, open_screen
from bogglekit.search_settings import SearchSettings
from bogglekit.support.messages import listed, quoted
from bogglekit.support.notes import without_notes
from bogglekit.vocabulary.offensive import warn_if_unvouched

EXAMPLES = """\
  boggle play
  boggle play --daily --level hard
  boggle play eeca/alep/hnbo/qtty --no-timer"""

_TICK_SECONDS = 0.25

_MAX_LINE_BYTES = 2**16


class Keyboard:
    """A thread reads standard input into a queue, since `select` takes no console on Windows."""

    def __init__(self, encoding: str | None) -> None:
        self._reader = TextReader(encoding)
        self._lines: Queue[bytes] = Queue(100)
        Thread(target=self._read_lines, daemon=True).start()

    def line(self, seconds: float | None) -> str | None:
        """Return the next line, or None if none comes in time. Raise EOFError at the end."""
        try:
            line = self._lines.get(timeout=seconds)
        except Empty:
            return None
        if not line:
            raise EOFError
        # A stray byte spoils one word. It must not end the round, or put a note on its screen.
        with suppress(BoggleError), without_notes():
            return normalize(self._reader.decode(line, "the line"))
        return normalize(line.decode(errors="replace"))

    def drop_unfinished_line(self) -> None:
        """Discard a word that the timer cut short, which the shell would otherwise get."""
        if sys.platform != "win32" and os.isatty(0):
            import termios

            termios.tcflush(0, termios.TCIFLUSH)

    def _read_lines(self) -> None:
        # Not sys.stdin, since Python cannot exit while a thread holds its lock.
        with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as stream:
            while line := stream.readline(_MAX_LINE_BYTES):
                self._lines.put(line)
        self._lines.put(b"")


def add_arguments(parser: Parser) -> None:
    board_argument.add(parser, optional=True)
    add = parser.add_argument
    add("--daily", action="store_true", help="play the board of the day, as on the page")
    level_help = f"the computer's skill: {listed(list(LEVELS), 'or')} (default: {DEFAULT_LEVEL})"
    add("--level", metavar="LEVEL", choices=LEVELS, default=DEFAULT_LEVEL, help=level_help)
    add("--no-timer", action="store_true", help="play with no time limit")
    flags.add(
        parser,
        "--family-safe",
        *flags.WORDS_AND_RULES,
        *flags.SPECIAL_TILES,
        *flags.DICE,
        "--seed",
        "--time-limit",
        *flags.OUTPUT,
    )


def run(args: argparse.Namespace) -> int:
    if args.no_timer and args.time_limit:
        raise BoggleError("--no-timer and --time-limit cannot go together")
    board, search = _board_and_search(args)
    seconds = None if args.no_timer else args.time_limit or game_of(search.rules).seconds
    if family_safe := flags.is_family_safe(args):
        warn_if_unvouched(search.lexicon)
    status = SUCCESS
    with open_output(args.output, board_argument.input_files(args)) as output:
        game = Round(
            board,
            search,
            time.monotonic,
            level=args.level,
            seconds=seconds,
            family_safe=family_safe,
        )
        keyboard = Keyboard(args.encoding)
        stream = sys.stderr if args.json and output is sys.stdout else sys.stdout
        try:
            with (
                open_screen(
                    game, stream, word_list.name_of(args), is_interactive=os.isatty(0)
                ) as screen,
                suppress(EOFError),
            ):
                _play_until_over(game, keyboard, screen)
        except KeyboardInterrupt:
            status = INTERRUPTED
        keyboard.drop_unfinished_line()
        print("Time is up.\n" if game.seconds_left == 0 else "", file=stream)
        summary = game.summary()
        report = report_summary(summary, console_for(output).width if output.isatty() else None)
        write_result(output, summary_document(summary), report, as_json=args.json)
    return status


def _board_and_search(args: argparse.Namespace) -> tuple[Board, SearchSettings]:
    is_rolled = any(value is not None for value in (args.dice, args.size, args.seed))
    if [args.board is not None, args.daily, is_rolled].count(True) > 1:
        raise BoggleError("give only one of BOARD, --daily, or a roll's --seed, --dice and --size")
    if args.board == "-":
        raise BoggleError("the board cannot come from standard input, since the words do")
    if args.board is not None:
        board, lexicon, rules = board_argument.load_board_lexicon_rules(args)
        return board, SearchSettings.of(lexicon, rules, 1, None)
    if args.bonuses is not None:
        raise BoggleError("--bonuses needs a BOARD; a rolled board gets its own")
    lexicon = word_list.load_lexicon(args)
    if args.daily and "rules" not in args.given:
        args.rules = daily_rules(lexicon.language)
    search = SearchSettings.of(lexicon, flags.load_rules(args), 1, None)
    if args.daily:
        return board_of_the_day(search, date.today()).board, search
    dealt = deal(search, args.dice, args.size, args.seed, family_safe=flags.is_family_safe(args))
    return dealt.board, search


def _play_until_over(game: Round, keyboard: Keyboard, screen: Transcript) -> None:
    screen.start()
    while not game.is_over:
        line = keyboard.line(_TICK_SECONDS)
        if line is None:
            screen.tick()
            continue
        if game.is_paused:
            game.resume()
            screen.start()
        replies: list[Text] = []
        path: Path = ()
        for entry in line.replace(",", " ").split():
            if entry.lower() in ("/done", "/quit"):
                game.finish()
                break
            if entry.lower() == "/pause":
                game.pause()
                break
            if entry.lower() == "/rotate":
                screen.rotate()
            elif entry.lower() in ("?", "/hint"):
                hint = game.hint()
                replies.append(hint_line(replace(hint, path=screen.as_shown(hint.path))))
                path = hint.path
            elif entry == "/help":
                replies.append(Text(HELP))
            elif entry.startswith("/"):
                replies.append(Text(f"{quoted(entry)} is not a command; /help lists them"))
            else:
                play = game.play(entry)
                replies.append(play_line(play))
                path = play.path
        screen.show(replies, path)
        if game.is_paused:
            screen.hide()
