"""Readers of users' files: boards, bonus grids, word lists, players' words and TOML settings."""
