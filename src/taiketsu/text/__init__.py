"""Results as words, in Japanese and English, for every medium."""
