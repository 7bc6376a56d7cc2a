"""The game for both front ends: rounds, hints, the computer player, `check` and `judge`.

It neither prompts nor prints, and its clock is passed in. It does read word lists, dice and boards
from files.
"""
