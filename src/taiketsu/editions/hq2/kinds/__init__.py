"""HQ2's kinds of contest, one in each file.

Each imports its odds only when asked for them, so that a quick roll does not load them.
"""
