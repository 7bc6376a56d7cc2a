"""Grade a class, a student's program, or a list of a board's words.

--class and --submission build the work, and run it on an assignment's cases.
--program alone does that for a program that is built already. For these,
--time-limit is the CPU time of each run (default: 10 seconds). ANSWER is a
plain list of words or the output of lab3.
"""

import argparse
import os
from math import isqrt

from bogglekit.board import Board
from bogglekit.cli import board_argument, class_grading, file_arguments, flags, word_list
from bogglekit.cli.input_warnings import warn_if_mismatched
from bogglekit.cli.output import open_output, print_report, write_result
from bogglekit.cli.parsing import Parser
from bogglekit.cli.running import NO, SUCCESS
from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source
from bogglekit.formats.settings import locate
from bogglekit.formats.text import TextReader, text_or_picture
from bogglekit.geometry import cut, is_square
from bogglekit.grading.answer_text import decode_answer, visible_text
from bogglekit.grading.assignments import DEFAULT
from bogglekit.grading.grades import grade
from bogglekit.grading.output_files import DEFAULT_FOLDER, check_folder
from bogglekit.grading.programs import grade_program
from bogglekit.grading.reports import (
    TOLD_IN_FULL,
    TrialLines,
    grade_document,
    program_document,
    report_grade,
    report_program,
)
from bogglekit.grading.trials import Trial
from bogglekit.support import limits
from bogglekit.support.notes import note

EXAMPLES = """\
  boggle grade --class submissions/ -o marks.csv --feedback reports/
  boggle grade --class submissions.zip --gradebook grades.csv
  boggle grade --submission boggle.cpp --assignment score-board
  boggle grade board.txt output.txt -d dictionary.txt
  boggle grade --program "./a.out {dictionary} {board} {output}\""""

_ANSWER_ONLY_FLAGS = (
    "dictionary",
    "add",
    "exclude",
    "no_names",
    "rules",
    "min_length",
    "language",
    "wildcard",
    "bonuses",
)


def add_arguments(parser: Parser) -> None:
    board_argument.add(parser, optional=True)
    parser.add_argument(
        "answer", metavar="ANSWER", nargs="?", help="the file to grade, or - for standard input"
    )
    class_grading.add_arguments(parser)
    parser.add_argument(
        "--lab3",
        action="store_true",
        help="require the output format of lab3, so that a plain list fails",
    )
    parser.add_argument(
        "--program",
        metavar="COMMAND",
        help="the command that runs the program; {dictionary}, {board} and {output} "
        "stand for its files, which otherwise go at the end",
    )
    parser.add_argument(
        "--keep",
        metavar="FOLDER",
        help=f"where to save the program's smallest failing case (default: {DEFAULT_FOLDER})",
    )
    flags.add(
        parser,
        *flags.WORDS_AND_RULES,
        *flags.SPECIAL_TILES,
        "--seed",
        "--time-limit",
        *flags.OUTPUT,
    )


def run(args: argparse.Namespace) -> int:
    if modes := [
        flag for key, flag in class_grading.MODES.items() if getattr(args, key) is not None
    ]:
        if args.board is not None:
            raise BoggleError(f"{modes[0]} takes one path, and no BOARD or ANSWER")
        if flag := _first_given(args, (*_ANSWER_ONLY_FLAGS, "lab3", "keep")):
            raise BoggleError(f"{modes[0]} goes by its --assignment, and takes no {flag}")
        return class_grading.run(args)
    if flag := _first_given(args, class_grading.OPTIONS):
        raise BoggleError(f"{flag} is for --class or --submission")
    if args.program is None:
        if flag := _first_given(args, ("assignment", "no_sandbox")):
            raise BoggleError(f"{flag} is for --class, --submission or --program")
        if args.answer is None:
            args.parser.error(_what_is_missing(args.board))
        if args.keep is not None or args.seed is not None:
            raise BoggleError("--keep and --seed are for --program")
        return _grade_answer(args)
    if args.board is not None:
        raise BoggleError("--program takes no BOARD: put the whole of its command in quotes")
    if flag := _first_given(args, _ANSWER_ONLY_FLAGS):
        raise BoggleError(f"--program goes by its --assignment, and takes no {flag}")
    return _grade_program(args)


