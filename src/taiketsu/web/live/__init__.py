"""Pushing each change to everyone who has the table open."""
