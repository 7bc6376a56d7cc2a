"""Questions about the dice: rolls, surveys, and the best, longest and wordless boards."""
