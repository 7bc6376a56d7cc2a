"""Draws boards from open fonts, and trains the networks of `bogglekit.vision` on them."""
