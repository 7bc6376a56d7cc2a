"""Reads a board from a photo or a screenshot. docs/pictures.md gives the method.

Import its modules only after `extras.require("vision", ...)`, since they need OpenCV and Pillow.
"""
