"""The rules of a room, in which several people play the same boards.

Every value is frozen, and an action returns a new room. Nothing here reads a clock or a file: each
action is given `now`, in seconds.
"""
