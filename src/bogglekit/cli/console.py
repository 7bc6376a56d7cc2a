"""rich's console, set up as every command wants it."""

import os
from typing import TextIO

from rich.console import Console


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
