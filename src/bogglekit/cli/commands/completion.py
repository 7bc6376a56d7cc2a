"""Print a Tab-completion script for your shell.

Load it from your shell's start-up file. It covers lab3 too.
"""

import argparse
from functools import partial
from typing import Any

from bogglekit import data
from bogglekit.cli import lab3
from bogglekit.cli.boggle import COMMANDS, parser_for, summary
from bogglekit.cli.parsing import Parser
from bogglekit.cli.running import SUCCESS
from bogglekit.tray import ANY

EXAMPLES = """\
  eval "$(boggle completion bash)"   # in ~/.bashrc
  eval "$(boggle completion zsh)"    # in ~/.zshrc, after compinit
  boggle completion fish | source    # in ~/.config/fish/config.fish"""

_FILE_METAVARS = {
    "FILE",
    "FOLDER",
    "PATH",
    "BOARD",
    "LIST",
    "ANSWER",
    "DICTIONARY",
    "OUTPUT",
    "COMMAND",
}
_DATA_KINDS = {
    "dictionary": "words",
    "rules": "rules",
    "dice": "dice",
    "language": "languages",
    "assignment": "assignments",
}


def add_arguments(parser: Parser) -> None:
    shells = "bash", "zsh", "fish"
    parser.add_argument("shell", metavar="SHELL", choices=shells, help="bash, zsh or fish")


def run(args: argparse.Namespace) -> int:
    import shtab  # here, since `boggle` alone imports every command

    boggle = Parser(prog="boggle")
    boggle.add_argument("--version", action="store_true", help="show the version and the engine")
    add_parser = boggle.add_subparsers(prog="boggle").add_parser
    commands = [
        parser_for(name, partial(add_parser, name, help=summary(name))) for name in COMMANDS
    ]
    lab3_parser = lab3.build_parser()
    for parser in (*commands, lab3_parser):
        for argument in parser.arguments:
            _set_completion(argument, shtab.FILE)
    print(shtab.complete(boggle, args.shell), shtab.complete(lab3_parser, args.shell), sep="\n")
    return SUCCESS


def _set_completion(argument: argparse.Action, files: dict[str, Any]) -> None:
    """Make Tab offer the argument's built-in names, and files if its metavar takes a file."""
    kind = _DATA_KINDS.get(argument.dest)
    names = list(data.names(kind)) if kind else []
    if kind == "dice":
        names.append(ANY)
    if _FILE_METAVARS.isdisjoint(str(argument.metavar).split("|")):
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
