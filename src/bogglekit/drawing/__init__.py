"""Pictures of plain tiles, as SVG or PDF. Nothing here knows about `Board` or `Solution`."""
