"""The entry point of `boggle`: runs the command that is named, or lists the commands.

Each command is a module of `cli/commands/` with a docstring, `EXAMPLES`, `add_arguments` and `run`.
`--help` prints the docstring as written, so wrap it at 78 columns. Only the command in use is
imported, since start-up is most of a short run.
"""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module

from bogglekit import engine
from bogglekit.cli import alarm, flags, running
from bogglekit.cli.parsing import Parser
from bogglekit.errors import BoggleError
from bogglekit.support.messages import did_you_mean, nearest, quoted
from bogglekit.support.version import VERSION

_HELP_ARGUMENTS = "--help", "-h", "help"

GROUPS = {
    "everyone": ("solve", "score"),
    "players": ("play", "serve", "check", "judge"),
    "students and teachers, who also have the program `lab3`": ("grade", "make"),
    "record hunters": ("roll", "rollable", "survey", "wordless", "longest", "best", "prove"),
    "your shell": ("completion",),
}
COMMANDS = [name for names in GROUPS.values() for name in names]


def main(argv: Sequence[str] | None = None) -> int:
    return running.run("boggle", lambda: _run(*(sys.argv[1:] if argv is None else argv)))


def _run(command: str = "--help", *arguments: str) -> int:
    if command in COMMANDS:
        args = parser_for(command).parse(arguments)
        flags.fill_in(args)
        flags.warn_about_flags(args)
        with alarm.set_for(flags.command_seconds(command, args)):
            status: int = args.run(args)
        return status
    if command in _HELP_ARGUMENTS and arguments and arguments[0] not in _HELP_ARGUMENTS:
        return _run(arguments[0], "--help")
    if command in _HELP_ARGUMENTS:
        print(*_command_list(), sep="\n")
    elif command == "--version":
        print(f"boggle {VERSION} ({engine.current().name} engine)")
    else:
        raise BoggleError(f"{quoted(command)} is not a command{_advice(command)}")
    return running.SUCCESS


def _command_list() -> Iterator[str]:
    yield "usage: boggle COMMAND [ARGUMENTS]\n"
    for group, names in GROUPS.items():
        yield f"For {group}"
        yield from (f"  {name:12}{summary(name)}" for name in names)
    yield "\nTry `boggle solve rbo/oit/roh`. `boggle COMMAND --help` has flags and examples."


def _advice(typed: str) -> str:
    """Return the end of the error message for something that is not a command."""
    if suggestion := nearest(typed, [*COMMANDS, "--help", "--version"]):
        return did_you_mean(suggestion)
    if "/" in typed or os.path.isfile(typed):
        return "; for the words of a board, put solve before it"
    return "; flags go after one" if typed.startswith("-") else "; `boggle` alone lists them"


def summary(name: str) -> str:
    """Return the first line of the command's docstring, without its full stop."""
    docstring = import_module(f"bogglekit.cli.commands.{name}").__doc__ or ""
    return docstring.partition("\n")[0].rstrip(".")


def parser_for(name: str, make_parser: Callable[..., Parser] = Parser) -> Parser:
    module = import_module(f"bogglekit.cli.commands.{name}")
    epilog = f"examples:\n{module.EXAMPLES}"
    parser = make_parser(prog=f"boggle {name}", description=module.__doc__, epilog=epilog)
    module.add_arguments(parser)
    parser.set_defaults(run=module.run)
    return parser
