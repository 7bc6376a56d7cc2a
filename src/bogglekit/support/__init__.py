"""Plumbing that the layers above share: limits, messages, notes, seeds and safe writing."""
