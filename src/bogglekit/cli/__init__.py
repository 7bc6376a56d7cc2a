"""The `boggle` and `lab3` programs.

They parse arguments, call the library, and print what `render/` makes of the result. No game logic
lives here.
"""
