"""Tables at rest, in SQLite or PostgreSQL: a Django app with no pages."""
