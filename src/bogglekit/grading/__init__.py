"""Grades a class, a program or an answer, and names the slips in each."""
