"""Makes boards that meet a user's wishes, for `boggle make`."""
