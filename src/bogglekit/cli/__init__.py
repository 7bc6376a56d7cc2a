"""The `boggle` and `lab3` programs, which parse arguments, call the library and print results."""
