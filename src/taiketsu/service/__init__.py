"""One function for each thing that a user does. It knows nothing of HTTP."""
