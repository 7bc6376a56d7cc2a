"""Prints the server's OpenAPI description, from which the page's types are generated."""

import json

from bogglekit.web.routes import create_app

if __name__ == "__main__":
    # Only requests use the word lists and the searches, so the app is made without them.
    app = create_app(None, None, local_only=True)  # type: ignore[arg-type]
    print(json.dumps(app.openapi()))
