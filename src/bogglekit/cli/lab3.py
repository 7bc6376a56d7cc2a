"""Write every word of four letters or more on a square board to a file.

This is the program that lab 3 of BYU's CS235 asks for.
"""

import os
import sys
from collections.abc import Sequence

from bogglekit.board import Board
from bogglekit.cli import file_arguments, flags, running
from bogglekit.cli.input_warnings import warn_about_accents, warn_if_mismatched
from bogglekit.cli.output import open_output
from bogglekit.cli.parsing import Parser
from bogglekit.course.lab3 import lab3_lines, read_square
from bogglekit.course.swapped_arguments import check_order
from bogglekit.errors import BoggleError, UnsureError
from bogglekit.formats.files import Source
from bogglekit.formats.settings import locate
from bogglekit.formats.text import TextReader, text_or_picture
from bogglekit.geometry import describe
from bogglekit.language import Language
from bogglekit.lexicon import Lexicon
from bogglekit.solver import solve


def main(argv: Sequence[str] | None = None) -> int:
    return running.run("lab3", lambda: _run(sys.argv[1:] if argv is None else argv))


def build_parser() -> Parser:
    example = "example:\n  lab3 dictionary.txt board.txt output.txt"
    parser = Parser(prog="lab3", description=__doc__, epilog=example)
    parser.add_argument("dictionary", metavar="DICTIONARY", help="a file with a word on each line")
    parser.add_argument(
        "board", metavar="BOARD", help="a file of tiles separated by white space, or a picture"
    )
    parser.add_argument(
        "output", metavar="OUTPUT", help="the file to write: the board, a blank line and the words"
    )
    flags.add(parser, "--language", "--encoding")
    return parser


def _run(argv: Sequence[str]) -> int:
    args = build_parser().parse(argv)
    if os.path.isfile(args.dictionary):  # a student's file wins over a bundled list of its name
        args.dictionary = Source.file(args.dictionary)
    language = Language.of(args.language)
    source = file_arguments.source(args.board)
    text = _board_text(source, flags.text_reader(args), language)
    check_order(locate("words", args.dictionary), source, text, args.output)
    rows = read_square(language.lower(text), source.name)
    board = Board.literal(rows)
    lexicon = Lexicon.load(args.dictionary, args.language, encoding=args.encoding)
    warn_about_accents(lexicon)
    warn_if_mismatched(board, lexicon)
    with open_output(args.output, [source, *flags.input_files(args)]) as output:
        output.writelines(lab3_lines(rows, solve(board, lexicon, threads=None)))
    return running.SUCCESS


def _board_text(source: Source, text_reader: TextReader, language: Language) -> str:
    content = text_or_picture(source, text_reader)
    if isinstance(content, str):
        return content
    try:
        board = Board.from_picture(content, language=language, name=source.name)
    except UnsureError as error:
        from bogglekit.cli.doubtful_tiles import corrected

        board = corrected(error, has_bonuses=False)
    if board.shape[0] != board.shape[1]:
        raise BoggleError(f"the board in {source.name} is {describe(board.shape)}, and not square")
    return str(board)
