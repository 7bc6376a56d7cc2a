"""Draws boards as SVG or PDF, from plain tiles, and on a terminal."""
