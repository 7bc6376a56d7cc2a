"""The commands: arguments in, rendering out, and no game logic."""
