"""The commands of `boggle`.

Each is a module with a docstring, `EXAMPLES`, `add_arguments` and `run`. Only the one in use is
imported, since start-up is most of a short run.
"""

from collections.abc import Callable
from importlib import import_module

from bogglekit.cli.parsing import Parser

GROUPS = {
    "Solve": ("solve", "score"),
    "Play": ("play", "serve", "check", "judge"),
    "Teach": ("grade", "make"),
    "Study the dice": ("roll", "rollable", "survey", "wordless", "longest", "best", "prove"),
    "Set up": ("completion",),
}
COMMANDS = [name for names in GROUPS.values() for name in names]


def summary(name: str) -> str:
    return (
        (import_module(f"bogglekit.cli.commands.{name}").__doc__ or "")
        .partition("\n")[0]
        .rstrip(".")
    )


def parser_for(name: str, make: Callable[..., Parser] = Parser) -> Parser:
    module = import_module(f"bogglekit.cli.commands.{name}")
    epilog = f"examples:\n{module.EXAMPLES}"
    parser = make(prog=f"boggle {name}", description=module.__doc__, epilog=epilog)
    module.add_arguments(parser)
    parser.set_defaults(run=module.run)
    return parser
