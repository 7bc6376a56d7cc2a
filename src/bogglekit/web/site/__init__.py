"""The Python that a Web Worker runs, when the page has no server."""
