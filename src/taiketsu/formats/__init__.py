"""Files and typed values, read into the game's terms and written back out."""
