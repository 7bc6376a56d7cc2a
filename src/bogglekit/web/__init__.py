"""The server of `boggle serve`, and its page in `page/`. It keeps no state between requests."""
