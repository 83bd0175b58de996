"""The rules of the game: no clock, no randomness, no I/O and no prose."""
