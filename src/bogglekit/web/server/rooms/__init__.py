"""Rooms on the server: their routes, their file, and the events that they push."""
