"""The game for every front end: rounds, rooms, hints, the computer, and `judge`."""
