"""The page in `page/`, the function that answers it, and the server of `boggle serve`."""
