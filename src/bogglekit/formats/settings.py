"""Finds bundled files by name, and reads TOML settings: rules, dice and languages."""

import os
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any

from bogglekit import data
from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath, Source
from bogglekit.formats.text import TextReader
from bogglekit.support import limits
from bogglekit.support.messages import choose_from, quoted

VERSION = 1

_PlainReader = Callable[[str, str], dict[str, Any]]


def locate(kind: str, name_or_path: FilePath | Source) -> Source:
    """Return the bundled file of this kind and name, or else the file at this path.

    A bundled name wins over a file of the same name, which `./name` reaches.
    """
    if isinstance(name_or_path, Source):
        return name_or_path
    names = data.names(kind)
    if isinstance(name_or_path, str) and name_or_path in names:
        return bundled(kind, name_or_path)
    source = Source.file(name_or_path)
    is_name = isinstance(name_or_path, str) and name_or_path.replace("-", "").isalnum()
    if is_name and not os.path.exists(name_or_path):
        choices = choose_from(source.name, [*names, "any"] if kind == "dice" else names)
        raise BoggleError(f"{source.name} is neither a file nor one of {choices}")
    return source


def bundled(kind: str, name: str) -> Source:
    """Return a bundled file, whatever files the working folder has."""
    return Source(data.path(kind, name), name, is_bundled=True)


def read_settings(
    source: Source, keys: Collection[str], read_plain: _PlainReader | None = None
) -> dict[str, Any]:
    """Return a TOML file's table without its optional `version`. Only `keys` are allowed in it.

    A file that sets no key goes to `read_plain`, with its name.
    """
    import tomllib

    text = TextReader().read(source, limits.SETTINGS_BYTES, "settings")
    if read_plain and not re.search(r"(?m)^[^#=\n]*=", text):
        with _errors_in(source):
            return read_plain(text, source.name)
    try:
        table = tomllib.loads(text)
        repr(table)  # a message may quote any value, and Python cannot print them all
    except tomllib.TOMLDecodeError as error:
        raise BoggleError(f"{source.name} is not valid TOML: {error}") from None
    except RecursionError:
        raise BoggleError(f"{source.name} is not valid TOML: it is nested too deeply") from None
    except ValueError:
        raise BoggleError(f"{source.name} is not valid TOML: a number is too long") from None
    limits.check_version(source.name, table.pop("version", VERSION), VERSION)
    check_keys(source.name, table, keys)
    return table


def check_keys(name: str, table: dict[str, Any], keys: Collection[str]) -> None:
    for key in table:
        if key not in keys:
            raise BoggleError(
                f"{name} has the unknown key {quoted(key)}: the keys are {choose_from(key, keys)}"
            )


@contextmanager
def named_settings(
    kind: str, name_or_path: FilePath, keys: Collection[str], read_plain: _PlainReader | None = None
) -> Iterator[dict[str, Any]]:
    """Yield a settings table whose `name` defaults to the file's name.

    A `BoggleError` raised inside the `with` block gets the file's name added to its message.
    """
    source = locate(kind, name_or_path)
    table = read_settings(source, keys, read_plain)
    table.setdefault("name", os.path.splitext(os.path.basename(source.name))[0])
    with _errors_in(source):
        yield table


@contextmanager
def _errors_in(source: Source) -> Iterator[None]:
    try:
        yield
    except BoggleError as error:
        raise BoggleError(f"in {source.name}, {error}") from None
