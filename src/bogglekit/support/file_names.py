"""Names for folders that any file system takes, made from people's names."""

import re
from collections.abc import Iterable, Iterator

from bogglekit.support.messages import printable

_MAX_LENGTH = 60
_WINDOWS_DEVICES = r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?"


def folder_names(names: Iterable[str]) -> Iterator[str]:
    """Yield a different name for each, even where case makes no difference."""
    taken: set[str] = set()
    for wanted in names:
        name = re.sub(r'[<>:"/\\|?*]|^[. ]|[. ]$', "_", printable(wanted)[:_MAX_LENGTH]) or "_"
        while name.casefold() in taken or re.fullmatch(_WINDOWS_DEVICES, name):
            name = "_" + name
        taken.add(name.casefold())
        yield name
