"""Prints reports with rich, set up in the same way for every command."""

import os
from collections.abc import Iterable
from typing import TextIO

from rich.console import Console, RenderableType
from rich.text import Text

from bogglekit.cli import alarm
from bogglekit.documents import Document, json_line


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit by itself, with a status that means "no"


def console_for(stream: TextIO) -> Console:
    """Return a console that uses styles only on a terminal, and not with `NO_COLOR`.

    It never takes text as markup.
    """
    styled = stream.isatty() and not os.environ.get("NO_COLOR")
    return _Console(
        file=stream,
        force_terminal=stream.isatty(),
        color_system="auto" if styled else None,
        markup=False,
        emoji=False,
        highlight=False,
    )


def print_report(stream: TextIO, parts: Iterable[RenderableType]) -> None:
    """Print each part of a report.

    Text is wrapped only on a terminal and only at spaces, so that a board stays in one piece.
    """
    console, parts = console_for(stream), list(parts)
    alarm.stop()
    for part in parts:
        console.print(part, soft_wrap=isinstance(part, Text) and not _can_wrap(part, console))


def _can_wrap(text: Text, console: Console) -> bool:
    is_prose = console.is_terminal and len(text) < 1000
    return is_prose and all(len(word) < console.width for word in text.plain.split())


def write_result(
    stream: TextIO, document: Document, report: Iterable[RenderableType], *, as_json: bool
) -> None:
    """Write the document as JSON, or else print the report."""
    if as_json:
        line = json_line(document)
        alarm.stop()
        stream.write(line)
    else:
        print_report(stream, report)
