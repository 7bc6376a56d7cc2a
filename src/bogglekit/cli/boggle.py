"""The entry point of `boggle`: runs the command that is named, or lists the commands."""

import os
import sys
from collections.abc import Iterator, Sequence

from bogglekit import engine
from bogglekit.cli import alarm, flags, implied_flags, running
from bogglekit.cli.registry import COMMANDS, GROUPS, parser_for, summary
from bogglekit.errors import BoggleError
from bogglekit.support.messages import quoted
from bogglekit.support.suggestions import did_you_mean, nearest
from bogglekit.support.version import VERSION

_HELP_ARGUMENTS = "--help", "-h", "help"


def main(argv: Sequence[str] | None = None) -> int:
    return running.run("boggle", lambda: _run(*(sys.argv[1:] if argv is None else argv)))


def _run(command: str = "--help", *arguments: str) -> int:
    if command in COMMANDS:
        args = parser_for(command).parse(arguments)
        implied_flags.fill_in(args)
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
