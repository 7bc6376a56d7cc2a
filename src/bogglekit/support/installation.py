"""How this copy of bogglekit was installed, and so which commands will change it.

A bare `pip install` would often reach another Python. It would then look for bogglekit on PyPI,
where it is not published. So each command names this very environment, or this copy's own source.
"""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterable
from importlib import metadata
from importlib.util import find_spec
from typing import Any, Literal, NamedTuple

Installer = Literal["pipx", "uv tool", "pip", "uv", None]

_AFRESH = "--force-reinstall --no-deps --no-cache-dir"


class Installation(NamedTuple):
    installer: Installer
    python: str
    source: str | None  # a URL, unless it came from an index
    requirements: list[str]

    @staticmethod
    def current() -> "Installation":
        package = next(iter(metadata.distributions(name="bogglekit")), None)
        record = json.loads((package and package.read_text("direct_url.json")) or "{}")
        requirements = (package and package.requires) or []
        return Installation(_installer(), sys.executable, _source(record), requirements)

    def command_to_add(self, extra: str, others: Iterable[str]) -> str:
        """`others` are the extras that it has, and must keep."""
        if self.installer == "pipx":
            marked = (each.partition(";") for each in self.requirements)
            packages = (f'"{name.strip()}"' for name, _, marker in marked if extra in marker)
            return f"pipx inject bogglekit {' '.join(packages)}"
        if self.installer == "uv tool":
            return f"uv tool install {_requirement([extra, *others], self.source)}"
        return self._pip(_requirement([extra], None))

    def command_to_rebuild(self, extras: Iterable[str]) -> str | None:
        """None if it came as a wheel. It passes over the caches, which hold this build."""
        if (self.source or "").endswith(".whl"):
            return None
        wanted = _requirement(extras, self.source)
        if self.installer == "pipx":
            return f"pipx runpip bogglekit install {_AFRESH} {wanted}"
        if self.installer == "uv tool":
            return f"uv tool install --reinstall --no-cache {wanted}"
        return self._pip(f"{_AFRESH} {wanted}")

    def _pip(self, arguments: str) -> str:
        python = self.python if re.fullmatch(r"[\w/\\:.+-]+", self.python) else f'"{self.python}"'
        if self.installer == "uv":
            return f"uv pip install {arguments} --python {python}"
        first = "" if self.installer == "pip" else f"{python} -m ensurepip && "
        return f"{first}{python} -m pip install {arguments}"


def _installer() -> Installer:
    if os.path.exists(os.path.join(sys.prefix, "pipx_metadata.json")):
        return "pipx"
    if os.path.exists(os.path.join(sys.prefix, "uv-receipt.toml")):
        return "uv tool"
    if find_spec("pip"):
        return "pip"
    return "uv" if shutil.which("uv") else None


def _source(record: dict[str, Any]) -> str | None:
    """From what PEP 610 has an installer write down."""
    if vcs := record.get("vcs_info"):
        revision = vcs.get("requested_revision")
        return f"{vcs['vcs']}+{record['url']}" + f"@{revision}" * bool(revision)
    return record.get("url")


def _requirement(extras: Iterable[str], source: str | None) -> str:
    names = ",".join(sorted(extras))
    return '"bogglekit' + f"[{names}]" * bool(names) + f" @ {source}" * bool(source) + '"'
