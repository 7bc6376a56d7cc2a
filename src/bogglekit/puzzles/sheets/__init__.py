"""Puzzle sheets: a page for each board, and then the answers. Lengths are in millimetres."""
