"""The commands of `boggle`, one to a module. `cli/boggle.py` lists them."""
