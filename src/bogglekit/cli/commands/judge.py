"""Score a round, from a file of words for each player.

A player is named after the file. A word that several players have scores for nobody.
"""

import argparse
import os

from bogglekit.cli import board_argument, flags
from bogglekit.cli.console import present
from bogglekit.cli.output import open_output
from bogglekit.cli.parsing import Parser
from bogglekit.cli.running import SUCCESS
from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source
from bogglekit.formats.swapped_inputs import looks_like_word_list
from bogglekit.formats.typed_words import read_typed_words
from bogglekit.game.judging import judge
from bogglekit.render.rulings import judgement_document, report_judgement
from bogglekit.support import limits

EXAMPLES = """\
  boggle judge eeca/alep/hnbo/qtty ann.txt bo.txt -r classic"""


def add_arguments(parser: Parser) -> None:
    board_argument.add(parser)
    parser.add_argument(
        "lists", metavar="LIST", nargs="+", help="a player's words, on lines or with commas"
    )
    flags.add(parser, *flags.WORDS, *flags.SPECIALS, "--time-limit", *flags.RESULTS)


def run(args: argparse.Namespace) -> int:
    board, lexicon, rules = board_argument.question(args)
    if looks_like_word_list(board.rows, as_tiles=True):
        raise BoggleError(f"the tiles of {args.board} look like words: the board comes first")
    sources = _players(args)
    text_reader = flags.text_reader(args)
    lists = {
        name: read_typed_words(text_reader.read(source, limits.ANSWER_BYTES, "a list"), source.name)
        for name, source in sources.items()
    }
    with open_output(args.output, [*sources.values(), *board_argument.inputs(args)]) as output:
        judged = judge(board, lists, lexicon, rules=rules, time_limit=args.time_limit)
        present(output, judgement_document(judged), report_judgement(judged), as_json=args.json)
    return SUCCESS


def _players(args: argparse.Namespace) -> dict[str, Source]:
    """Two files of one name are told apart by their paths."""
    sources = list(map(board_argument.source, args.lists))
    places = [source.path and os.path.realpath(source.path) for source in sources]
    for at, source in enumerate(sources):
        if places[at] in places[:at] or (source.path is None and args.board == "-"):
            raise BoggleError(f"{source.name} is given twice, and each player needs a file")
    stems = [os.path.splitext(os.path.basename(source.name))[0] for source in sources]
    return {
        stem if stems.count(stem) == 1 else source.name: source
        for stem, source in zip(stems, sources, strict=True)
    }
