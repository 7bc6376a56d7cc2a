"""TOML files of settings, bundled or a user's own."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from bogglekit import data
from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath, Source
from bogglekit.formats.text import TextReader
from bogglekit.support import limits
from bogglekit.support.messages import quoted
from bogglekit.support.suggestions import choose_from
from bogglekit.support.validation import check_version

VERSION = 1


def locate(kind: str, name_or_path: FilePath | Source) -> Source:
    """A bundled name wins over a file so called, which `./name` reaches."""
    if isinstance(name_or_path, Source):
        return name_or_path
    names = data.names(kind)
    if isinstance(name_or_path, str) and name_or_path in names:
        return Source(data.path(kind, name_or_path), name_or_path)
    source = Source.file(name_or_path)
    is_name = isinstance(name_or_path, str) and name_or_path.replace("-", "").isalnum()
    if is_name and not os.path.exists(name_or_path):
        choices = choose_from(source.name, [*names, *["any"] * (kind == "dice")])
        raise BoggleError(f"{source.name} is neither a file nor one of {choices}")
    return source


def read_settings(source: Source, keys: Collection[str]) -> dict[str, Any]:
    """The file's table, less its optional `version`. It may have only these keys."""
    import tomllib

    text = TextReader().read(source, limits.SETTINGS_BYTES, "settings")
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else error
        raise BoggleError(f"{source.name} is not valid TOML: {cause}") from None
    check_version(source.name, table.pop("version", VERSION), VERSION)
    for key in table:
        if key not in keys:
            raise BoggleError(
                f"{source.name} has the unknown key {quoted(key)}: "
                f"the keys are {choose_from(key, keys)}"
            )
    return table


@contextmanager
def named_settings(
    kind: str, name_or_path: FilePath, keys: Collection[str]
) -> Iterator[dict[str, Any]]:
    """A table whose `name` defaults to its file's. An error in using it names the file."""
    source = locate(kind, name_or_path)
    table = read_settings(source, keys)
    table.setdefault("name", os.path.splitext(os.path.basename(source.name))[0])
    try:
        yield table
    except BoggleError as error:
        raise BoggleError(f"in {source.name}, {error}") from None
