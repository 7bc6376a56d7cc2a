"""Score a round, from a file of words for each player.

Each player is named after their file. A word that several players found
scores for none of them.
"""

import argparse
import os

from bogglekit.cli import board_argument, file_arguments, flags
from bogglekit.cli.output import open_output, write_result
from bogglekit.cli.parsing import Parser
from bogglekit.cli.running import SUCCESS
from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source
from bogglekit.formats.swapped_inputs import looks_like_word_list
from bogglekit.formats.typed_words import read_typed_words
from bogglekit.game.documents import judgement_document
from bogglekit.game.judging import judge
from bogglekit.game.reports import report_judgement
from bogglekit.support import limits

EXAMPLES = """\
  boggle judge eeca/alep/hnbo/qtty ann.txt bo.txt -r classic"""


def add_arguments(parser: Parser) -> None:
    board_argument.add(parser)
    parser.add_argument(
        "lists",
        metavar="LIST",
        nargs="+",
        help="a file of one player's words, on separate lines or separated by commas",
    )
    flags.add(
        parser,
        "--family-safe",
        *flags.WORDS_AND_RULES,
        *flags.SPECIAL_TILES,
        "--time-limit",
        *flags.OUTPUT,
    )


def run(args: argparse.Namespace) -> int:
    board, lexicon, rules = board_argument.load_board_lexicon_rules(args)
    if looks_like_word_list(board.rows, as_tiles=True):
        raise BoggleError(f"the tiles of {args.board} look like words: the board comes first")
    sources = _player_files(args)
    text_reader = flags.text_reader(args)
    lists = {
        name: read_typed_words(text_reader.read(source, limits.ANSWER_BYTES, "a list"), source.name)
        for name, source in sources.items()
    }
    with open_output(args.output, [*sources.values(), *board_argument.input_files(args)]) as output:
        judged = judge(
            board,
            lists,
            lexicon,
            rules=rules,
            family_safe=flags.is_family_safe(args),
            time_limit=args.time_limit,
        )
        write_result(
            output, judgement_document(judged), report_judgement(judged), as_json=args.json
        )
    return SUCCESS


def _player_files(args: argparse.Namespace) -> dict[str, Source]:
    """Return each player's file by name. Files with the same stem are named by their paths."""
    sources = list(map(file_arguments.source, file_arguments.with_patterns_expanded(args.lists)))
    real_paths = [source.path and os.path.realpath(source.path) for source in sources]
    for index, source in enumerate(sources):
        if real_paths[index] in real_paths[:index] or (source.path is None and args.board == "-"):
            raise BoggleError(f"{source.name} is given twice, and each player needs a file")
    stems = [os.path.splitext(os.path.basename(source.name))[0] for source in sources]
    return {
        stem if stems.count(stem) == 1 else source.name: source
        for stem, source in zip(stems, sources, strict=True)
    }
