"""BOARD: `-` for standard input, or a file that exists, or else the board itself."""

import argparse
import os
import re

from bogglekit.board import Board, as_board
from bogglekit.cli import flags
from bogglekit.cli.input_warnings import warn_if_mismatched
from bogglekit.cli.parsing import Parser
from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules
from bogglekit.support import limits

_USUAL_SUFFIXES = (".txt", ".csv", ".tsv", ".dat", ".json", ".gz", ".board")


def add(parser: Parser, *, optional: bool = False) -> None:
    parser.add_argument(
        "board",
        metavar="BOARD",
        nargs="?" if optional else None,
        help="a file, - for standard input, or the board itself, such as rbo/oit/roh",
    )


def source(argument: str) -> Source:
    return Source.stdin() if argument == "-" else Source.file(os.path.expanduser(argument))


def files(argument: str) -> list[Source]:
    """The file that the argument names, if it names one."""
    is_file = argument == "-" or os.path.exists(argument) or _is_file_name(argument)
    return [source(argument)] if is_file else []


def inputs(args: argparse.Namespace) -> list[Source]:
    """The files that the board, its bonuses and the other flags name."""
    texts = (getattr(args, name, None) for name in ("board", "bonuses"))
    return [*(file for text in texts if text for file in files(text)), *flags.named_files(args)]


def read(args: argparse.Namespace, rules: Rules) -> Board:
    options = {"wildcards": rules.wildcards, "bonuses": not rules.scores_by_length}
    if named := files(args.board):
        board = Board.load(named[0], language=args.language, encoding=args.encoding, **options)
    else:
        board = as_board(args.board, rules)
    if (grid := getattr(args, "bonuses", None)) is None:
        return board
    if rules.scores_by_length:
        raise BoggleError("--bonuses needs rules with bonus tiles, such as -r ruzzle")
    for file in files(grid):
        text = flags.text_reader(args).read(file, limits.BOARD_BYTES, "a bonus grid")
        return board.with_bonuses(text, name=file.name)
    return board.with_bonuses(grid, name="--bonuses")


def question(args: argparse.Namespace) -> tuple[Board, Lexicon, Rules]:
    """What a command about one board starts from, with a note if they seem not to fit."""
    rules = flags.rules(args)
    board, lexicon = read(args, rules), flags.lexicon(args)
    warn_if_mismatched(board, lexicon)
    return board, lexicon, rules


def _is_file_name(argument: str) -> bool:
    """A missing board.txt must be an error, and not a 3x3 board with a hole."""
    parts = argument.replace(os.sep, "/").split("/")
    if argument.startswith(("/", "~")) or (len(parts) > 1 and os.path.isdir(parts[0])):
        return True
    if argument.lower().endswith(_USUAL_SUFFIXES):
        return True
    has_equal_rows = len(parts) > 1 and len(set(map(len, parts))) == 1
    return not has_equal_rows and re.search(r"\w\.[A-Za-z]\w{1,4}$", argument) is not None
