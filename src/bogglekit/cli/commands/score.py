"""Print a board's score, or the scores of many."""

import argparse
from collections.abc import Iterator

from bogglekit.board import Board, as_board
from bogglekit.cli import board_argument, flags
from bogglekit.cli.output import open_output
from bogglekit.cli.parsing import Parser
from bogglekit.cli.running import SUCCESS
from bogglekit.errors import BadBoardError, BoggleError, TimeLimitError
from bogglekit.formats.board_lines import is_comment_line
from bogglekit.formats.files import Source
from bogglekit.solver import score_board, score_boards
from bogglekit.support import limits
from bogglekit.support.deadline import Deadline

EXAMPLES = """\
  boggle score pers/latg/sine/ters -r classic
  boggle score --batch boards.txt -o scores.txt"""


def add_arguments(parser: Parser) -> None:
    board_argument.add(parser, optional=True)
    parser.add_argument(
        "--batch",
        metavar="FILE",
        help="a board a line in (- for standard input), a score a line out",
    )
    flags.add(parser, *flags.WORDS, *flags.SPECIALS, *flags.EFFORT, *flags.RESULTS)


def run(args: argparse.Namespace) -> int:
    if (args.board is None) == (args.batch is None):
        args.parser.error("score takes either a BOARD or --batch FILE")
    if args.batch is None:
        inputs, results = [], _score_one(args)
    elif args.bonuses is not None:
        raise BoggleError("--bonuses is for one board, and cannot go with --batch")
    else:
        inputs = [board_argument.source(args.batch)]
        results = _Batch(inputs[0], args).results()
    with open_output(args.output, [*inputs, *board_argument.inputs(args)]) as output:
        for text in results:
            output.write(text)
            output.flush()
    return SUCCESS


def _score_one(args: argparse.Namespace) -> Iterator[str]:
    board, lexicon, rules = board_argument.question(args)
    score = score_board(
        board, lexicon, rules=rules, threads=args.threads, time_limit=args.time_limit
    )
    yield _json(board.lower(lexicon.language), score) if args.json else f"{score}\n"


def _json(board: Board, score: int) -> str:
    from bogglekit.render.solver import json_line, score_document

    return json_line(score_document(board, score))


class _Batch:
    """Each line of the input gets one of the results, which is empty if it has no board."""

    def __init__(self, source: Source, args: argparse.Namespace) -> None:
        self._source = source
        self._args = args
        self._rules = flags.rules(args)
        self._lexicon = flags.lexicon(args)
        self._deadline = Deadline(args.time_limit)

    def results(self) -> Iterator[str]:
        text_reader = flags.text_reader(self._args)
        done = 0
        for text in text_reader.stream(self._source, limits.BOARD_BYTES, "a board"):
            lines = text.split("\n")
            places: range | list[int] = range(len(lines))
            if "#" in text or not all(map(str.strip, lines)):
                places = [i for i in places if lines[i].strip() and not is_comment_line(lines[i])]
            try:
                yield self._score(lines, places)
            except BadBoardError as error:
                bad = places[error.index]
                yield self._score(lines[:bad], places[: error.index])
                cause = error.cause.replace("line 1 of the board", "the board")
                raise BoggleError(
                    f"line {done + bad + 1} of {self._source.name}: {cause}"
                ) from None
            done += len(lines)

    def _score(self, lines: list[str], places: range | list[int]) -> str:
        boards = lines if len(places) == len(lines) else [lines[place] for place in places]
        try:
            scores = score_boards(
                boards,
                self._lexicon,
                rules=self._rules,
                threads=self._args.threads,
                time_limit=self._deadline.left(),
            ).tolist()
        except TimeLimitError:
            raise self._deadline.missed() from None
        if self._args.json:
            parsed = (as_board(board, self._rules) for board in boards)
            lowered = (board.lower(self._lexicon.language) for board in parsed)
            return "".join(map(_json, lowered, scores))
        if boards is not lines:
            by_place = dict(zip(places, scores, strict=True))
            scores = [by_place.get(place, "") for place in range(len(lines))]
        return "\n".join(map(str, [*scores, ""]))
