"""The two course assignments: the files of `lab3`, and a plain `scoreBoard` to learn from."""
