"""From bytes to text, and from text to rows of tiles or to words."""
