"""Turns results into text, JSON, plots, pictures and puzzle sheets.

Most modules are named for the job whose results they render. In them, a function called
`..._document` returns the JSON form of a result, and one called `report_...` yields what a terminal
shows. Nothing here reads command-line arguments.
"""
