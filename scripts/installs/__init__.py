"""The parts of `check_installs.py`."""
