"""The game, for both front ends. It does no input or output, and its clock is passed in."""
