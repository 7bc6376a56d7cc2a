"""Checks for optional packages, and names the command that installs a missing one.

bogglekit is not on PyPI, and a bare `pip` may belong to another Python. So each command names the
running interpreter, which also works for an environment that pipx or `uv tool` made.
"""

import re
import sys

from bogglekit.errors import NotInstalledError

# The modules that each extra of pyproject.toml provides.
MODULES = {
    "cluster": ("distributed",),
    "hunspell": ("spylls",),
    "plot": ("matplotlib",),
    "print": ("fpdf",),
    "vision": ("cv2", "PIL", "pillow_heif"),
    "web": ("fastapi", "platformdirs", "segno", "uvicorn"),
}


def require(extra: str, purpose: str) -> None:
    """Raise `BoggleError` unless the extra is installed."""
    from importlib.util import find_spec

    if not all(map(find_spec, MODULES[extra])):
        command = install_command(f'"bogglekit[{extra}]"')
        raise NotInstalledError(
            f"{purpose} needs the {extra} extra", f"to install it, run: {command}"
        )


def how_to_get_the_core() -> str:
    """Return advice on building the C++ core, from the source that the installer recorded."""
    import json
    from importlib import metadata

    package = next(iter(metadata.distributions(name="bogglekit")), None)
    record = package.read_text("direct_url.json") if package else None
    origin = json.loads(record or "{}")
    url = origin.get("url", "")
    if url.endswith(".whl"):
        return "install a C++ compiler, and then bogglekit from its source"
    if vcs := origin.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    requirement = f'"bogglekit @ {url}"' if url else "bogglekit"
    command = install_command(f"--force-reinstall --no-deps --no-cache-dir {requirement}")
    return f"install a C++ compiler and run: {command}"


def install_command(arguments: str) -> str:
    """Return a shell command that runs `pip install` with these arguments in this environment."""
    from importlib.util import find_spec
    from shutil import which

    python = sys.executable
    if not re.fullmatch(r"[\w/\\:.+-]+", python):
        # cmd.exe takes no ' quotes, and PowerShell no command that starts with a quote.
        drive = python[:3] if python[1:3] == ":\\" else ""
        python = f'{drive}"{python.removeprefix(drive)}"'
    if find_spec("pip"):
        return f"{python} -m pip install {arguments}"
    if which("uv"):
        return f"uv pip install {arguments} --python {python}"
    then = ", and then" if sys.platform == "win32" else " &&"  # which Windows PowerShell lacks
    return f"{python} -m ensurepip{then} {python} -m pip install {arguments}"
