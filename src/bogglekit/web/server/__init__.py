"""The server of `boggle serve`: HTTP, its guards, the worker that answers requests, and rooms."""
