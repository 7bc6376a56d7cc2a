"""Marks a class, tests a program or grades an answer, and names the slips in each."""
