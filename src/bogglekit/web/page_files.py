"""Locates the page, and puts its HTML together. The server and `make site` both do that."""

import re
from pathlib import Path

PAGE_FOLDER = Path(__file__).parent / "page"


def page_html(name: str = "index.html") -> str:
    """Return a file of the page, with the file that each `<!-- include NAME -->` names."""
    text = (PAGE_FOLDER / name).read_text(encoding="utf-8")
    return re.sub(r"<!-- include (\S+) -->", lambda match: page_html(match[1]), text)
