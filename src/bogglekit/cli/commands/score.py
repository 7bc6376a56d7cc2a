"""Print the score of a board, or of each board in a file."""

import argparse
from collections.abc import Iterator

from bogglekit.board import Board, as_board
from bogglekit.cli import board_argument, file_arguments, flags, word_list
from bogglekit.cli.output import is_replaced_whole, open_output
from bogglekit.cli.parsing import Parser
from bogglekit.cli.running import SUCCESS
from bogglekit.errors import BadBoardError, BoggleError, TimeLimitError
from bogglekit.formats.board_lines import is_comment_line
from bogglekit.formats.files import Source
from bogglekit.solver import score_board, score_boards
from bogglekit.support import limits
from bogglekit.support.deadline import Deadline
from bogglekit.support.messages import file_name

EXAMPLES = """\
  boggle score pers/latg/sine/ters -r classic
  boggle score --batch boards.txt -o scores.txt"""


def add_arguments(parser: Parser) -> None:
    board_argument.add(parser, optional=True)
    parser.add_argument(
        "--batch",
        metavar="FILE",
        help="score the board on each line of this file (- for standard input)",
    )
    flags.add(
        parser, *flags.WORDS_AND_RULES, *flags.SPECIAL_TILES, *flags.THREADS_AND_TIME, *flags.OUTPUT
    )


def run(args: argparse.Namespace) -> int:
    if (args.board is None) == (args.batch is None):
        args.parser.error("score takes either a BOARD or --batch FILE")
    if args.batch is None:
        inputs, results = [], _score_one(args)
    elif args.bonuses is not None:
        raise BoggleError("--bonuses is for one board, and cannot go with --batch")
    else:
        inputs = [file_arguments.source(args.batch)]
        results = _BatchScorer(inputs[0], args).results()
    with open_output(args.output, [*inputs, *board_argument.input_files(args)]) as output:
        for text in results:
            output.write(text)
            output.flush()
    return SUCCESS


def _score_one(args: argparse.Namespace) -> Iterator[str]:
    board, lexicon, rules = board_argument.load_board_lexicon_rules(args)
    score = score_board(
        board, lexicon, rules=rules, threads=args.threads, time_limit=args.time_limit
    )
    yield _score_json(board.lower(lexicon.language), score) if args.json else f"{score}\n"


def _score_json(board: Board, score: int) -> str:
    from bogglekit.documents import json_line, score_document

    return json_line(score_document(board, score))


class _BatchScorer:
    """Scores a file of boards, with a line of output for each line of input.

    A blank line or a comment gets a blank line, except in JSON, where it gets none.
    """

    def __init__(self, source: Source, args: argparse.Namespace) -> None:
        self._source = source
        self._args = args
        self._rules = flags.load_rules(args)
        self._lexicon = word_list.load_lexicon(args)
        self._deadline = Deadline(args.time_limit)

    def results(self) -> Iterator[str]:
        """Yield the output in chunks. At a bad board, yield the scores before it and then raise."""
        text_reader = flags.text_reader(self._args)
        lines_done = 0
        for text in text_reader.stream(self._source, limits.BOARD_BYTES, "a board"):
            lines = text.split("\n")
            board_lines: range | list[int] = range(len(lines))
            # Looking at each line is slow, so it is done only if some may have no board.
            if "#" in text or not all(map(str.strip, lines)):
                board_lines = [
                    i for i in board_lines if lines[i].strip() and not is_comment_line(lines[i])
                ]
            try:
                yield self._score(lines, board_lines)
            except BadBoardError as error:
                bad_line = board_lines[error.index]
                yield self._score(lines[:bad_line], board_lines[: error.index])
                cause = error.cause.replace("line 1 of the board", "the board")
                if is_replaced_whole(self._args.output):
                    cause += f"; {file_name(self._args.output)} was left as it was"
                raise BoggleError(
                    f"line {lines_done + bad_line + 1} of {self._source.name}: {cause}"
                ) from None
            lines_done += len(lines)

    def _score(self, lines: list[str], board_lines: range | list[int]) -> str:
        """Return the output for the lines. `board_lines` has the indexes of those with a board."""
        boards = (
            lines if len(board_lines) == len(lines) else [lines[number] for number in board_lines]
        )
        try:
            scores = score_boards(
                boards,
                self._lexicon,
                rules=self._rules,
                threads=self._args.threads,
                time_limit=self._deadline.check(),
            ).tolist()
        except TimeLimitError:
            raise self._deadline.error() from None
        if self._args.json:
            parsed = (as_board(board, self._rules) for board in boards)
            lowered = (board.lower(self._lexicon.language) for board in parsed)
            return "".join(map(_score_json, lowered, scores))
        if boards is not lines:
            score_by_line = dict(zip(board_lines, scores, strict=True))
            scores = [score_by_line.get(number, "") for number in range(len(lines))]
        return "\n".join(map(str, [*scores, ""]))
