"""`boggle COMMAND`. Each is a module with a docstring, `EXAMPLES`, `add_arguments` and `run`."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from bogglekit import engine
from bogglekit.cli import running
from bogglekit.cli.flags import Parser
from bogglekit.version import VERSION

COMMANDS = (
    *("solve", "score"),
    *("play", "serve"),
    *("check", "judge", "grade", "make"),
    *("roll", "rollable", "survey", "wordless", "longest", "best", "prove"),
)

_EXAMPLES = """\
examples:
  boggle solve rbo/oit/roh
  boggle score pers/latg/sine/ters -r classic
  boggle survey -n 100000

`boggle COMMAND --help` has more."""


def main(argv: Sequence[str] | None = None) -> int:
    return running.run("boggle", lambda: _run(list(sys.argv[1:] if argv is None else argv)))


def _run(argv: list[str]) -> int:
    # Only the command in use is imported, since start-up is most of a short run.
    parser = build_parser(argv[:1] if argv and argv[0] in COMMANDS else COMMANDS)
    args, unknown = parser.parse_known_args(argv)
    if unknown:  # so that the hint names the command's own help
        getattr(args, "parser", parser).error(f"unrecognized arguments: {' '.join(unknown)}")
    if args.version:
        print(f"boggle {VERSION} ({engine.current().name} engine)")
    elif args.command is None:
        parser.print_help()
    else:
        status: int = args.run(args)
        return status
    return running.SUCCESS


def build_parser(commands: Sequence[str] = COMMANDS) -> argparse.ArgumentParser:
    parser = Parser(
        prog="boggle",
        description="Solve and score Boggle boards, and ask about the dice.",
        epilog=_EXAMPLES,
    )
    parser.add_argument("--version", action="store_true", help="show the version and the engine")
    subparsers = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    for name in commands:
        module = import_module(f"bogglekit.cli.{name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        subparser = subparsers.add_parser(
            name,
            help=summary[:1].lower() + summary[1:-1],
            description=module.__doc__,
            epilog=f"examples:\n{module.EXAMPLES}",
        )
        module.add_arguments(subparser)
        subparser.set_defaults(run=module.run, parser=subparser)
    return parser
