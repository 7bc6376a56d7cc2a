"""What every layer may use: limits, deadlines, the random generator and messages."""
