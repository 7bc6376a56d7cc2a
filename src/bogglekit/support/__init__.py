"""Small modules that the layers above share.

They cover limits, deadlines, random numbers, messages and notes, board shapes, immutable values, a
sorted set of words, optional extras and atomic writes.
"""
