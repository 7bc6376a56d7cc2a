"""The commands of `boggle`, one to a module. `cli/registry.py` lists them."""
