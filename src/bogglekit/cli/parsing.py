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

_REQUIRED = "the following arguments are required: "


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def _split_lines(self, text: str, width: int) -> list[str]:
        """Wrap at spaces only, so that a flag or a name with a hyphen stays whole."""
        from textwrap import wrap

        return wrap(text, width, break_on_hyphens=False)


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
        formatter = partial(_Formatter, max_help_position=31)
        # An abbreviation that works today would break when a later flag shares its start.
        super().__init__(formatter_class=formatter, allow_abbrev=False, add_help=False, **options)
        self._own = self.add_argument_group("arguments")
        self._shared = self.add_argument_group("flags that commands share")
        self.add_argument("-h", "--help", action="help", help="show this help", shared=True)
        self.set_defaults(given=frozenset())

    def add_argument(self, *names: str, shared: bool = False, **options: Any) -> argparse.Action:
        if "choices" in options:
            options["type"] = _one_of(options["choices"])
        if names[0].startswith("-"):
            options.setdefault("action", Store)
        group = self._shared if shared else self._own
        self.arguments.append(group.add_argument(*names, **options))
        self.usage = " ".join(["%(prog)s", *filter(None, map(_usage, self.arguments)), "[FLAGS]"])
        return self.arguments[-1]

    def parse(self, argv: Sequence[str]) -> argparse.Namespace:
        """Return the parsed arguments. Flags may stand anywhere among the others."""
        # Before Python 3.13, the second of these loses the meaning of `--`.
        parse = self.parse_known_args if "--" in argv else self.parse_known_intermixed_args
        args, unknown = parse(argv)
        if flag := next((each for each in unknown if re.match("--?[a-zA-Z]", each)), None):
            flag = flag.partition("=")[0]
            known = [name for action in self.arguments for name in action.option_strings]
            self.error(f"this command takes no {flag}{did_you_mean(nearest(flag, known))}")
        if unknown:
            self.error(
                f"an argument too many: {quoted(unknown[0])}{_advice_for_extra(args, unknown)}"
            )
        args.parser = self
        return args

    def error(self, message: str) -> NoReturn:
        if message.startswith(_REQUIRED):
            message = f"missing {listed(message.removeprefix(_REQUIRED).split(', '))}"
        message = printable(message.removeprefix("argument "))
        print(f"{self.prog.split()[0]}: {message} (see `{self.prog} --help`)", file=sys.stderr)
        sys.exit(BAD_INPUT)

    def _parse_optional(self, arg_string: str) -> Any:
        """Take a grid that starts with a dash (a hole, or no bonus) as a value and not a flag."""
        rows = arg_string.split("/")
        is_grid = len(rows) > 1 and (rows[0].startswith("---") or len(set(map(len, rows))) == 1)
        if (is_grid and "=" not in arg_string) or re.fullmatch("[-DTLW23/]{4,}", arg_string):
            return None
        return super()._parse_optional(arg_string)


def _advice_for_extra(args: argparse.Namespace, extra: list[str]) -> str:
    if "rules" in args and "dictionary" in args and os.path.isfile(extra[0]):
        return "; a word list goes after -d"
    is_row = "board" in args and all(len(each) == len(args.board or "") for each in extra)
    return "; join a board's rows with /" if is_row else ""


def _usage(action: argparse.Action) -> str:
    """Return the argument as the usage line shows it, which leaves out optional flags."""
    if action.option_strings:
        return f"{action.option_strings[-1]} {action.metavar}" if action.required else ""
    return {"?": "[{}]", "+": "{}..."}.get(str(action.nargs), "{}").format(action.metavar)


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
