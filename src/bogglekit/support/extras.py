"""The optional packages, and the error for when one is wanted and missing."""

from bogglekit.errors import BoggleError

# What each extra of pyproject.toml lets us import.
MODULES = {
    "cluster": ("distributed",),
    "hunspell": ("spylls",),
    "plot": ("matplotlib",),
    "print": ("fpdf",),
    "web": ("fastapi", "uvicorn"),
}


def has(extra: str) -> bool:
    from importlib.util import find_spec

    return all(map(find_spec, MODULES[extra]))


def require(extra: str, purpose: str) -> None:
    if not has(extra):
        from bogglekit.support.installation import Installation

        command = Installation.current().command_to_add(extra, filter(has, MODULES))
        raise BoggleError(f"{purpose} needs the {extra} extra; to install it, run: {command}")


def how_to_get_the_core() -> str:
    from bogglekit.support.installation import Installation

    command = Installation.current().command_to_rebuild(filter(has, MODULES))
    if command is None:
        return "install a C++ compiler, and then bogglekit from its source"
    return f"install a C++ compiler and run: {command}"
