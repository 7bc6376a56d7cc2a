"""Writes a command's results: to standard output, or to a file that is not one of the inputs."""

import argparse
import io
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, TextIO

from bogglekit.cli import alarm
from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source
from bogglekit.support.writing import atomic_write, is_stream

if TYPE_CHECKING:
    from rich.console import RenderableType

_NON_TEXT_SUFFIXES = (
    ".svg",
    ".pdf",
    ".png",
    ".jpg",
    ".jpeg",
    ".doc",
    ".docx",
    ".odt",
    ".xls",
    ".xlsx",
)


@contextmanager
def open_output(path: str | None, inputs: Iterable[Source]) -> Iterator[TextIO]:
    """Open the file for writing text, or standard output if there is no path.

    Open it before doing the work, so that a bad path fails early.
    """
    if path is None or path in ("-", "/dev/stdout"):
        yield sys.stdout
        return
    check_not_an_input(path, inputs)
    if path.lower().endswith(_NON_TEXT_SUFFIXES):
        raise BoggleError(
            f"{Source.file(path).name} would hold text: solve and make can draw, as .svg or .pdf"
        )
    with atomic_write(path) as file:
        text = io.TextIOWrapper(file, "utf-8", "backslashreplace", newline="\n")
        yield text
        text.detach()


def is_replaced_whole(path: str | None) -> bool:
    """Return whether an output gets nothing unless the command succeeds, unlike a stream."""
    return path not in (None, "-") and not is_stream(path or "")


def is_picture(path: str | None) -> bool:
    return path is not None and path.lower().endswith((".svg", ".pdf"))


def check_picture(args: argparse.Namespace, inputs: Iterable[Source]) -> None:
    """Raise BoggleError if no picture can be written to --output. Call it before the work."""
    from bogglekit.drawing.files import check_format

    if args.json:
        raise BoggleError(f"--json cannot go to the picture {Source.file(args.output).name}")
    check_not_an_input(args.output, inputs)
    check_format(args.output)


def check_not_an_input(path: str, inputs: Iterable[Source]) -> None:
    if any(_is_same_file(path, source) for source in inputs):
        name = Source.file(path).name
        raise BoggleError(f"the output {name} is also an input, and would be overwritten")


def _is_same_file(path: str, source: Source) -> bool:
    if not os.path.exists(path):  # a new checkpoint can clash too, so compare the paths
        return source.path is not None and os.path.realpath(path) == os.path.realpath(source.path)
    with suppress(OSError):
        source_stat = os.stat(0 if source.path is None else source.path)
        return os.path.isfile(path) and os.path.samestat(os.stat(path), source_stat)
    return False


def print_report(stream: TextIO, report: "Iterable[RenderableType]") -> None:
    from bogglekit.drawing.terminal import console_for, print_parts

    parts = list(report)
    alarm.stop()
    print_parts(console_for(stream), parts)


def write_json(stream: TextIO, document: Mapping[str, object]) -> None:
    from bogglekit.documents import json_line

    line = json_line(document)
    alarm.stop()
    stream.write(line)


def write_result(
    stream: TextIO,
    document: Mapping[str, object],
    report: "Iterable[RenderableType]",
    *,
    as_json: bool,
) -> None:
    """Write the document as JSON, or else print the report."""
    if as_json:
        write_json(stream, document)
    else:
        print_report(stream, report)
