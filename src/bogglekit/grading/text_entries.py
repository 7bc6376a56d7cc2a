"""Takes a program out of what a student typed or pasted into a course system's text box."""

import html
import re
from functools import partial
from io import BytesIO

from bogglekit.grading.archives import File

_LINE_ENDS = r"(?i)<(?:br\b|/(?:p|div|pre|li|tr|h\d)\b)[^<>]*>(?:\r?\n)?"
# A file's name for each language, and what only a program in that language would have.
_LANGUAGES = {
    "main.cpp": r'(?m)^[ \t]*#[ \t]*include[ \t]*[<"]|\bint[ \t]+(?:main|scoreBoard)[ \t]*\(',
    "Main.java": r"\bvoid[ \t]+main[ \t]*\(",
    "main.py": r"(?m)^(?:def +\w+ *\(|import +[\w.]+ *(?:$|[,;#]|as )|from +[\w.]+ +import )",
}


def text_of_page(page: str) -> str:
    """Return the text of some HTML, less the heading that Canvas puts above it.

    `html.parser` takes quadratic time on broken tags in some Pythons.
    """
    if page.lstrip().lower().startswith(("<!doctype", "<html")):
        page = page.split("</head>", 1)[-1]
        if re.match(r"\s*<body>\s*<h1>", page):
            page = page.split("</h1>", 1)[-1]
    text = re.sub(r"<[^<>]*>", "", re.sub(_LINE_ENDS, "\n", page))
    text = re.sub(r"&#(?=\d{10})", "&amp;#", text)  # `unescape` fails on a vast number
    return html.unescape(text)


def program_in(text: str) -> File | None:
    """Return the text as a source file, or None if it is not code."""
    code = text.replace("\xa0", " ").replace("\r\n", "\n").strip() + "\n"
    for name, pattern in _LANGUAGES.items():
        if re.search(pattern, code):
            return File((name,), partial(BytesIO, code.encode()))
    return None
