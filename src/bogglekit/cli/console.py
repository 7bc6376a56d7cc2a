"""rich's console, set up as every command wants it."""

import os
from collections.abc import Iterable
from typing import TextIO

from rich.console import Console, RenderableType
from rich.text import Text

from bogglekit.render.solver import Document, json_line


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit by itself, with a status that means "no"


def console_for(stream: TextIO) -> Console:
    """Styles appear only on a terminal, and not with `NO_COLOR`. Text is never taken as markup."""
    styled = stream.isatty() and not os.environ.get("NO_COLOR")
    return _Console(
        file=stream,
        force_terminal=stream.isatty(),
        color_system="auto" if styled else None,
        markup=False,
        emoji=False,
        highlight=False,
    )


def show(stream: TextIO, parts: Iterable[RenderableType]) -> None:
    """A line is broken only on a terminal and at a space, so that a board stays in one piece."""
    console = console_for(stream)
    for part in parts:
        console.print(part, soft_wrap=isinstance(part, Text) and not _can_break(part, console))


def _can_break(text: Text, console: Console) -> bool:
    is_prose = console.is_terminal and len(text) < 1000
    return is_prose and all(len(word) < console.width for word in text.plain.split())


def present(
    stream: TextIO, document: Document, report: Iterable[RenderableType], *, as_json: bool
) -> None:
    if as_json:
        stream.write(json_line(document))
    else:
        show(stream, report)
