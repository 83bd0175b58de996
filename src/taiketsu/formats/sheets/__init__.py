"""Character sheets as text, as data, and as other tools keep them."""
