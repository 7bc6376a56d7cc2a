"""Results as text, JSON and drawings. Nothing here reads arguments."""
