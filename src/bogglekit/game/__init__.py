"""The game for both front ends: rounds, rooms, hints, the computer, `check` and `judge`.

It neither prompts nor prints, and its clock is passed in. It does read word lists, dice and boards
from files.
"""
