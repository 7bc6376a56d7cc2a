"""Play alone or together, and solve and explore boards, in a browser.

The word list and rules that you give become the page's defaults. Without
-r, new rounds use classic. To let phones join your rooms, add --host 0.0.0.0.
With --family-safe, even Solve leaves offensive words out. Press Ctrl-C to stop
the server.
"""

import argparse
import sys

from bogglekit import extras
from bogglekit.cli import flags, word_list
from bogglekit.cli.parsing import Parser, whole
from bogglekit.cli.running import SUCCESS
from bogglekit.rules import Rules
from bogglekit.support.messages import listed, quoted

EXAMPLES = """\
  boggle serve
  boggle serve --host 0.0.0.0
  boggle serve --allow-host https://example.org/boggle/
  boggle serve -d words.txt --port 8080 --no-browser"""


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add(
        "--host",
        metavar="ADDRESS",
        default="127.0.0.1",
        help="address to listen on (default: 127.0.0.1, which only this machine can reach)",
    )
    add(
        "--port",
        metavar="N",
        type=_port,
        default=8000,
        help="port to listen on (default: 8000; 0 picks a free one)",
    )
    add(
        "--allow-host",
        metavar="NAME",
        action="append",
        help="also answer to this name of a proxy; give a whole https:// address to share it too",
    )
    add("--data", metavar="FOLDER", help="where rooms are kept (default: your data folder)")
    add("--no-solve", action="store_true", help="turn Solve off, so that no player can use it")
    add("--no-browser", action="store_true", help="do not open the page in a browser")
    flags.add(parser, "--family-safe", *flags.WORDS_AND_RULES)


def _port(text: str) -> int:
    if (port := whole(text)) > 65535:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a port from 0 to 65535")
    return port


def run(args: argparse.Namespace) -> int:
    extras.require("web", "serve")
    from pathlib import Path

    from platformdirs import user_data_path

    from bogglekit.game.named_games import RULES_FOR_PLAYERS
    from bogglekit.web.catalog import Catalog
    from bogglekit.web.server.rooms.registry import Registry
    from bogglekit.web.server.serving import serve

    has_rules = "rules" in args.given or "rules" in args.implied or args.min_length is not None
    catalog = Catalog(
        word_list.load_lexicon(args),
        word_list.name_of(args),
        flags.load_rules(args),
        is_bundled=word_list.source_of(args).is_bundled,
        was_given_a_list=args.dictionary is not None,
        players_rules=None if has_rules else Rules.load(RULES_FOR_PLAYERS),
        edit=word_list.editor(args),
        family_safe=flags.is_family_safe(args),
        hides_from_solve=bool(args.family_safe),
        allows_solve=not args.no_solve,
    )
    folder = Path(args.data).expanduser() if args.data else user_data_path("bogglekit", False)
    rooms = Registry(catalog, folder.absolute())
    serve(
        catalog,
        rooms,
        args.host,
        args.port,
        _announce,
        open_browser=not args.no_browser,
        allow_hosts=args.allow_host or (),
    )
    return SUCCESS


def _announce(address: str, shared: list[str]) -> None:
    from bogglekit.web.server.sharing import qr_text

    print(f"Serving at {address} until Ctrl-C")
    if shared:
        print(f"\nOthers can open {shared[0]} or scan this:\n")
        print(qr_text(shared[0], in_colour=sys.stdout.isatty()))
    if shared[1:]:
        print(f"If that fails, they can try {listed(shared[1:], 'or')}")
    sys.stdout.flush()
