"""The BOARD argument, which is `-` for standard input, a file, or else the board itself."""

import argparse

from bogglekit.board import Board, as_board
from bogglekit.cli import flags, word_list
from bogglekit.cli.file_arguments import as_file
from bogglekit.cli.input_warnings import is_a_board, warn_if_mismatched
from bogglekit.cli.parsing import Parser
from bogglekit.errors import AdviceError, BoggleError, UnsureError
from bogglekit.formats.files import Source
from bogglekit.formats.swapped_inputs import WordListError
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules
from bogglekit.support import limits
from bogglekit.support.notes import note
from bogglekit.tiles import HOLE


def add(parser: Parser, *, optional: bool = False) -> None:
    parser.add_argument(
        "board",
        metavar="BOARD",
        nargs="?" if optional else None,
        help="a file or a picture, - for standard input, or the board itself, such as rbo/oit/roh",
    )


def input_files(args: argparse.Namespace) -> list[Source]:
    """Return the files that BOARD and the flags name, which an output must not overwrite."""
    arguments = getattr(args, "board", None), getattr(args, "bonuses", None)
    files = [as_file(argument) for argument in arguments if argument]
    return [*filter(None, files), *flags.input_files(args)]


def load_board(args: argparse.Namespace, rules: Rules) -> Board:
    """Return the board that BOARD gives, with any --bonuses."""
    options = {"wildcards": rules.wildcards, "bonuses": not rules.scores_by_length}
    if file := as_file(args.board):
        try:
            board = Board.load(file, language=args.language, encoding=args.encoding, **options)
        except UnsureError as error:
            from bogglekit.cli.doubtful_tiles import corrected

            board = corrected(error, has_bonuses=options["bonuses"])
    else:
        board = as_board(args.board, rules)
    if getattr(args, "wildcard", False) and not board.has_wildcards and _has_hole(board):
        note("the board has no wildcard, which is written ?: a *, ., _, - or # is a hole")
    if (grid := getattr(args, "bonuses", None)) is None:
        return board
    if rules.scores_by_length:
        raise BoggleError("--bonuses needs rules with bonus tiles, such as -r ruzzle")
    if file := as_file(grid):
        text = flags.text_reader(args).read(file, limits.BOARD_BYTES, "a bonus grid")
        return board.with_bonuses(text, name=file.name)
    return board.with_bonuses(grid, name="--bonuses")


def load_board_lexicon_rules(args: argparse.Namespace) -> tuple[Board, Lexicon, Rules]:
    """Return the board, the word list and the rules. Warn if the first two seem not to match."""
    rules = flags.load_rules(args)
    try:
        board, lexicon = load_board(args, rules), word_list.load_lexicon(args)
    except WordListError as error:
        if is_a_board(args.dictionary):
            raise AdviceError(str(error), "are the board and the list swapped?") from None
        raise
    warn_if_mismatched(board, lexicon)
    return board, lexicon, rules


def _has_hole(board: Board) -> bool:
    return any(HOLE in row for row in board.rows)
