"""Dice commands for chat tools, in BCDice's manner."""
