"""A progress bar on stderr, when that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(total: float | None) -> Iterator[Callable[[float, str], None]]:
    """Gives a function that takes how much is done, and a few words about it."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield lambda done, words: None
        return
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    from bogglekit.cli.console import console_for

    columns = BarColumn(), TimeRemainingColumn(), TextColumn("{task.description}", markup=False)
    console = console_for(sys.stderr)
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=False, speed_estimate_period=3600
    ) as bar:
        task = bar.add_task("", total=total)

        def advance(done: float, words: str) -> None:
            if not bar.tasks[0].description:  # what a checkpoint had says nothing of the speed
                bar.tasks[0].completed = done
            bar.update(task, completed=done, description=words)

        yield advance
