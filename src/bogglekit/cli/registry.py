"""The list of `boggle`'s commands, and their parsers.

Each command is a module of `cli/commands/` with a docstring, `EXAMPLES`, `add_arguments` and `run`.
`--help` prints the docstring as written, so wrap it at 78 columns. Only the command in use is
imported, since start-up is most of a short run.
"""

from collections.abc import Callable
from importlib import import_module

from bogglekit.cli.parsing import Parser

GROUPS = {
    "everyone": ("solve", "score"),
    "players": ("play", "serve", "check", "judge"),
    "students and teachers, who also have the program `lab3`": ("grade", "make"),
    "record hunters": ("roll", "rollable", "survey", "wordless", "longest", "best", "prove"),
    "your shell": ("completion",),
}
COMMANDS = [name for names in GROUPS.values() for name in names]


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
