"""The steps of `make site`."""
