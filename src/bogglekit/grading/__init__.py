"""Grades a student's answer or program, and diagnoses its mistakes."""
