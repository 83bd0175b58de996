"""HQ2's characters between contests."""
