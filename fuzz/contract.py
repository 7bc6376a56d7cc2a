"""What every parser promises: it raises only `BoggleError`, and its messages are printable."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bogglekit.errors import BoggleError
from bogglekit.support.notes import notes_to


def check_message(message: str) -> None:
    assert message.isprintable(), ascii(message)


@contextmanager
def may_refuse() -> Iterator[None]:
    """Suppress a `BoggleError`, once its message is checked."""
    try:
        yield
    except BoggleError as error:
        check_message(str(error))


def run_harness(check: Callable[[bytes, Path], None], data: bytes) -> None:
    """Give a harness one input, and an empty folder."""
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        notes_to(check_message),
        may_refuse(),
    ):
        check(data, Path(folder))
