"""Parses arguments with argparse. An error is one sentence, which suggests what was meant.

Importing click would add 24 ms to every command, and typer 58 ms.
"""

import argparse
import math
import os
import re
import sys
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, NoReturn

from bogglekit.cli.running import BAD_INPUT
from bogglekit.support.messages import choose_from, did_you_mean, listed, nearest, printable, quoted

_MAX_HELP_COLUMN = 31
_NOT_A_FLAG = "\0"  # goes before a value that starts with a dash. No real argument can hold it.


class Store(argparse.Action):
    """Stores a flag's value, and adds its name to `args.given`, since it may equal the default.

    A later value replaces an earlier one, unless that names a file, which would go unread and could
    be overwritten.
    """

    def __call__(
        self, parser: argparse.ArgumentParser, args: argparse.Namespace, value: Any, _: Any = None
    ) -> None:
        earlier = getattr(args, self.dest) if self.dest in args.given else value
        takes_path = re.search("FILE|FOLDER|PATH|COMMAND", str(self.metavar))
        if takes_path and earlier != value and os.path.exists(earlier):
            flag = self.option_strings[-1]
            parser.error(f"{flag} is given twice, so {quoted(earlier)} would be left out")
        setattr(args, self.dest, value)
        args.given |= {self.dest}


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        self.arguments: list[argparse.Action] = []
        self._shared: list[argparse.Action] = []
        self._needed: list[argparse.Action] = []
        # An abbreviation that works today would break when a later flag shares its start.
        super().__init__(allow_abbrev=False, add_help=False, exit_on_error=False, **options)
        self.usage = ""
        self._group = self.add_argument_group()  # adding to the parser itself would load shutil
        self.add_argument("-h", "--help", action="help", help="show this help", shared=True)
        self.set_defaults(given=frozenset())

    def add_argument(self, *names: str, shared: bool = False, **options: Any) -> argparse.Action:
        if "choices" in options:
            options["type"] = _one_of(options["choices"])
        if "metavar" in options:
            convert = options.get("type", str)
            options["type"] = lambda text: convert(text.removeprefix(_NOT_A_FLAG))
        if names[0].startswith("-"):
            options.setdefault("action", Store)
        action = self._group.add_argument(*names, **options)
        self.arguments.append(action)
        if shared:
            self._shared.append(action)
        if action.required or not action.option_strings:
            self.usage = f"{self.usage}{_usage(action)} "
        if action.required:  # `parse` names what is missing
            self._needed.append(action)
            action.required = False
        return action

    def parse(self, argv: Sequence[str]) -> argparse.Namespace:
        """Return the parsed arguments. Flags may stand anywhere among the others."""
        # Before Python 3.13, the second of these loses the meaning of `--`.
        parse = self.parse_known_args if "--" in argv else self.parse_known_intermixed_args
        try:
            args, unknown = parse([_NOT_A_FLAG + each if _is_grid(each) else each for each in argv])
        except argparse.ArgumentError as error:
            self.error(f"{error.argument_name}: {error.message}")
        if missing := [each for each in self._needed if getattr(args, each.dest) is None]:
            names = ["/".join(each.option_strings) or str(each.metavar) for each in missing]
            self.error(f"missing {listed(names)}")
        if flag := next((each for each in unknown if re.match("--?[a-zA-Z]", each)), None):
            flag = flag.partition("=")[0]
            known = [name for action in self.arguments for name in action.option_strings]
            self.error(f"this command takes no {flag}{did_you_mean(nearest(flag, known))}")
        if extra := [each.removeprefix(_NOT_A_FLAG) for each in unknown]:
            self.error(f"an argument too many: {quoted(extra[0])}{_advice_for_extra(args, extra)}")
        args.parser = self
        return args

    def error(self, message: str) -> NoReturn:
        program = self.prog.split()[0]
        print(f"{program}: {printable(message)} (see `{self.prog} --help`)", file=sys.stderr)
        sys.exit(BAD_INPUT)

    def format_help(self) -> str:
        own = [each for each in self.arguments if each not in self._shared]
        column = min(_MAX_HELP_COLUMN, 2 + max(map(len, map(_help_name, self.arguments))))
        entry = partial(_help_entry, column=column)
        sections = [
            f"usage: {self.prog} {self.usage}[FLAGS]",
            self.description,
            own and "\n".join(["arguments:", *map(entry, own)]),
            "\n".join(["flags that commands share:", *map(entry, self._shared)]),
            self.epilog,
        ]
        return "\n\n".join(section.rstrip() for section in sections if section) + "\n"


def _is_grid(text: str) -> bool:
    """Return whether this is a grid that starts with a dash (a hole, or no bonus), not a flag."""
    rows = text.split("/")
    has_rows = len(rows) > 1 and (rows[0].startswith("---") or len(set(map(len, rows))) == 1)
    is_grid = (has_rows and "=" not in text) or re.fullmatch("[-DTLW23/]{4,}", text) is not None
    return text.startswith("-") and is_grid


def _advice_for_extra(args: argparse.Namespace, extra: list[str]) -> str:
    if "rules" in args and "dictionary" in args and os.path.isfile(extra[0]):
        return "; a word list goes after -d"
    is_row = "board" in args and all(len(each) == len(args.board or "") for each in extra)
    return "; join a board's rows with /" if is_row else ""


def _usage(action: argparse.Action) -> str:
    """Return the argument as the usage line shows it."""
    if action.option_strings:
        return f"{action.option_strings[-1]} {action.metavar}"
    return {"?": "[{}]", "+": "{}..."}.get(str(action.nargs), "{}").format(action.metavar)


def _help_name(action: argparse.Action) -> str:
    flags = (f"{flag} {action.metavar or ''}".rstrip() for flag in action.option_strings)
    return f"  {', '.join(flags) or action.metavar}"


def _help_entry(action: argparse.Action, column: int) -> str:
    """Return an argument's lines of the help. A flag or a name with a hyphen is never broken."""
    from shutil import get_terminal_size
    from textwrap import wrap

    name, width = _help_name(action), max(20, get_terminal_size().columns - 2 - column)
    lines = wrap(action.help or "", width, break_on_hyphens=False)
    start = name.ljust(column) + lines.pop(0) if len(name) + 2 <= column else name
    return f"\n{' ' * column}".join([start, *lines])


def positive(text: str) -> int:
    if not text.isdecimal() or whole(text) == 0:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number above 0")
    return int(text)


def whole(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number")
    if len(text) > 30:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is too large")
    return int(text)


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not value > 0:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")
    return value


def _one_of(names: Collection[str]) -> Callable[[str], str]:
    def chosen(text: str) -> str:
        if text.lower() not in names:
            choices = choose_from(text, names)
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not one of {choices}")
        return text.lower()

    return chosen
