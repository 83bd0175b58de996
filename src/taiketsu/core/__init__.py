"""What every edition shares. It has no clock, chance, I/O or prose, and imports no edition."""
