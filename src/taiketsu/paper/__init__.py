"""Game aids to print: the rules summary, a character sheet and a score sheet."""
