"""The package's version, in a place that every layer may import."""

VERSION = "2.0.0"
