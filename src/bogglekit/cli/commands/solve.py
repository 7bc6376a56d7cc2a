"""List every word on a board.

With -o board.svg or -o board.pdf, it draws the board instead. With
--family-safe, it leaves offensive words out of the list and the score.
"""

import argparse
from collections.abc import Iterator
from typing import TextIO

from bogglekit.cli import alarm, board_argument, flags
from bogglekit.cli.output import check_picture, is_picture, open_output, print_report, write_json
from bogglekit.cli.parsing import Parser
from bogglekit.cli.running import NO, SUCCESS
from bogglekit.errors import BoggleError
from bogglekit.solution import ORDERS, Meaning, Solution, in_order, save_picture
from bogglekit.solver import solve
from bogglekit.support.messages import printable, quoted
from bogglekit.support.notes import note

EXAMPLES = """\
  boggle solve rbo/oit/roh
  boggle solve rbo/oit/roh --define --sort points
  boggle solve rbo/oit/roh --show robot -o robot.svg
  boggle solve photo.jpg -r classic
  boggle solve board.txt -d words.txt -r classic --json"""


def add_arguments(parser: Parser) -> None:
    board_argument.add(parser)
    parser.add_argument("--show", metavar="WORD", help="draw this word's path on the board")
    parser.add_argument("--define", action="store_true", help="give each word's meaning")
    parser.add_argument(
        "--sort",
        metavar="points|length|word",
        choices=ORDERS,
        help="list the words with the most points first, the longest first, or by the alphabet",
    )
    flags.add(
        parser,
        "--family-safe",
        *flags.WORDS_AND_RULES,
        *flags.SPECIAL_TILES,
        *flags.THREADS_AND_TIME,
        *flags.OUTPUT,
    )


def run(args: argparse.Namespace) -> int:
    board, lexicon, rules = board_argument.load_board_lexicon_rules(args)
    inputs = board_argument.input_files(args)
    if args.family_safe:
        from bogglekit.vocabulary.offensive import family_safe

        lexicon = family_safe(lexicon, keep=args.show or ())

    def solve_board() -> tuple[Solution, str | None]:
        """Return the solution, and the word of --show if the board has it."""
        solution = solve(
            board, lexicon, rules=rules, threads=args.threads, time_limit=args.time_limit
        )
        return solution, args.show if args.show in solution else None

    if is_picture(args.output):
        if args.define or args.sort:
            raise BoggleError("--define and --sort are for a list of words, and not a picture")
        check_picture(args, inputs)
        solution, shown = solve_board()
        save_picture(solution, args.output, show=shown)
    else:
        with open_output(args.output, inputs) as output:
            solution, shown = solve_board()
            _write(solution, output, shown, args)
    if shown != args.show:
        note(f"{quoted(args.show)} is not one of this board's words; `boggle check` says why")
    return SUCCESS if shown == args.show else NO


def _write(solution: Solution, output: TextIO, show: str | None, args: argparse.Namespace) -> None:
    meaning = _meanings(solution, args) if args.define else None
    if args.json:
        from bogglekit.documents import solution_document

        write_json(output, solution_document(solution, args.sort, meaning))
    elif show or output.isatty():
        from bogglekit.drawing.terminal import console_for
        from bogglekit.reports import report_solution

        width = console_for(output).width
        print_report(output, report_solution(solution, width, show, args.sort, meaning))
    else:
        alarm.stop()
        output.writelines(_word_lines(solution, args.sort, meaning))


def _meanings(solution: Solution, args: argparse.Namespace) -> Meaning:
    from bogglekit.vocabulary.meanings import Glossary

    glossary = Glossary(solution.lexicon, family_safe=flags.is_family_safe(args))
    if not glossary.has_meanings:
        note("--define knows the meanings of English words only")
    return glossary.meaning


def _word_lines(solution: Solution, order: str | None, meaning: Meaning | None) -> Iterator[str]:
    """Yield a line for each word, with all its spellings, so that lines count words.

    Any meaning comes after a tab.
    """
    for word in in_order(solution, order):
        line = printable(" ".join(solution.lexicon.spellings(word)))
        yield f"{line}\t{meaning(word) or ''}\n" if meaning else line + "\n"
