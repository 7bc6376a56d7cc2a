"""Compare an answer with the right one, or test a lab3 program.

ANSWER is a plain list of words or the output of lab3. With --program, the cases are generated, and
--time-limit is for each run (default: 10 seconds).
"""

import argparse
import os
from math import isqrt

from bogglekit.board import Board
from bogglekit.cli import board_argument, flags
from bogglekit.cli.console import present, show
from bogglekit.cli.input_warnings import warn_if_mismatched
from bogglekit.cli.output import open_output
from bogglekit.cli.parsing import Parser
from bogglekit.cli.running import NO, SUCCESS
from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source
from bogglekit.formats.text import TextReader
from bogglekit.formats.tiles import cut, is_square
from bogglekit.grading.grades import grade
from bogglekit.grading.programs import (
    DEFAULT_FOLDER,
    DEFAULT_SECONDS,
    Trial,
    check_folder,
    grade_program,
)
from bogglekit.lexicon import DEFAULT
from bogglekit.render.grading import (
    grade_document,
    program_document,
    report_grade,
    report_program,
    trial_line,
)
from bogglekit.support import limits
from bogglekit.support.notes import note

EXAMPLES = """\
  boggle grade board.txt output.txt -d dictionary.txt
  boggle grade --program "./a.out {dictionary} {board} {output}\""""

_OF_AN_ANSWER = "dictionary", "rules", "min_length", "language", "wildcard", "bonuses"


def add_arguments(parser: Parser) -> None:
    board_argument.add(parser, optional=True)
    parser.add_argument(
        "answer", metavar="ANSWER", nargs="?", help="a file, or - for standard input"
    )
    parser.add_argument("--lab3", action="store_true", help="a plain list does not pass")
    parser.add_argument(
        "--program",
        metavar="COMMAND",
        help="test this lab3; the three files go at its end, unless it places them",
    )
    parser.add_argument(
        "--keep",
        metavar="FOLDER",
        help=f"where to keep its smallest failing case (default: {DEFAULT_FOLDER})",
    )
    flags.add(parser, *flags.WORDS, *flags.SPECIALS, "--seed", "--time-limit", *flags.RESULTS)


def run(args: argparse.Namespace) -> int:
    if args.program is None:
        if args.answer is None:
            args.parser.error(
                f"missing {'ANSWER' if args.board else 'BOARD and ANSWER, or --program'}"
            )
        if args.keep is not None or args.seed is not None:
            raise BoggleError("--keep and --seed are for --program")
        return _grade_answer(args)
    if args.board is not None:
        raise BoggleError("--program takes no BOARD: put the whole of its command in quotes")
    for name in _OF_AN_ANSWER:
        if getattr(args, name) != args.parser.get_default(name):
            flag = "--" + name.replace("_", "-")
            raise BoggleError(f"--program makes its own cases of lab3, and takes no {flag}")
    return _grade_program(args)


def _grade_answer(args: argparse.Namespace) -> int:
    if args.board == args.answer == "-":
        raise BoggleError("only one of BOARD and ANSWER can come from standard input")
    lexicon, rules = flags.lexicon(args), flags.rules(args)
    source = board_argument.source(args.answer)
    text_reader = flags.text_reader(args)
    text = text_reader.read(source, limits.ANSWER_BYTES, "an answer")
    try:
        board = _as_lab3_read_it(args.board, text, text_reader) or board_argument.read(args, rules)
    except BoggleError:
        if _as_lab3_read_it(args.answer, _text_of(args.board, text_reader), text_reader):
            raise BoggleError("the board comes first, and then the answer") from None
        raise
    warn_if_mismatched(board, lexicon)
    with open_output(args.output, [source, *board_argument.inputs(args)]) as output:
        graded = grade(
            board, text, lexicon, rules=rules, lab3=args.lab3, time_limit=args.time_limit
        )
        present(output, grade_document(graded), report_grade(graded), as_json=args.json)
    if (graded.missing or graded.extra) and args.dictionary == DEFAULT:
        note(f"it was graded against the bundled list {DEFAULT}; -d names another")
    return SUCCESS if graded else NO


def _text_of(argument: str, text_reader: TextReader) -> str:
    is_file = os.path.isfile(argument)
    return text_reader.read(Source.file(argument), limits.BOARD_BYTES, "a board") if is_file else ""


def _as_lab3_read_it(argument: str, answer: str, text_reader: TextReader) -> Board | None:
    """`lab3` takes a file's tokens literally. That is the board, if the answer starts with it."""
    tiles = _text_of(argument, text_reader).split()
    if not (tiles and is_square(len(tiles))):
        return None
    rows = cut(tiles, side := isqrt(len(tiles)))
    top = [line.split() for line in answer.lower().split("\n", side + 1)[: side + 1]]
    return Board.literal(rows) if top == [*([t.lower() for t in row] for row in rows), []] else None


def _grade_program(args: argparse.Namespace) -> int:
    check_folder(args.keep or DEFAULT_FOLDER)
    with open_output(args.output, ()) as output:
        last = ""

        def progress(trial: Trial) -> None:
            nonlocal last
            show(output, [trial_line(trial, is_repeat=trial.message == last != "")])
            last = trial.message

        graded = grade_program(
            args.program,
            seed=args.seed or 0,
            time_limit=args.time_limit or DEFAULT_SECONDS,
            progress=None if args.json else progress,
        )
        kept = graded.keep(args.keep or DEFAULT_FOLDER)
        report = report_program(graded, kept)
        present(output, program_document(graded, kept), report, as_json=args.json)
    return SUCCESS if graded else NO
