"""Harnesses for atheris. `make fuzz TARGET=...` runs one.

A harness has `seeds()`, which yields inputs to start from, and `check(data, folder)`, which parses
one input. It writes only in that folder, and never builds or runs anything.
"""
