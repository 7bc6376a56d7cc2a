"""The server and its page. The server keeps nothing between requests."""
