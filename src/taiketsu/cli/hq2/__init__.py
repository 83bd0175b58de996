"""The commands whose questions only HQ2 can answer."""
