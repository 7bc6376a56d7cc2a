"""Making boards to order, for `boggle make`."""
