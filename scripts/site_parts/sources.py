"""Where the site's parts come from. The Makefile and package.json give their versions."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src/bogglekit"
PYODIDE = ROOT / "node_modules/pyodide"
PYTHON = "python3.13"  # Pyodide's

# The packages that read a user's own word list, as uv.lock has them. All are plain Python.
READERS = (
    "beautifulsoup4",
    "defusedxml",
    "et-xmlfile",
    "openpyxl",
    "soupsieve",
    "spylls",
    "typing-extensions",
)
