"""argparse, with errors of one sentence that suggest what was meant, and the kinds of value."""

import argparse
import math
import os
import re
import sys
from collections.abc import Callable, Collection, Sequence
from typing import Any, NoReturn

from bogglekit.cli.running import BAD_INPUT
from bogglekit.support.messages import listed, printable, quoted
from bogglekit.support.suggestions import choose_from, did_you_mean, nearest

_REQUIRED = "the following arguments are required: "


class _Formatter(argparse.HelpFormatter):
    def __init__(self, prog: str) -> None:
        # Left to find the width, argparse imports shutil and three compressors for every command.
        try:
            width = os.get_terminal_size().columns or 80
        except (OSError, ValueError):
            width = 80
        super().__init__(prog, max_help_position=31, width=min(width, 100) - 2)

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        """Paragraphs are wrapped one by one. Examples, which are indented, stay as they are."""
        paragraphs = text.strip().split("\n\n")
        return "\n\n".join(
            each if "\n  " in each else "\n".join(self._split_lines(each, width))
            for each in paragraphs
        )

    def _split_lines(self, text: str, width: int) -> list[str]:
        """A name or a grid is never broken at its hyphens."""
        from textwrap import wrap

        return wrap(text, width, break_on_hyphens=False)

    def _format_action_invocation(self, action: argparse.Action) -> str:
        """`-o, --output FILE`, as Python 3.13 has it."""
        value = f" {action.metavar}" * (action.nargs != 0)
        return (", ".join(action.option_strings) + value).strip()


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        self.arguments: list[argparse.Action] = []
        # An abbreviation that works today would break when a later flag shares its start.
        super().__init__(formatter_class=_Formatter, allow_abbrev=False, add_help=False, **options)
        self._own = self.add_argument_group("arguments")
        self._shared = self.add_argument_group("flags that commands share")
        self.add_argument("-h", "--help", action="help", help="show this help", shared=True)

    def add_argument(self, *names: str, shared: bool = False, **options: Any) -> argparse.Action:
        if "choices" in options:
            options["type"] = _one_of(options["choices"])
        group = self._shared if shared else self._own
        self.arguments.append(group.add_argument(*names, **options))
        self.usage = " ".join(["%(prog)s", *filter(None, map(_usage, self.arguments)), "[FLAGS]"])
        return self.arguments[-1]

    def parse(self, argv: Sequence[str]) -> argparse.Namespace:
        """Flags may stand anywhere among the other arguments."""
        # Before Python 3.13, the second of these loses the meaning of `--`.
        parse = self.parse_known_args if "--" in argv else self.parse_known_intermixed_args
        args, unknown = parse(argv)
        if flag := next((each for each in unknown if re.match("--?[a-zA-Z]", each)), None):
            flag = flag.partition("=")[0]
            known = [name for action in self.arguments for name in action.option_strings]
            self.error(f"this command takes no {flag}{did_you_mean(nearest(flag, known))}")
        if unknown:
            self.error(f"an argument too many: {quoted(unknown[0])}{_advice(args, unknown)}")
        args.parser = self
        return args

    def error(self, message: str) -> NoReturn:
        if message.startswith(_REQUIRED):
            message = f"missing {listed(message.removeprefix(_REQUIRED).split(', '))}"
        message = printable(message.removeprefix("argument "))
        print(f"{self.prog.split()[0]}: {message} (see `{self.prog} --help`)", file=sys.stderr)
        sys.exit(BAD_INPUT)

    def _parse_optional(self, arg_string: str) -> Any:
        """A grid may start with a dash, for a hole or a cell with no bonus, and is no flag."""
        rows = arg_string.split("/")
        is_grid = len(rows) > 1 and (rows[0].startswith("---") or len(set(map(len, rows))) == 1)
        if (is_grid and "=" not in arg_string) or re.fullmatch("[-DTLW23/]{4,}", arg_string):
            return None
        return super()._parse_optional(arg_string)


def _advice(args: argparse.Namespace, extra: list[str]) -> str:
    if "rules" in args and "dictionary" in args and os.path.isfile(extra[0]):
        return "; a word list goes after -d"
    is_row = "board" in args and all(len(each) == len(args.board or "") for each in extra)
    return "; join a board's rows with /" * is_row


def _usage(action: argparse.Action) -> str:
    """Flags that may be left out are left to the list below it."""
    if action.option_strings:
        return f"{action.option_strings[-1]} {action.metavar}" * action.required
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
