"""Tools for the table and the classroom: check, judge, grade and make."""
