"""The proof of which boards are the best. docs/proof.md explains it."""
