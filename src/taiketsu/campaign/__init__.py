"""Characters between contests: their sheets, what lingers on them, and how they grow."""
