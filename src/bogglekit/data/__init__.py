"""Locates the bundled files. Each kind has a folder, with a file for each name."""

import os

_SUFFIXES = {
    "words": ".txt",
    "folded": ".txt",  # each list that brings a language, line for line as that language folds it
    "rules": ".toml",
    "languages": ".toml",
    "dice": ".toml",
    "offensive": ".txt",
    "meanings": ".tsv",
    "sheets": ".toml",
    "assignments": ".toml",
    "networks": ".onnx",
    "fonts": ".ttf",
}


# The language that each of these lists brings. The others are English, and bring none.
LIST_LANGUAGES = {"french": "fr", "spanish": "es"}


def names(kind: str) -> list[str]:
    """Return the sorted names of the bundled files of a kind, such as `rules`."""
    suffix = _SUFFIXES[kind]
    files = os.listdir(folder(kind))
    return sorted(file.removesuffix(suffix) for file in files if file.endswith(suffix))


def path(kind: str, name: str) -> str:
    """Return the path of a bundled file."""
    return os.path.join(folder(kind), name + _SUFFIXES[kind])


def text(kind: str, name: str) -> str:
    """Return the text of a bundled file."""
    with open(path(kind, name), "rb") as file:
        return file.read().decode()


def folder(kind: str) -> str:
    """Return the path of a folder of bundled files."""
    return os.path.join(os.path.dirname(__file__), kind)
