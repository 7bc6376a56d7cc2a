"""Prints the server's OpenAPI description, from which the page's types are generated."""

import json

from bogglekit.web.server.app import bare_app

if __name__ == "__main__":
    print(json.dumps(bare_app().openapi()))
