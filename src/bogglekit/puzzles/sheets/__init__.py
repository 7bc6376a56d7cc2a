"""Puzzle sheets: a page for each board, and then the answers. Lengths are in millimetres.

Nothing here may import rich, which is slow to load and which `boggle make` does not need.
"""
