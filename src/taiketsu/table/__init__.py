"""A table of players and its log. Like the rules, it has no clock, chance, I/O or prose."""
