"""The package's version, in a place that every layer may import."""

VERSION = "1.1.0"
