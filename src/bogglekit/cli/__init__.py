"""The `boggle` and `lab3` programs, which parse arguments, call the library and print results."""

import atexit
import gc

# Python's search for reference cycles would take a sixth of a short command, as it loads its
# modules and as it ends. In a server with a school's streams, it would pause for 0.1 s too often.
gc.set_threshold(20_000)
atexit.register(gc.freeze)
