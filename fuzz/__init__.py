"""Harnesses for atheris. `make fuzz TARGET=...` runs one."""
