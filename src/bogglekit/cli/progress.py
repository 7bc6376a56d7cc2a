"""Tells the user how a long search is going: with a bar on a terminal, and how to resume it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bogglekit.cli import alarm
from bogglekit.support.notes import note


@contextmanager
def progress_bar(total: float | None) -> Iterator[Callable[[float, str], None]]:
    """Show a bar, and yield a function that takes the amount done and a short description.

    Work that reports progress keeps its own time limit, and has results so far. So the first report
    stops the alarm.
    """
    if sys.stderr is None or not sys.stderr.isatty():
        yield lambda done, description: alarm.stop()
        return
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    from bogglekit.drawing.terminal import console_for

    columns = BarColumn(), TimeRemainingColumn(), TextColumn("{task.description}", markup=False)
    console = console_for(sys.stderr)
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=False, speed_estimate_period=3600
    ) as bar:
        task = bar.add_task("", total=total)

        def advance(done: float, description: str) -> None:
            alarm.stop()
            # The first update may hold a checkpoint's work, which must not count towards the speed.
            if not bar.tasks[0].description:
                bar.tasks[0].completed = done
            bar.update(task, completed=done, description=description)

        yield advance


def say_how_to_resume(checkpoint: str | None) -> None:
    """Tell the user how to resume a search that has stopped early, if it has a checkpoint."""
    if checkpoint is not None:
        note(f"the same command will go on from what is saved in {checkpoint}")