def _what_is_missing(board: str | None) -> str:
    if not board:
        return "missing --class, --submission or --program, or BOARD and ANSWER"
    if os.path.isdir(board) or board.lower().endswith((".zip", ".cpp", ".java", ".py")):
        return f"missing --submission or --class before {board}"
    return "missing ANSWER"


def _first_given(args: argparse.Namespace, names: tuple[str, ...]) -> str | None:
    changed = (name for name in names if getattr(args, name) != args.parser.get_default(name))
    given = (name for name in changed if name not in args.implied)
    return next(("--" + name.replace("_", "-") for name in given), None)


def _grade_answer(args: argparse.Namespace) -> int:
    if args.board == args.answer == "-":
        raise BoggleError("only one of BOARD and ANSWER can come from standard input")
    lexicon, rules = word_list.load_lexicon(args), flags.load_rules(args)
    source = file_arguments.source(args.answer)
    text_reader = flags.text_reader(args)
    data = source.read(limits.ANSWER_BYTES, "an answer")
    text = visible_text(decode_answer(data)).text
    try:
        board = _lab3_board(args.board, text, text_reader) or board_argument.load_board(args, rules)
    except BoggleError:
        if _lab3_board(args.answer, _file_text(args.board, text_reader), text_reader):
            raise BoggleError("the board comes first, and then the answer") from None
        raise
    warn_if_mismatched(board, lexicon)
    with open_output(args.output, [source, *board_argument.input_files(args)]) as output:
        graded = grade(
            board,
            data,
            lexicon,
            rules=rules,
            lab3=args.lab3,
            encoding=args.encoding,
            time_limit=args.time_limit,
        )
        write_result(output, grade_document(graded), report_grade(graded), as_json=args.json)
    if (graded.missing or graded.extra) and args.dictionary is None:
        note(f"it was graded against the bundled list {word_list.name_of(args)}; -d names another")
    return SUCCESS if graded else NO


def _file_text(argument: str, text_reader: TextReader) -> str:
    """Return the text of the file that the argument names, or "" if it names none or a picture."""
    if not os.path.isfile(argument):
        return ""
    content = text_or_picture(Source.file(argument), text_reader)
    return content if isinstance(content, str) else ""


def _lab3_board(argument: str, answer: str, text_reader: TextReader) -> Board | None:
    """Return the board as `lab3` reads it, if the answer starts with that and a blank line.

    `lab3` takes each token of its file as a tile, so its board can differ from `boggle`'s.
    """
    tiles = _file_text(argument, text_reader).split()
    if not (tiles and is_square(len(tiles))):
        return None
    side = isqrt(len(tiles))
    rows = cut(tiles, side)
    lower_rows = [[tile.lower() for tile in row] for row in rows]
    first_lines = [line.split() for line in answer.lower().split("\n", side + 1)[: side + 1]]
    return Board.literal(rows) if first_lines == [*lower_rows, []] else None


def _grade_program(args: argparse.Namespace) -> int:
    assignment = args.assignment or DEFAULT
    folder = args.keep or DEFAULT_FOLDER
    check_folder(folder)
    inputs = [*class_grading.files_named_in(args.program), locate("assignments", assignment)]
    with open_output(args.output, inputs) as output:
        lines = TrialLines(told_below=TOLD_IN_FULL)

        def progress(trial: Trial) -> None:
            print_report(output, [lines.line(trial)])

        graded = grade_program(
            args.program,
            assignment=assignment,
            seed=args.seed or 0,
            time_limit=args.time_limit,
            progress=None if args.json else progress,
        )
        kept = graded.keep(folder)
        report = report_program(graded, kept)
        write_result(output, program_document(graded, kept), report, as_json=args.json)
    return SUCCESS if graded else NO
