"""The live table: pages, their pushes, and the JSON API."""
