"""Grading a student's answer or program, and diagnosing its mistakes."""
