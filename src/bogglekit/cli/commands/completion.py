"""Print a script with which the Tab key completes commands.

Load it from your shell's start-up file. It covers lab3 too.
"""

import argparse
from functools import partial
from typing import Any

from bogglekit import data
from bogglekit.cli import lab3
from bogglekit.cli.parsing import Parser
from bogglekit.cli.registry import COMMANDS, parser_for, summary
from bogglekit.cli.running import SUCCESS
from bogglekit.engine.tray import ANY

EXAMPLES = """\
  eval "$(boggle completion bash)"   # in ~/.bashrc
  eval "$(boggle completion zsh)"    # in ~/.zshrc, after compinit
  boggle completion fish | source    # in ~/.config/fish/config.fish"""

_FILES = {"FILE", "FOLDER", "BOARD", "LIST", "ANSWER", "DICTIONARY", "OUTPUT", "COMMAND"}
_KINDS = {"dictionary": "words", "rules": "rules", "dice": "dice", "language": "languages"}


def add_arguments(parser: Parser) -> None:
    shells = "bash", "zsh", "fish"
    parser.add_argument("shell", metavar="SHELL", choices=shells, help="bash, zsh or fish")


def run(args: argparse.Namespace) -> int:
    import shtab  # which the guide should not wait for

    boggle = Parser(prog="boggle")
    boggle.add_argument("--version", action="store_true", help="show the version and the engine")
    add_parser = boggle.add_subparsers(prog="boggle").add_parser
    commands = [parser_for(n, partial(add_parser, n, help=summary(n))) for n in COMMANDS]
    course = lab3.build_parser()
    for parser in (*commands, course):
        for argument in parser.arguments:
            _say_what_completes(argument, shtab.FILE)
    print(shtab.complete(boggle, args.shell), shtab.complete(course, args.shell), sep="\n")
    return SUCCESS


def _say_what_completes(argument: argparse.Action, files: dict[str, Any]) -> None:
    """Files if its metavar says so, and the built-in names of its kind."""
    kind = _KINDS.get(argument.dest)
    names = [*data.names(kind), *[ANY] * (kind == "dice")] if kind else []
    if _FILES.isdisjoint(str(argument.metavar).split("|")):
        argument.choices = argument.choices or names or None
        return
    words, function = " ".join(names), f"_boggle_{kind}_and_files"
    names_and_files = {
        "bash": function,
        "zsh": f"{{compadd {words}; {files['zsh']}}}",
        "fish": f"{words} {files['fish']}",
        "preamble": {"bash": f'{function}() {{ compgen -f -W "{words}" -- "$1"; }}'},
    }
    vars(argument)["complete"] = names_and_files if names else files
